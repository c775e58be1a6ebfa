import { makeMove, moverFor, type Mover } from '../../puzzle/move.js';
import { lastSquare, type Puzzle } from '../../puzzle/puzzle.js';
import type { Marks } from './graph.js';
import { integers, marks } from '../linear/slab.js';

// A place is where a token is: riding the jump that starts on a square, or resting on the square.
export const riding = (square: number): number => 2 * square;
export const resting = (square: number): number => 2 * square + 1;
export const isResting = (place: number): boolean => (place & 1) === 1;
export const squareOf = (place: number): number => place >> 1;

/** The rule of movement, cut into a roll and each jump that follows it. */
export class Routes {
  /** By square: the place of a token that lands on it. */
  readonly landingOn: Int32Array;
  private readonly last: number;
  private readonly mover: Mover;
  /** By square: the end of the one jump that starts there, or 0. */
  private readonly jumpEnds: Int32Array;

  constructor(private readonly puzzle: Puzzle) {
    const { jumpPairs } = puzzle;
    const last = (this.last = lastSquare(puzzle));
    this.mover = moverFor(puzzle, integers(last + 1));
    const jumpEnds = (this.jumpEnds = integers(last + 1));
    const landingOn = (this.landingOn = integers(last + 1));
    for (let square = 0; square <= last; square++) landingOn[square] = resting(square);
    for (let i = 0; i < jumpPairs.length; i += 2) {
      const from = jumpPairs[i]!;
      jumpEnds[from] = jumpPairs[i + 1]!;
      landingOn[from] = riding(from);
    }
  }

  afterRoll(from: number, roll: number): number {
    // Only a roll past the last square depends on the rules, and is worth making a move for.
    if (from + roll <= this.last) return this.landingOn[from + roll]!;
    const { landed, to } = makeMove(this.puzzle, this.mover, from, roll);
    return landed === to ? resting(to) : riding(landed);
  }

  afterJump(from: number): number {
    const to = this.jumpEnds[from]!;
    return this.puzzle.rules.chainJumps && to !== this.last ? this.landingOn[to]! : resting(to);
  }

  /** The places that a token can get to from a rest on any of `starts`, and always the finish. */
  reachable(starts: readonly number[], totals: Int32Array): Marks {
    const { last, landingOn } = this;
    const reached = marks(resting(last) + 1);
    for (const square of [...starts, last]) reached[resting(square)] = 1;

    // One sweep up the board. Most squares lead only to a run of squares that it has yet to come
    // to, and the square before has marked most of that run.
    const [lowest, highest] = [totals[0]!, totals[totals.length - 1]!];
    const lastPlain = highest - lowest < totals.length ? last - highest : -1;
    let unmarked = 0;
    for (let place = 0; place < reached.length - 1; place++) {
      if (!reached[place]) continue;
      const square = squareOf(place);
      if (isResting(place) && square <= lastPlain) {
        unmarked = Math.max(unmarked, square + lowest);
        while (unmarked <= square + highest) reached[landingOn[unmarked++]!] = 1;
      } else {
        this.reachFrom(place, totals, reached);
      }
    }
    return reached;
  }

  /** Marks where `swept` leads, and goes on from each new place that the sweep has passed. */
  private reachFrom(swept: number, totals: Int32Array, reached: Marks): void {
    const passed = [swept];
    for (const place of passed) {
      const square = squareOf(place);
      for (let roll = 0; roll < (isResting(place) ? totals.length : 1); roll++) {
        const next = isResting(place)
          ? this.afterRoll(square, totals[roll]!)
          : this.afterJump(square);
        if (next < swept && !reached[next]) passed.push(next);
        reached[next] = 1;
      }
    }
  }
}
