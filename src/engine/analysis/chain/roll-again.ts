import { rollOdds } from '../../puzzle/dice.js';
import type { Rules } from '../../puzzle/rules.js';

export interface TurnOdds {
  /** The totals that end a turn, and their chances. */
  readonly totals: readonly number[];
  readonly chances: readonly number[];
  /** The total that gives another roll. Its chance is 0 when no total does. */
  readonly againTotal: number;
  readonly againChance: number;
}

export function turnOdds(rules: Rules): TurnOdds {
  const { totals, chances } = rollOdds(rules);
  const againTotal = rules.dice * rules.faces;
  if (!rules.rollAgainOnHighest || totals.at(-1) !== againTotal) {
    return { totals, chances, againTotal, againChance: 0 };
  }
  const againChance = chances.at(-1)!;
  return { totals: totals.slice(0, -1), chances: chances.slice(0, -1), againTotal, againChance };
}

/** Turns the tokens that begin a turn on each square into the rolls made from it in that turn. */
export type RollSpreader = (mass: Float64Array) => void;

/**
 * The highest roll leads from each square to one other, `next[square]`, or out of play when that is
 * past the end of `next`. Such a graph is trees that feed cycles: one pass down the trees and a
 * geometric series round each cycle count runs of every length, with none cut off.
 */
export function rollSpreader(next: readonly number[], againChance: number): RollSpreader {
  const { trees, cycles } = splitTreesFromCycles(next);
  return (mass) => {
    for (const square of trees) mass[next[square]!]! += againChance * mass[square]!;
    for (const cycle of cycles) {
      let carried = 0;
      let lapChance = 1;
      for (const square of cycle) {
        carried = againChance * (carried + mass[square]!);
        lapChance *= againChance;
      }
      carried /= 1 - lapChance;
      for (const square of cycle) carried = againChance * (mass[square]! += carried);
    }
  };
}

/** In `trees` a square comes after all that lead to it. */
function splitTreesFromCycles(next: readonly number[]): { trees: number[]; cycles: number[][] } {
  const feeders = new Int32Array(next.length);
  for (const square of next) if (square < next.length) feeders[square]!++;

  const trees = [...next.keys()].filter((square) => feeders[square] === 0);
  for (const square of trees) {
    const fed = next[square]!;
    if (fed < next.length && --feeders[fed]! === 0) trees.push(fed);
  }

  const cycles: number[][] = [];
  for (const first of next.keys()) {
    const cycle: number[] = [];
    for (let square = first; feeders[square] !== 0; square = next[square]!) {
      feeders[square] = 0;
      cycle.push(square);
    }
    if (cycle.length > 0) cycles.push(cycle);
  }
  return { trees, cycles };
}
