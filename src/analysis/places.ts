import { makeMove, moverFor, type Mover } from '../puzzle/move.js';
import { lastSquare, type Puzzle } from '../puzzle/puzzle.js';
import type { Marks } from './graph.js';

// A place is where a token is: riding the jump that starts on a square, or resting on the square.
export const riding = (square: number): number => 2 * square;
export const resting = (square: number): number => 2 * square + 1;
export const isResting = (place: number): boolean => (place & 1) === 1;
export const squareOf = (place: number): number => place >> 1;

/** The rule of movement, cut into a roll and each jump that follows it. */
export class Routes {
  private readonly last: number;
  private readonly mover: Mover;
  /** By square: the end of the one jump that starts there, or 0. */
  private readonly jumpEnds: Int32Array;

  constructor(private readonly puzzle: Puzzle) {
    const { jumpPairs } = puzzle;
    this.last = lastSquare(puzzle);
    this.mover = moverFor(puzzle);
    this.jumpEnds = new Int32Array(this.last + 1);
    for (let i = 0; i < jumpPairs.length; i += 2) this.jumpEnds[jumpPairs[i]!] = jumpPairs[i + 1]!;
  }

  afterRoll(from: number, roll: number): number {
    // Only a roll past the last square depends on the rules, and is worth making a move for.
    if (from + roll <= this.last) return this.landingOn(from + roll);
    const { landed, to } = makeMove(this.puzzle, this.mover, from, roll);
    return landed === to ? resting(to) : riding(landed);
  }

  afterJump(from: number): number {
    const to = this.jumpEnds[from]!;
    return this.puzzle.rules.chainJumps && to !== this.last ? this.landingOn(to) : resting(to);
  }

  /** The places that a token can get to from a rest on any of `starts`, and always the finish. */
  reachable(starts: readonly number[], totals: readonly number[]): Marks {
    const reached = new Uint8Array(resting(this.last) + 1);
    const pending: number[] = [];
    reached[resting(this.last)] = 1;
    for (const square of starts) reach(resting(square), reached, pending);
    while (pending.length > 0) {
      const place = pending.pop()!;
      if (isResting(place)) {
        for (let roll = 0; roll < totals.length; roll++) {
          reach(this.afterRoll(squareOf(place), totals[roll]!), reached, pending);
        }
      } else {
        reach(this.afterJump(squareOf(place)), reached, pending);
      }
    }
    return reached;
  }

  private landingOn(square: number): number {
    return this.jumpEnds[square] === 0 ? resting(square) : riding(square);
  }
}

function reach(place: number, reached: Marks, pending: number[]): void {
  if (reached[place]) return;
  reached[place] = 1;
  pending.push(place);
}
