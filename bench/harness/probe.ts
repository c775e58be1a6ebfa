import { millisecondsOf } from './rounds.js';

/**
 * Runs `probe` on a timer for as long as `work` takes, and gives each run's milliseconds. It does
 * not wait for one probe before the next, or a long stall would count as a single slow sample.
 */
export async function probeDuring<Result>(
  work: () => Promise<Result>,
  everyMs: number,
  probe: () => Promise<unknown>,
): Promise<{ result: Result; waits: number[] }> {
  const probes: Promise<number>[] = [];
  const startProbe = (): void => {
    const wait = millisecondsOf(probe);
    // A failure is thrown below, once the work has ended.
    wait.catch(() => undefined);
    probes.push(wait);
  };
  startProbe();
  const timer = setInterval(startProbe, everyMs);
  const result = await work().finally(() => clearInterval(timer));
  return { result, waits: await Promise.all(probes) };
}
