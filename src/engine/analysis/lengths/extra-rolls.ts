/** Turns the tokens that begin a turn on each node into the rolls made from it in that turn. */
export type RollSpreader = (mass: Float64Array) => void;

/**
 * The highest roll leads from each node to one other, `next[node]`, or out of play when that is
 * past the end of `next`. Such a graph is trees that feed cycles: one pass down the trees and a
 * geometric series round each cycle count runs of every length, with none cut off.
 */
export function rollSpreader(next: readonly number[], againChance: number): RollSpreader {
  const { trees, cycles } = splitTreesFromCycles(next);
  return (mass) => {
    for (const node of trees) mass[next[node]!]! += againChance * mass[node]!;
    for (const cycle of cycles) {
      let carried = 0;
      let lapChance = 1;
      for (const node of cycle) {
        carried = againChance * (carried + mass[node]!);
        lapChance *= againChance;
      }
      carried /= 1 - lapChance;
      for (const node of cycle) carried = againChance * (mass[node]! += carried);
    }
  };
}

/** In `trees` a node comes after all that lead to it. */
function splitTreesFromCycles(next: readonly number[]): { trees: number[]; cycles: number[][] } {
  const feeders = new Int32Array(next.length);
  for (const node of next) if (node < next.length) feeders[node]!++;

  const trees = [...next.keys()].filter((node) => feeders[node] === 0);
  for (const node of trees) {
    const fed = next[node]!;
    if (fed < next.length && --feeders[fed]! === 0) trees.push(fed);
  }

  const cycles: number[][] = [];
  for (const first of next.keys()) {
    const cycle: number[] = [];
    for (let node = first; feeders[node] !== 0; node = next[node]!) {
      feeders[node] = 0;
      cycle.push(node);
    }
    if (cycle.length > 0) cycles.push(cycle);
  }
  return { trees, cycles };
}
