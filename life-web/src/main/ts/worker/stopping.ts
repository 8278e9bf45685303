// Lets the page stop long work in this worker.
//
// A busy worker receives no messages. Shared memory could carry the request, but browsers allow it only to pages from
// specially configured servers. So now and then the WebAssembly code is suspended in the middle of its work, to let
// messages in. That takes the browser's JavaScript Promise Integration (JSPI). Without it, long work has a time limit.

import type { Imports } from "teavm-runtime";

const MILLIS_BETWEEN_SUSPENSIONS = 50;
const MOST_SECONDS_WITHOUT_JSPI = 10;

/** For each exported method of Board.java, a version that can be suspended. */
const suspendable = new WeakMap<object, (...args: unknown[]) => Promise<unknown>>();

/** The work that is under way, if the page can stop it. */
let current: { nextCheck: number; isWanted(): boolean; stopped: boolean } | undefined;

/** Thrown in place of whatever the library threw when it was stopped. */
export class Stopped extends Error {}

/** Runs an exported method of Board.java, and stops it if it takes long and `isWanted` turns false. */
export async function stoppably(method: object, args: unknown[], isWanted: () => boolean): Promise<unknown> {
  const patience = WebAssembly.Suspending ? MILLIS_BETWEEN_SUSPENSIONS : MOST_SECONDS_WITHOUT_JSPI * 1000;
  const work = { nextCheck: performance.now() + patience, isWanted, stopped: false };
  current = work;
  try {
    return await suspendable.get(method)?.(...args);
  } catch (failure) {
    if (!work.stopped) {
      throw failure;
    }
    throw new Stopped(
      WebAssembly.Suspending ? "Stopped" : `Stopped at this browser's limit of ${patience / 1000} seconds`,
    );
  } finally {
    current = undefined;
  }
}

/** Waits until the messages that have arrived are handled. It uses a MessageChannel, which is quicker than a timer. */
function letMessagesIn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

async function check(): Promise<number> {
  if (current && !current.stopped) {
    await letMessagesIn();
    current.stopped = !current.isWanted();
    current.nextCheck = current.stopped ? 0 : performance.now() + MILLIS_BETWEEN_SUSPENSIONS;
  }
  return Number(current?.stopped);
}

function giveUp(): number {
  if (current) {
    current.stopped = true;
  }
  return 1;
}

/** Supplies the functions that JdkMethods.java imports, and notes each method that TeaVM exports. */
export function installImports(imports: Imports): void {
  const { Suspending, promising } = WebAssembly;
  imports.lifekit = {
    isCheckDue: () => Number(current !== undefined && performance.now() >= current.nextCheck),
    check: Suspending ? new Suspending(check) : giveUp,
  };

  // TeaVM wraps each exported method in a JavaScript function that converts Java's exceptions. The browser can suspend
  // only the unwrapped WebAssembly function, so capture that here.
  const wrap = imports.teavmJso.defineFunction;
  const rethrow = wrap((failure) => {
    throw failure;
  });
  imports.teavmJso.defineFunction = (bare, hasVarargs) => {
    const method = wrap(bare, hasVarargs);
    suspendable.set(method, async (...args) => (promising ? promising(bare)(...args).catch(rethrow) : method(...args)));
    return method;
  };
}
