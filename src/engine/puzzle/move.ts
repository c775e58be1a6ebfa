import { jumpEnd, lastSquare, startSquare, type Jump, type Puzzle } from './puzzle.js';
import { badInput } from '../../common/refusal.js';
import type { Overshoot } from './rules.js';

export interface Move {
  readonly roll: number;
  readonly from: number;
  /** Where the roll put the token, before any jump. */
  readonly landed: number;
  readonly to: number;
}

/** Where a token rests after `roll` from `from`. */
export type Mover = (from: number, roll: number) => number;

/**
 * The one rule of movement: search, replay and analysis all go by it. `ends` is a zeroed table with
 * an entry for each square, which it fills and goes on reading.
 */
export function moverFor(
  puzzle: Puzzle,
  ends: Int32Array = new Int32Array(lastSquare(puzzle) + 1),
): Mover {
  const last = lastSquare(puzzle);
  const { overshoot } = puzzle.rules;
  writeJumpEnds(puzzle, ends);
  return (from, roll) => {
    const landed = landing(from, roll, last, overshoot);
    return mayJump(from, roll, last, overshoot) ? ends[landed]! || landed : landed;
  };
}

function landing(from: number, roll: number, last: number, overshoot: Overshoot): number {
  if (from + roll <= last) return from + roll;
  if (overshoot === 'BOUNCE') return Math.max(1, 2 * last - from - roll);
  return overshoot === 'WIN' ? last : from;
}

function mayJump(from: number, roll: number, last: number, overshoot: Overshoot): boolean {
  return from + roll <= last || overshoot === 'BOUNCE';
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

export function makeMove(puzzle: Puzzle, mover: Mover, from: number, roll: number): Move {
  const landed = landing(from, roll, lastSquare(puzzle), puzzle.rules.overshoot);
  return { roll, from, landed, to: mover(from, roll) };
}

/** The moves that rolls, already known to be legal, make from a square. */
export function playRolls(puzzle: Puzzle, rolls: readonly number[], from: number): Move[] {
  const mover = moverFor(puzzle);
  let square = from;
  return rolls.map((roll) => {
    const move = makeMove(puzzle, mover, square, roll);
    square = move.to;
    return move;
  });
}

/** The snakes and ladders that a move rode, in order. */
export function jumpsTaken(puzzle: Puzzle, { landed, to }: Move): Jump[] {
  const jumps: Jump[] = [];
  for (let from = landed; from !== to;) {
    const end = jumpEnd(puzzle, from)!;
    jumps.push({ from, to: end });
    from = end;
  }
  return jumps;
}

/** The square that play begins on: `from`, checked, or else the start. */
export function checkFrom(puzzle: Puzzle, from?: number | null): number {
  const start = startSquare(puzzle);
  const last = lastSquare(puzzle);
  if (from == null) return start;
  if (Number.isInteger(from) && from >= start && from <= last) return from;
  throw badInput(['from'], `from is ${from}; it must be a square from ${start} to ${last}.`);
}
