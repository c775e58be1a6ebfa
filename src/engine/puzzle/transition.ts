import type { Move } from './move.js';
import { lastSquare, type Puzzle } from './puzzle.js';
import type { Rules } from './rules.js';

/**
 * All that decides what a token can do next, as a whole number from 0 to `finish`. States follow
 * the order of the board. Only a `Transition` knows what else one holds beside a square.
 */
export type State = number;

/** What a roll does. Search, count, replay, analysis and the app all go by this alone. */
export class Transition {
  readonly finish: State;
  private readonly last: number;
  private readonly rules: Rules;

  /** `ends` is a zeroed table with an entry for each square, which this fills and goes on reading. */
  constructor(
    puzzle: Puzzle,
    private readonly ends: Int32Array = new Int32Array(lastSquare(puzzle) + 1),
  ) {
    this.rules = puzzle.rules;
    this.last = lastSquare(puzzle);
    this.finish = this.stateOn(this.last);
    writeJumpEnds(puzzle, ends);
  }

  /** Of a token that begins its turn on `square`. */
  stateOn(square: number): State {
    return square;
  }

  squareOf(state: State): number {
    return state;
  }

  next(state: State, roll: number): State {
    return this.rest(state, roll);
  }

  move(state: State, roll: number): Move {
    const from = this.squareOf(state);
    return { roll, from, landed: this.landing(from, roll), to: this.rest(from, roll) };
  }

  /** Whether the same player rolls again. `doubles` says that all the dice show one face. */
  keepsTurn(state: State, roll: number, _doubles: boolean): boolean {
    const { rollAgainOnHighest, dice, faces } = this.rules;
    return rollAgainOnHighest && roll === dice * faces && this.next(state, roll) !== this.finish;
  }

  /** Where a token that lands on `square` comes to rest. */
  afterJumps(square: number): number {
    return this.ends[square]! || square;
  }

  private rest(from: number, roll: number): number {
    const landed = this.landing(from, roll);
    const mayJump = from + roll <= this.last || this.rules.overshoot === 'BOUNCE';
    return mayJump ? this.afterJumps(landed) : landed;
  }

  private landing(from: number, roll: number): number {
    const { last, rules } = this;
    if (from + roll <= last) return from + roll;
    if (rules.overshoot === 'BOUNCE') return Math.max(1, 2 * last - from - roll);
    return rules.overshoot === 'WIN' ? last : from;
  }
}

/** Fills a zeroed table with where a token that lands on each jump comes to rest. */
export function writeJumpEnds(puzzle: Puzzle, ends: Int32Array): void {
  const { jumpPairs } = puzzle;
  for (let i = 0; i < jumpPairs.length; i += 2) ends[jumpPairs[i]!] = jumpPairs[i + 1]!;
  if (!puzzle.rules.chainJumps) return;

  const last = lastSquare(puzzle);
  for (let i = 0; i < jumpPairs.length; i += 2) {
    let square = jumpPairs[i]!;
    let rest = ends[square]!;
    while (rest !== last && ends[rest] !== 0) rest = ends[rest]!;
    // Pointing the whole chain at its end keeps the total work linear.
    while (square !== rest) {
      const next = ends[square]!;
      ends[square] = rest;
      square = next;
    }
  }
}
