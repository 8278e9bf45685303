// Lets the page stop long work in this worker.
//
// A busy worker receives no messages. Shared memory would do, but browsers allow it only to pages from specially
// configured servers. So the page gives each call a "ticket": the blob address of an empty script. To stop the work,
// the page revokes that address. The worker tries now and then to load the script, and stops when it cannot.

/** Loading the script takes about a millisecond, so it is done only this often. */
const MILLIS_BETWEEN_CHECKS = 50;

let ticket: string | undefined;
let nextCheck = 0;
let stopped = false;

/** Thrown in place of whatever the library threw when it was stopped. */
export class Stopped extends Error {}

/** Runs `work`, which the page can stop by revoking `address`. */
export function stoppably<T>(address: string, work: () => T): T {
  ticket = address;
  nextCheck = performance.now() + MILLIS_BETWEEN_CHECKS;
  try {
    return work();
  } catch (failure) {
    throw stopped ? new Stopped("Stopped") : failure;
  } finally {
    ticket = undefined;
    stopped = false;
  }
}

/** The library calls this wherever, on a JVM, it would ask whether its thread is interrupted. */
function isStopRequested(): boolean {
  if (ticket !== undefined && !stopped && performance.now() >= nextCheck) {
    try {
      importScripts(ticket);
    } catch {
      stopped = true;
    }
    nextCheck = performance.now() + MILLIS_BETWEEN_CHECKS;
  }
  return stopped;
}

Object.assign(globalThis, { isStopRequested });
