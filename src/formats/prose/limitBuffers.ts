import { OUT_OF_MEMORY } from "./workerMessages.js";

const CHECK_EVERY_BYTES = 8 * 2 ** 20;
const CHECK_EVERY_MS = 50;

/**
 * Ends this worker when its buffers outgrow a limit. `resourceLimits` bounds only the heap, and a small PDF can
 * inflate to gigabytes of buffers: piece by piece between turns of the event loop, or in one loop that no timer
 * interrupts, which is why allocations are watched too.
 */
export function limitBuffers(megabytes: number): void {
  const check = (wanted = 0): void => {
    if (process.memoryUsage().arrayBuffers + wanted > megabytes * 2 ** 20) process.exit(OUT_OF_MEMORY);
  };
  setInterval(check, CHECK_EVERY_MS);
  let unchecked = 0;
  globalThis.Uint8Array = new Proxy(Uint8Array, {
    construct(target, parameters: unknown[], subclass) {
      const [length] = parameters;
      if (typeof length === "number" && length > 0 && (unchecked += length) > CHECK_EVERY_BYTES) {
        unchecked = 0;
        check(length);
      }
      return Reflect.construct(target, parameters, subclass === globalThis.Uint8Array ? target : subclass) as object;
    },
  });
}
