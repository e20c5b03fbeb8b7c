/** Awaited between small steps of work. It throws once the work is no longer wanted. */
export type Pause = () => Promise<void>;

/** An answer to a request takes several turns of the event loop, and each may have to wait this long. */
const SLICE_MS = 2;

/** Lets requests through while long work goes on. */
export function pauseUntilAborted(signal?: AbortSignal): Pause {
  let resumed = performance.now();
  return async () => {
    if (performance.now() - resumed >= SLICE_MS) {
      await new Promise((resolve) => setImmediate(resolve));
      resumed = performance.now();
    }
    signal?.throwIfAborted();
  };
}
