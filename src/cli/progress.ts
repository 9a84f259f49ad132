const INTERVAL_MS = 2000;

/** Gives a function that tells standard error how far a job is, at most every two seconds. */
export function progress(): (line: string) => void {
  let shown = Date.now();
  return (line) => {
    if (Date.now() - shown < INTERVAL_MS) return;
    shown = Date.now();
    console.error(line);
  };
}
