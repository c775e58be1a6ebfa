import type { Factors } from './eliminate.js';
import { NO_SLOT } from './slots.js';
import { floats } from './slab.js';

// A result may overflow to Infinity. Zeros are skipped, so that it never turns into NaN.

/** From each node, the mean total of the rewards of the nodes that a token visits. */
export function expectedTotals(factors: Factors, rewards: Float64Array): Float64Array {
  const { pivots, lower } = factors;
  const { count: slotCount, slotOf } = factors.slots;
  const { first, columns, chances } = factors.upper;
  const size = pivots.length;
  const totals = floats(size + 1);
  const collected = floats(slotCount);

  // Upwards: what a token collects before it gets past each node.
  for (let node = 0; node < size; node++) {
    let total = rewards[node]!;
    if (slotOf[node] !== NO_SLOT) {
      total += collected[slotOf[node]!]!;
      collected[slotOf[node]!] = 0;
    }
    if (total === 0) continue;
    totals[node] = total /= pivots[node]!;
    for (let slot = 0, cell = node * slotCount; slot < slotCount; slot++, cell++) {
      const chance = lower[cell]!;
      if (chance !== 0) collected[slot]! += chance * total;
    }
  }
  // Downwards: and what it collects from there on.
  for (let node = size - 1; node >= 0; node--) {
    let total = totals[node]!;
    for (let entry = first[node]!, end = first[node + 1]!; entry < end; entry++) {
      const chance = chances[entry]!;
      if (chance !== 0) total += chance * totals[columns[entry]!]!;
    }
    totals[node] = total;
  }
  return totals.subarray(0, size);
}

/** The mean number of visits to each node, except those that absorb, of tokens that begin as in `shares`. */
export function expectedVisitsFrom(factors: Factors, shares: Float64Array): Float64Array {
  const { pivots, lower } = factors;
  const { count: slotCount, slotOf } = factors.slots;
  const { first, columns, chances } = factors.upper;
  const size = pivots.length;
  const visits = floats(size + 1);
  const slides = floats(slotCount);

  // Upwards: the chance that each node is the highest so far, at some point of the game.
  visits.set(shares);
  for (let node = 0; node < size; node++) {
    for (let entry = first[node]!; entry < first[node + 1]!; entry++) {
      visits[columns[entry]!]! += visits[node]! * chances[entry]!;
    }
  }
  // Downwards: and the visits on the way back up from each slide.
  for (let node = size - 1; node >= 0; node--) {
    let total = visits[node]!;
    for (let slot = 0, cell = node * slotCount; slot < slotCount; slot++, cell++) {
      const chance = lower[cell]!;
      if (chance !== 0) total += chance * slides[slot]!;
    }
    visits[node] = total / pivots[node]!;
    if (slotOf[node] !== NO_SLOT) slides[slotOf[node]!] = visits[node]!;
  }
  return visits.subarray(0, size);
}
