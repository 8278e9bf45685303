// The worker of one <life-viewer>. It owns the board and the canvas, so no work of the library holds up the page.

import { load } from "teavm-runtime";
import type { Board, Call, Methods, Reply, Start } from "../protocol";
import { installImports, Stopped, stoppably } from "./stopping";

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
  return (await load<Board>(await new Response(stream).arrayBuffer(), { installImports })).exports;
}

/** The end of the queue of jobs. Jobs run one at a time, since a suspended one may be in the middle of a step. */
let lastJob = Promise.resolve();

/** Counts the page's calls that asked to stop all earlier work. */
let interrupts = 0;

/** Adds a job to the queue. The job is given a function that tells whether the page still wants it done. */
function enqueue(job: (isWanted: () => boolean) => Promise<void>): void {
  const before = interrupts;
  lastJob = lastJob
    .then(() => job(() => interrupts === before))
    .catch((failure: unknown) => reply({ kind: "broken", cause: causeOf(failure) }));
}

/** Starts redrawing the canvas as the board changes, and returns the function that answers the page's calls. */
function serve(board: Board, canvas: OffscreenCanvas): (call: Call, isWanted: () => boolean) => Promise<void> {
  let size = { width: 1, height: 1 };
  let isVisible = true;
  let isDrawn = false;
  let awaitsFrame = false;

  function draw(): void {
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
    }
    const { buffer, byteOffset } = board.paint();
    const bytes = new Uint8ClampedArray(buffer, byteOffset, 4 * size.width * size.height);
    canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(bytes, size.width, size.height), 0, 0);
    isDrawn = true;
  }

  function requestFrame(): void {
    if (isVisible && !awaitsFrame) {
      awaitsFrame = true;
      requestAnimationFrame(() => enqueue(frame));
    }
  }

  async function frame(isWanted: () => boolean): Promise<void> {
    awaitsFrame = false;
    try {
      isDrawn = !(await stoppably(board.advance, [], isWanted)) && isDrawn;
    } catch (failure) {
      tellOf(failure);
      isDrawn = false;
    }
    const status = board.status();
    if (!isDrawn) {
      draw();
      reply({ kind: "frame", status });
    }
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

  return async ({ method, args }, isWanted) => {
    try {
      const ownMethod = own[method];
      const value: unknown = await (ownMethod
        ? Reflect.apply(ownMethod, own, args)
        : stoppably(board[method as keyof Board], args, isWanted));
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
  self.onmessage = ({ data: call }: MessageEvent<Call>) => {
    interrupts += call.interrupts ? 1 : 0;
    enqueue(async (isWanted) => (await server)(call, isWanted));
  };
};
