/** The source's items, and a null every `intervalMs` for as long as it keeps the next one waiting. */
export async function* withLulls<T>(source: AsyncIterable<T>, intervalMs: number): AsyncGenerator<T | null> {
  const iterator = source[Symbol.asyncIterator]();
  let wake = (): void => {};
  const timer = setInterval(() => wake(), intervalMs);
  try {
    for (;;) {
      const [next, state] = [iterator.next(), { arrived: false }];
      const arrive = (): void => {
        state.arrived = true;
        wake();
      };
      next.then(arrive, arrive);
      while (!state.arrived) {
        await new Promise<void>((resolve) => (wake = resolve));
        if (!state.arrived) yield null;
      }
      const result = await next;
      if (result.done) return;
      yield result.value;
    }
  } finally {
    clearInterval(timer);
    // This waits its turn behind a read that may never end.
    iterator.return?.().catch(() => {});
  }
}
