import { limitExceeded, withCommas } from '../puzzle/refusal.js';
import { pastBudget, WORK_BUDGET } from './bounds.js';
import { isResting, type Chain } from './chain.js';
import type { Marks } from './graph.js';

/** I − Q as (pivots − lower) × (I − upper), where Q is the chain's matrix. No entry is negative. */
export interface Factors {
  readonly size: number;
  /** The chance that a token on a node gets past it, or is absorbed, before it comes back. */
  readonly pivots: Float64Array;
  /** Row i is an unbroken run that ends just before column i. Empty but for snakes and bounces. */
  readonly firstLower: Int32Array;
  readonly lower: Float64Array;
  /** Row i holds the nodes on which a token first gets past node i, ascending, with chances. */
  readonly firstUpper: Int32Array;
  readonly upperNodes: Int32Array;
  readonly upper: Float64Array;
  /** The work that it took. */
  readonly steps: number;
}

export interface EliminationOptions {
  /** The odds that the game is called off before each roll. */
  readonly leak?: number;
  readonly budget?: number;
}

/** 128 MB. */
const MAX_LOWER_ENTRIES = 16_000_000;
/** Below this a Float starts to lose digits. */
const SMALLEST_PIVOT = 1e-307;

/**
 * Gaussian elimination from the bottom of the board up, after Grassmann, Taksar and Heyman: a
 * pivot is the sum of the ways to leave a node, not 1 minus the chance of staying, so nothing is
 * ever subtracted. In this order a plain square's row needs no work at all.
 */
export function eliminate(
  chain: Chain,
  absorbing: Marks,
  { leak = 0, budget = WORK_BUDGET }: EliminationOptions = {},
): Factors {
  const { size, firstEdge, targets, chances, places } = chain;
  const firstLower = layOutLower(chain, absorbing);
  const lower = new Float64Array(firstLower[size]!);
  const firstUpper = new Int32Array(size + 1);
  let upperNodes: Int32Array = new Int32Array(targets.length + 2 * size);
  let upper: Float64Array = new Float64Array(upperNodes.length);
  const pivots = new Float64Array(size);
  const absorbedShares = new Float64Array(size);
  const row = new Float64Array(size);
  let steps = 0;

  for (let node = 0; node < size; node++) {
    let end = firstUpper[node]!;
    if (absorbing[node]) {
      pivots[node] = absorbedShares[node] = 1;
      firstUpper[node + 1] = end;
      continue;
    }

    let highest = node;
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      row[targets[edge]!]! += chances[edge]!;
      highest = Math.max(highest, targets[edge]!);
    }

    // Carry whatever fell behind forward again, until all of it is on this node or past it.
    let absorbed = isResting(places[node]!) ? leak : 0;
    const offset = firstLower[node + 1]! - node;
    for (let behind = firstLower[node]! - offset; behind < node; behind++) {
      const chance = row[behind]!;
      if (chance === 0) continue;
      row[behind] = 0;
      lower[offset + behind] = chance;
      absorbed += chance * absorbedShares[behind]!;
      const from = firstUpper[behind]!;
      const to = firstUpper[behind + 1]!;
      for (let entry = from; entry < to; entry++)
        row[upperNodes[entry]!]! += chance * upper[entry]!;
      if (to > from) highest = Math.max(highest, upperNodes[to - 1]!);
      steps += to - from;
    }
    row[node] = 0;

    if (end + highest - node > upper.length) {
      upperNodes = copyInto(new Int32Array(2 * upper.length), upperNodes);
      upper = copyInto(new Float64Array(upperNodes.length), upper);
    }
    let pivot = absorbed;
    for (let ahead = node + 1; ahead <= highest; ahead++) {
      if (row[ahead] === 0) continue;
      pivot += row[ahead]!;
      upperNodes[end] = ahead;
      upper[end++] = row[ahead]!;
      row[ahead] = 0;
    }
    for (let entry = firstUpper[node]!; entry < end; entry++) upper[entry]! /= pivot;
    firstUpper[node + 1] = end;
    pivots[node] = pivot;
    absorbedShares[node] = absorbed / pivot;

    steps += highest - node + firstLower[node + 1]! - firstLower[node]!;
    checkProgress(pivot, budget - steps);
  }
  return { size, pivots, firstLower, lower, firstUpper, upperNodes, upper, steps };
}

function layOutLower({ size, firstEdge, targets }: Chain, absorbing: Marks): Int32Array {
  const firstLower = new Int32Array(size + 1);
  for (let node = 0; node < size; node++) {
    let lowest = node;
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      lowest = Math.min(lowest, targets[edge]!);
    }
    firstLower[node + 1] = firstLower[node]! + (absorbing[node] ? 0 : node - lowest);
  }
  if (firstLower[size]! <= MAX_LOWER_ENTRIES) return firstLower;
  throw limitExceeded(
    `The snakes of this board pass ${withCommas(firstLower[size]!)} squares and jumps in all; the limit for analysis is ${withCommas(MAX_LOWER_ENTRIES)}.`,
  );
}

function checkProgress(pivot: number, stepsLeft: number): void {
  if (stepsLeft < 0)
    throw pastBudget('Analysing this board', 'use fewer long jumps, or fewer dice');
  if (pivot >= SMALLEST_PIVOT) return;
  throw limitExceeded(
    `Part of this board is left with a chance too small for a Float; the limit is ${SMALLEST_PIVOT}.`,
  );
}

function copyInto<T extends Int32Array | Float64Array>(larger: T, values: T): T {
  larger.set(values);
  return larger;
}
