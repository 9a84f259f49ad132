export type Job = () => Promise<unknown>;

export async function timed(job: Job): Promise<number> {
  const began = performance.now();
  await job();
  return performance.now() - began;
}

/** One job of several, back to back: a pause between them would hide their garbage collection. */
export function inTurn(jobs: readonly Job[]): Job {
  return async () => {
    for (const job of jobs) await job();
  };
}

/**
 * Times the jobs in turn, round after round, and returns the median over rounds of any figure made from their times.
 * A ratio is thus taken within a round, where a slow spell of the machine slows both of its sides.
 */
export async function timeRounds<Name extends string>(jobs: Record<Name, Job>, count = 9) {
  const rounds: Record<Name, number>[] = [];
  for (let round = 0; round <= count; round++) {
    const times = {} as Record<Name, number>;
    for (const name of Object.keys(jobs) as Name[]) times[name] = await timed(jobs[name]);
    if (round > 0) rounds.push(times);
  }
  return (figure: (times: Record<Name, number>) => number): number =>
    rounds.map(figure).sort((a, b) => a - b)[count >> 1];
}
