/** Does the work for a key once, and gives the same result from then on. */
export function memory<Run extends (...inputs: never[]) => unknown>(): (
  key: string,
  run: () => ReturnType<Run>,
) => ReturnType<Run> {
  const results = new Map<string, ReturnType<Run>>();
  return (key, run) => {
    if (!results.has(key)) results.set(key, run());
    return results.get(key)!;
  };
}
