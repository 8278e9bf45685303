// Starts a worker, sends it the page's calls and receives its replies.

import type { Call, Methods, Reply, Start, Status } from "./protocol";

// bundle.js supplies the worker's script and the WebAssembly module at build time.
declare const WORKER_SCRIPT: string;
declare const WASM: string;

/** A WebAssembly module that only declares an empty struct, and so is valid only in a browser with Wasm GC. */
const GC_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

const NO_WASM_GC = "This browser cannot run LifeKit, which needs WebAssembly with garbage collection. Try a newer one.";

export interface Listener {
  /** Called each time that the worker answers a call or draws a frame. */
  onStatus(status: Status): void;
  /** Called if the worker cannot start or go on. */
  onBroken(cause: string): void;
}

export class Connection {
  readonly #listener: Listener;
  readonly #waiting: { resolve(value: unknown): void; reject(failure: Error): void }[] = [];
  #worker: Worker | undefined;
  #interrupts = false;
  #closedBy: Error | undefined;

  constructor(canvas: HTMLCanvasElement, listener: Listener) {
    this.#listener = listener;
    if (!globalThis.WebAssembly?.validate(GC_MODULE)) {
      this.#break(NO_WASM_GC);
      return;
    }
    const address = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
    this.#worker = new Worker(address);
    URL.revokeObjectURL(address);
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    this.#worker.onerror = (event) => this.#break(`LifeKit cannot run: ${event.message ?? "its worker was blocked"}`);
    const start: Start = { wasm: WASM, canvas: canvas.transferControlToOffscreen() };
    this.#worker.postMessage(start, [start.canvas]);
  }

  call<M extends keyof Methods>(method: M, ...args: Parameters<Methods[M]>): Promise<Awaited<ReturnType<Methods[M]>>> {
    return new Promise((resolve, reject) => {
      if (this.#closedBy) {
        throw this.#closedBy;
      }
      this.#worker?.postMessage({ method, args, interrupts: this.#interrupts } satisfies Call);
      this.#interrupts = false;
      this.#waiting.push({ resolve, reject });
    });
  }

  /** Makes the next call stop any long work that earlier calls have asked for. */
  interrupt(): void {
    this.#interrupts = true;
  }

  /** Ends the worker. Calls that are waiting, and all later ones, fail with `failure`. */
  close(failure: Error): void {
    this.#closedBy = failure;
    this.#worker?.terminate();
    for (const caller of this.#waiting.splice(0)) {
      caller.reject(failure);
    }
  }

  #receive(reply: Reply): void {
    if (reply.kind === "broken") {
      this.#break(`LifeKit cannot run: ${reply.cause}`);
      return;
    }
    if (reply.kind === "result") {
      this.#waiting.shift()?.resolve(reply.value);
    } else if (reply.kind === "failure") {
      this.#waiting
        .shift()
        ?.reject(reply.wasStopped ? new DOMException(reply.cause, "AbortError") : new Error(reply.cause));
    }
    this.#listener.onStatus(reply.status);
  }

  #break(cause: string): void {
    this.close(new Error(cause));
    this.#listener.onBroken(cause);
  }
}
