// How long small queries wait while one client keeps the server computing.
import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { analyze } from '../dist/engine/analysis/analyze.js';
import type { Puzzle } from '../dist/engine/puzzle/puzzle.js';
import { solve } from '../dist/engine/search/search.js';
import { classicBoard, inputOf, randomBoard } from './data/boards.js';
import { checkExchange, reads, SOLVE, solves } from './data/operations.js';
import { seedDatabase } from './data/seed.js';
import type { Benchmark } from './harness/benchmark.js';
import { ask } from './harness/client.js';
import { probeDuring } from './harness/probe.js';
import { atMost, printHead, printRow, VERDICT_COLUMNS } from './harness/report.js';
import { interleave, listOf } from './harness/rounds.js';
import { startLadderboard, type Server } from './harness/server.js';
import { largest, median, quantile } from './harness/statistics.js';

const JUMPS = 1_000;
const SMALL_QUERY_EVERY_MS = 10;
const HEAVY_REQUESTS_AT_ONCE = [0, 1, 4];

interface HeavyWork {
  readonly side: number;
  readonly query: string;
  readonly expected: (puzzle: Puzzle) => object;
}

const HEAVY_WORK: HeavyWork[] = [
  { side: 1_000, query: SOLVE, expected: (puzzle) => ({ solve: { moves: solve(puzzle).moves } }) },
  {
    side: 100,
    query: 'query ($input: PuzzleInput!) { puzzle(input: $input) { analysis { expectedRolls } } }',
    expected: (puzzle) => ({
      puzzle: { analysis: { expectedRolls: analyze(puzzle).expectedRolls() } },
    }),
  },
];

let nextSeed = 0;

/** Returns a check for each reply. Checking takes as long as answering, so it must wait. */
async function keepBusy(server: Server, atOnce: number, ms: number): Promise<(() => void)[]> {
  const endsAt = performance.now() + ms;
  const checks: (() => void)[] = [];
  const keepAsking = async (): Promise<void> => {
    while (performance.now() < endsAt) {
      const seed = nextSeed++;
      const { side, query, expected } = HEAVY_WORK[seed % HEAVY_WORK.length]!;
      const puzzle = randomBoard(side, JUMPS, seed);
      const data = await ask(server, query, { input: inputOf(puzzle) });
      checks.push(() => assert.deepEqual(data, expected(puzzle)));
    }
  };
  await Promise.all([sleep(ms), ...listOf(atOnce, keepAsking)]);
  return checks;
}

export const run: Benchmark = async ({ quick }) => {
  const { database, boards } = await seedDatabase(1_000);
  const server = await startLadderboard({ database });
  const kinds = [reads(boards), solves(classicBoard)];
  let sent = 0;
  const smallQuery = (): Promise<void> => checkExchange(server, kinds[sent++ % kinds.length]!());

  const results = await interleave(quick ? 1 : 4, HEAVY_REQUESTS_AT_ONCE, async (atOnce) => {
    const work = () => keepBusy(server, atOnce, quick ? 1_000 : 2_000);
    const { result: checks, waits } = await probeDuring(work, SMALL_QUERY_EVERY_MS, smallQuery);
    for (const check of checks) check();
    return { heavy: checks.length, waits };
  });

  printHead(
    'Small reads and solves, in ms, beside new 1,000 × 1,000 solves and 100 × 100 analyses',
    ...['Heavy requests at once', 'Heavy answered', 'Small answered', 'Median', 'p99', 'Slowest'],
    ...VERDICT_COLUMNS,
  );
  results.forEach((rounds, index) => {
    const heavy = rounds.reduce((sum, round) => sum + round.heavy, 0);
    const waits = rounds.flatMap((round) => round.waits);
    const p99 = quantile(waits, 0.99);
    const figures = [heavy, waits.length, median(waits), p99, largest(waits)];
    printRow(HEAVY_REQUESTS_AT_ONCE[index]!, ...figures, ...atMost(p99, 50, ' ms'));
  });
};
