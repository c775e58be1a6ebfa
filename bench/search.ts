// The search alone. Each side starts from its own form of a board, made beforehand: a checked
// puzzle, or nested arrays. Ladderboard also finds the rolls; the textbook only counts them.
import { strict as assert } from 'node:assert';
import { toGrid } from '../dist/engine/puzzle/grid.js';
import type { Puzzle } from '../dist/engine/puzzle/puzzle.js';
import { solve } from '../dist/engine/search/search.js';
import { randomBoard } from './data/boards.js';
import { textbookMoves } from './data/textbook.js';
import type { Benchmark, Options } from './harness/benchmark.js';
import { atLeast, printHead, printRow, shown, VERDICT_COLUMNS } from './harness/report.js';
import { interleave, listOf } from './harness/rounds.js';
import { geometricMean, median } from './harness/statistics.js';
import { compileNativeSearch, type NativeSearch, type Timing } from './search/native.js';

/** Many small boards, or the processor would learn every branch of the few. */
const SIZES = [
  { side: 10, boards: 200 },
  { side: 20, boards: 100 },
  { side: 100, boards: 20 },
  { side: 300, boards: 8 },
  { side: 1_000, boards: 4 },
];

/** The share of squares that start a jump. */
const DENSITIES = { empty: 0, sparse: 0.02, dense: 0.25 };

const ourMoves = (puzzle: Puzzle): number => solve(puzzle).moves;

function timeSearch<Board>(boards: Board[], search: (board: Board) => number, ms: number): Timing {
  let answers: number[];
  let searches = 0;
  const started = performance.now();
  do {
    answers = boards.map(search);
    searches += boards.length;
  } while (performance.now() - started < ms);
  return { microseconds: (1_000 * (performance.now() - started)) / searches, answers };
}

/** Median microseconds: Ladderboard, the textbook, and the textbook in C++. */
async function measure(
  puzzles: Puzzle[],
  native: NativeSearch | null,
  { quick }: Options,
): Promise<[number, number, number]> {
  const ms = quick ? 10 : 50;
  const grids = puzzles.map(toGrid);
  const expected = grids.map(textbookMoves);
  const contenders = [
    () => timeSearch(puzzles, ourMoves, ms),
    () => timeSearch(grids, textbookMoves, ms),
    ...(native ? [() => native(grids, ms)] : []),
  ];
  const times = await interleave(quick ? 1 : 5, contenders, (contender) => {
    const { microseconds, answers } = contender();
    assert.deepEqual(answers, expected);
    return microseconds;
  });
  const [ours, textbook, compiled = NaN] = times.map(median);
  return [ours!, textbook!, compiled];
}

export const run: Benchmark = async (options) => {
  const native = compileNativeSearch();
  if (!native) console.log('\ng++ is absent, so the C++ search is left out.');
  const overTextbook: number[] = [];
  const overNative: number[] = [];

  const columns = ['Board', 'Jumps', 'Ladderboard', 'Textbook', 'Ratio', 'C++ at -O2', 'Ratio'];
  printHead('Median microseconds for one search', ...columns);
  for (const { side, boards } of SIZES) {
    for (const [density, share] of Object.entries(DENSITIES)) {
      const jumps = Math.round(share * side * side);
      const puzzles = listOf(boards, (seed) => randomBoard(side, jumps, seed));
      const [ours, textbook, compiled] = await measure(puzzles, native, options);
      overTextbook.push(textbook / ours);
      overNative.push(compiled / ours);
      const name = `${shown(side)} × ${shown(side)}, ${density}`;
      printRow(name, jumps, ours, textbook, textbook / ours, compiled, compiled / ours);
    }
  }

  printHead('How many times as fast', 'Beside', 'Geometric mean', ...VERDICT_COLUMNS);
  const [script, compiled] = [geometricMean(overTextbook), geometricMean(overNative)];
  printRow('The textbook search on nested arrays', script, ...atLeast(script, 5, '×'));
  printRow('The textbook search in C++ at -O2', compiled, ...atLeast(compiled, 1, '×'));
};
