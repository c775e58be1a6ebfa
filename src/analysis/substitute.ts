import type { Factors } from './eliminate.js';

// A result may overflow to Infinity. Zeros are skipped, so that it never turns into NaN.

/** From each node, the mean total of the rewards of the nodes visited. Overwrites `rewards`. */
export function expectedTotals(factors: Factors, rewards: Float64Array): Float64Array {
  const { size, pivots, firstLower, lower, firstUpper, upperNodes, upper } = factors;
  const totals = rewards;
  let firstRewarded = 0;
  while (firstRewarded < size && rewards[firstRewarded] === 0) firstRewarded++;

  for (let node = firstRewarded; node < size; node++) {
    const offset = firstLower[node + 1]! - node;
    const lowest = Math.max(firstRewarded, firstLower[node]! - offset);
    let total = rewards[node]!;
    for (let behind = lowest; behind < node; behind++) {
      const chance = lower[offset + behind]!;
      if (chance !== 0) total += chance * totals[behind]!;
    }
    totals[node] = total / pivots[node]!;
  }
  for (let node = size - 1; node >= 0; node--) {
    let total = totals[node]!;
    for (let entry = firstUpper[node]!; entry < firstUpper[node + 1]!; entry++) {
      if (upper[entry] !== 0) total += upper[entry]! * totals[upperNodes[entry]!]!;
    }
    totals[node] = total;
  }
  return totals;
}

/** The mean number of visits to each node. For an absorbing node, the chance of ending there. */
export function expectedVisitsFrom(factors: Factors, start: number): Float64Array {
  const { size, pivots, firstLower, lower, firstUpper, upperNodes, upper } = factors;
  const visits = new Float64Array(size);
  visits[start] = 1;
  for (let node = start; node < size; node++) {
    for (let entry = firstUpper[node]!; entry < firstUpper[node + 1]!; entry++) {
      visits[upperNodes[entry]!]! += visits[node]! * upper[entry]!;
    }
  }
  for (let node = size - 1; node >= 0; node--) {
    const here = (visits[node]! /= pivots[node]!);
    const offset = firstLower[node + 1]! - node;
    for (let behind = firstLower[node]! - offset; behind < node; behind++) {
      const chance = lower[offset + behind]!;
      if (chance !== 0) visits[behind]! += chance * here;
    }
  }
  return visits;
}
