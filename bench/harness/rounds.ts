/**
 * Each contender's results, a round at a time. They take turns, and the first turn moves on each
 * round, so that a busy spell on the machine favours none. One more round, first, warms them up.
 */
export async function interleave<Contender, Result>(
  rounds: number,
  contenders: readonly Contender[],
  measure: (contender: Contender) => Result | Promise<Result>,
): Promise<Result[][]> {
  for (const contender of contenders) await measure(contender);
  const results = contenders.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < contenders.length; turn++) {
      const index = (round + turn) % contenders.length;
      results[index]!.push(await measure(contenders[index]!));
    }
  }
  return results;
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function listOf<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}
