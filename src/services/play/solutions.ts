import { checkFrom, playRolls, type Move } from '../../engine/puzzle/move.js';
import { lastSquare, startSquare, type Puzzle } from '../../engine/puzzle/puzzle.js';
import { replay, type Replay } from '../../engine/search/replay.js';
import { SEARCH_VERSION, type Solution } from '../../engine/search/search.js';
import type { SolvedPuzzle } from '../../store/puzzles.js';
import { solutionKey } from '../../store/results.js';
import type { Caller } from '../caller.js';
import { computeCached, movesOn, puzzleOf, type Playable } from './compute.js';

const LIGHT_SEARCH_MOVES = 60_000;
const LIGHT_COUNT_MOVES = 6_000;
/** Following moves needs a table of the board, which costs little for each square. */
const SQUARES_PER_UNIT = 16;

export interface Solved {
  readonly playable: Playable;
  /** Undefined for the start, which a stored board need not load its rules to name. */
  readonly from?: number;
  readonly solution: Solution;
  readonly cached: boolean;
}

export async function solveFrom(
  caller: Caller,
  playable: Playable,
  wantedFrom?: number | null,
): Promise<Solved> {
  const from =
    wantedFrom == null ? undefined : unlessStart(await puzzleOf(caller, playable), wantedFrom);
  const { hash } = playable;
  const key = from === undefined ? solutionKey(hash) : { hash, kind: `solution ${from}` };
  const { value, cached } = await computeCached(caller, playable, key, (puzzle) => ({
    name: 'solve',
    args: [puzzle, from],
    light: movesOn(puzzle) <= LIGHT_SEARCH_MOVES,
  }));
  return { playable, from, solution: value, cached };
}

function unlessStart(puzzle: Puzzle, from: number): number | undefined {
  return checkFrom(puzzle, from) === startSquare(puzzle) ? undefined : from;
}

/** A puzzle with the solution that is stored beside it. */
export async function solved(caller: Caller, puzzle: Puzzle): Promise<SolvedPuzzle> {
  return { puzzle, solution: (await solveFrom(caller, puzzle)).solution };
}

/** The puzzle, for a pass over its squares on the main thread. */
export async function puzzleToWalk(caller: Caller, playable: Playable): Promise<Puzzle> {
  const puzzle = await puzzleOf(caller, playable);
  caller.budget.spend((lastSquare(puzzle) + puzzle.jumpPairs.length) / SQUARES_PER_UNIT);
  return puzzle;
}

export function pathOf(puzzle: Puzzle, { from, solution }: Solved): Move[] {
  return playRolls(puzzle, solution.rolls, from ?? startSquare(puzzle));
}

export async function countGames(caller: Caller, { playable, from }: Solved): Promise<string> {
  const { hash } = playable;
  const key =
    from === undefined
      ? { hash, kind: 'count', version: SEARCH_VERSION }
      : { hash, kind: `count ${from}` };
  const answer = await computeCached(caller, playable, key, (puzzle) => ({
    name: 'count',
    args: [puzzle, from ?? startSquare(puzzle)],
    light: movesOn(puzzle) <= LIGHT_COUNT_MOVES,
  }));
  return caller.budget.spendOnText(answer.value);
}

export interface Replayed extends Replay {
  readonly playable: Playable;
  readonly puzzle: Puzzle;
}

export async function replayRolls(
  caller: Caller,
  playable: Playable,
  rolls: readonly number[],
  from?: number | null,
): Promise<Replayed> {
  const puzzle = await puzzleToWalk(caller, playable);
  caller.budget.spend(rolls.length + puzzle.rules.dice * puzzle.rules.faces);
  return { ...replay(puzzle, rolls, from), playable, puzzle };
}

export async function isOptimal(
  caller: Caller,
  { finished, playable, from, path }: Replayed,
): Promise<boolean> {
  return finished && (await solveFrom(caller, playable, from)).solution.moves === path.length;
}
