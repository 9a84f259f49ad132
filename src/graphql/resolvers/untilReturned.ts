/** A generator that is waiting cannot be ended by `return`. This one is told, by a signal, when its reader has left. */
export function untilReturned<T>(generate: (signal: AbortSignal) => AsyncGenerator<T>): AsyncIterableIterator<T> {
  const controller = new AbortController();
  const generator = generate(controller.signal);
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    next: () => generator.next(),
    return() {
      controller.abort();
      return generator.return(undefined);
    },
  };
}
