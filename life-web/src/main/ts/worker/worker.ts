// The worker of one <life-viewer>. It owns the board and the canvas, so no work of the library holds up the page.

import { load } from "teavm-runtime";
import type { Board, Call, Methods, Reply, Start } from "../protocol";
import { Stopped, stoppably } from "./stopping";

function reply(message: Reply): void {
  postMessage(message);
}

/** Returns the cause of a failure. The library's advice to raise a JVM option is left off, since there is no JVM. */
function causeOf(failure: unknown): string {
  const message = failure instanceof Error ? failure.message : String(failure);
  return message.replace(/; [^;]* -X(mx|ss)$/, "");
}

async function loadBoard(wasm: string): Promise<Board> {
  const text = atob(wasm);
  const gzipped = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await load<Board>(await new Response(stream).arrayBuffer())).exports;
}

/** Returns the function that answers the page's calls, and keeps the canvas up to date between them. */
function serve(board: Board, canvas: OffscreenCanvas): (call: Call) => Promise<void> {
  const context = canvas.getContext("2d", { alpha: false }) as OffscreenCanvasRenderingContext2D;
  let size = { width: 1, height: 1 };
  let latestTicket = "";
  let isVisible = true;
  let isDrawn = false;
  let awaitsFrame = false;

  function draw(): void {
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
    }
    const bytes = board.paint().subarray(0, 4 * size.width * size.height);
    context.putImageData(new ImageData(bytes, size.width, size.height), 0, 0);
    isDrawn = true;
  }

  function requestFrame(): void {
    if (isVisible && !awaitsFrame) {
      awaitsFrame = true;
      requestAnimationFrame(frame);
    }
  }

  function frame(): void {
    awaitsFrame = false;
    try {
      if (!stoppably(latestTicket, board.advance) && isDrawn) {
        requestFrame();
        return;
      }
    } catch (failure) {
      tellOf(failure);
    }
    const status = board.status();
    draw();
    reply({ kind: "frame", status });
    if (!status.paused) {
      requestFrame();
    }
  }

  function tellOf(failure: unknown): void {
    board.tell(causeOf(failure), !(failure instanceof Stopped));
  }

  const own: Partial<Methods> = {
    draw,
    resize(width, height) {
      board.resize(width, height);
      size = { width, height };
    },
    setVisible(visible) {
      isVisible = visible;
    },
    toPng() {
      draw();
      return canvas.convertToBlob();
    },
  };

  return async ({ method, args, ticket }) => {
    latestTicket = ticket;
    try {
      const work = own[method] ?? board[method as keyof Board];
      const value: unknown = await stoppably(ticket, () => Reflect.apply(work, undefined, args));
      reply({ kind: "result", status: board.status(), value });
    } catch (failure) {
      tellOf(failure);
      const wasStopped = failure instanceof Stopped;
      reply({ kind: "failure", status: board.status(), cause: causeOf(failure), wasStopped });
    }
    isDrawn = false;
    requestFrame();
  };
}

self.onmessage = ({ data: start }: MessageEvent<Start>) => {
  const server = loadBoard(start.wasm).then((board) => serve(board, start.canvas));
  let lastAnswer = Promise.resolve();
  self.onmessage = ({ data: call }: MessageEvent<Call>) => {
    lastAnswer = lastAnswer
      .then(async () => (await server)(call))
      .catch((failure: unknown) => reply({ kind: "broken", cause: causeOf(failure) }));
  };
};
