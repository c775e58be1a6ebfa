import { cellOf, squareAt } from '../puzzle/grid.js';
import type { Size } from '../puzzle/puzzle.js';
import { greedyWalk, textbookSearch, type SolverRun } from './textbook.js';

interface WrongSolver {
  /** Completes "This solver …". */
  readonly fault: string;
  solve(ends: Int32Array, size: Size): SolverRun;
}

/** The usual ways to get LeetCode 909 wrong. */
export const MISTAKES = {
  CHAINS_JUMPS: {
    fault: 'takes jump after jump in one roll',
    solve(ends) {
      const chained = endsOfChains(ends);
      return textbookSearch(chained, { rests: (_, end) => (end === CYCLE ? [] : [end]) });
    },
  },
  SKIPS_RESTED_SQUARES: {
    fault: 'skips a roll that lands on a marked square, before it looks for a jump there',
    solve: (ends) => textbookSearch(ends, { rests: (_, end, isMarked) => (isMarked ? [] : [end]) }),
  },
  AVOIDS_SNAKES: {
    fault: "never lands on a snake's head",
    solve: (ends) => textbookSearch(ends, { rests: (landed, end) => (end < landed ? [] : [end]) }),
  },
  JUMPS_ARE_OPTIONAL: {
    fault: 'may stay on a square where a jump starts',
    solve: (ends) => textbookSearch(ends, { rests: (landed, end) => [end, landed] }),
  },
  ROWS_ONE_WAY: {
    fault: 'reads every row of the grid from left to right',
    solve: (ends, size) => textbookSearch(misread(ends, size, () => true)),
  },
  DIRECTION_FROM_TOP: {
    fault: 'reads the top row from left to right, and alternates from there',
    solve: (ends, size) => textbookSearch(misread(ends, size, (row) => row % 2 === 0)),
  },
  MISSES_LADDER_TO_FINISH: {
    fault: 'finishes only by landing on the last square, and not by a ladder to it',
    solve: (ends) =>
      textbookSearch(ends, {
        rests: (landed, end) => (end === ends.length - 1 && landed !== end ? [] : [end]),
      }),
  },
  CAPS_DEPTH: {
    fault: 'gives up past as many rolls as the board has rows',
    solve: (ends, { rows }) => textbookSearch(ends, { maxDepth: rows }),
  },
  GREEDY: {
    fault: 'does not search, and always takes the roll that rests farthest',
    solve: greedyWalk,
  },
} satisfies Record<string, WrongSolver>;

export type Mistake = keyof typeof MISTAKES;

export const MISTAKE_NAMES = Object.keys(MISTAKES) as Mistake[];

const CYCLE = -1;

/** As under `chainJumps`, with `CYCLE` where the jumps never end. */
function endsOfChains(ends: Int32Array): Int32Array {
  const last = ends.length - 1;
  const known = new Map<number, number>();
  return ends.map((first) => {
    const walk: number[] = [];
    let square = first;
    while (square !== last && ends[square] !== square && !known.has(square)) {
      // Until the walk ends, to come back here is to have gone round.
      known.set(square, CYCLE);
      walk.push(square);
      square = ends[square]!;
    }
    const end = known.get(square) ?? square;
    for (const passed of walk) known.set(passed, end);
    return end;
  });
}

/** The jumps that a solver sees when it takes each row, counted from the top, in this direction. */
function misread(
  ends: Int32Array,
  size: Size,
  isLeftToRight: (row: number) => boolean,
): Int32Array {
  return ends.map((_, square) => {
    if (square === 0) return 0;
    const { row } = cellOf(size, square);
    const along = (square - 1) % size.columns;
    const read = squareAt(size, row, isLeftToRight(row) ? along : size.columns - 1 - along);
    return ends[read] === read ? square : ends[read]!;
  });
}
