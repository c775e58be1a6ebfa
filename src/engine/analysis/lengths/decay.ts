/** The most that a sum over all later turns may be out by, as a share of it. */
const TOLERANCE = 1e-10;
/** A slower decay takes too many turns to sum, and its ratios have too few digits to show it. */
const SLOWEST = 1 - 1e-5;

/**
 * The factor by which the share of games on every node shrinks each turn, once they all agree on
 * it. No later turn's ratios can lie outside this one's (Collatz and Wielandt), so that lasts.
 */
export function steadyDecay(before: Float64Array, after: Float64Array): number | undefined {
  let [lowest, highest] = [Infinity, 0];
  for (let node = 0; node < before.length; node++) {
    if (before[node] === 0 && after[node] === 0) continue;
    const ratio = after[node]! / before[node]!;
    lowest = Math.min(lowest, ratio);
    highest = Math.max(highest, ratio);
  }
  const isSteady = lowest <= highest && highest - lowest <= TOLERANCE * (1 - highest);
  return isSteady && highest <= SLOWEST ? (lowest + highest) / 2 : undefined;
}
