/** The most that a sum over all later turns may be out by, as a share of it. */
const TOLERANCE = 1e-10;
/** A slower decay takes too many turns to sum, and its ratios have too few digits to show it. */
const SLOWEST = 1 - 1e-5;
/** A third of the digits that a steady decay needs. They come at an even pace. */
const SETTLING = 1e-3;

/**
 * The lowest and the highest factor by which a node's share of games changed in one turn. No later
 * turn's can lie outside them (Collatz and Wielandt).
 */
type Ratios = readonly [lowest: number, highest: number];

export function ratiosOf(before: Float64Array, after: Float64Array): Ratios {
  let [lowest, highest] = [Infinity, 0];
  for (let node = 0; node < before.length; node++) {
    if (before[node] === 0 && after[node] === 0) continue;
    const ratio = after[node]! / before[node]!;
    lowest = Math.min(lowest, ratio);
    highest = Math.max(highest, ratio);
  }
  return [lowest, highest];
}

export const isSettling = ([lowest, highest]: Ratios): boolean => highest - lowest <= SETTLING;

/** The factor by which the share on every node shrinks each turn, once they all agree on it. */
export function steadyDecay([lowest, highest]: Ratios): number | undefined {
  const isSteady = lowest <= highest && highest - lowest <= TOLERANCE * (1 - highest);
  return isSteady && highest <= SLOWEST ? (lowest + highest) / 2 : undefined;
}
