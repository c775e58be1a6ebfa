// Start-up time and memory.
import { strict as assert } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../dist/config/package-file.js';
import { toGrid } from '../dist/engine/puzzle/grid.js';
import { classicBoard } from './data/boards.js';
import { checkExchange, reads, solves } from './data/operations.js';
import { seedDatabase, type Seeded } from './data/seed.js';
import { textbookMoves } from './data/textbook.js';
import type { Benchmark, Options } from './harness/benchmark.js';
import { kill, scratchFolder } from './harness/cleanup.js';
import { exchangeOf, runLoad, type Exchange } from './harness/load.js';
import {
  atMost,
  NO_TARGET,
  printHead,
  printRow,
  ratioWithRange,
  shown,
  VERDICT_COLUMNS,
} from './harness/report.js';
import { interleave, listOf, millisecondsOf } from './harness/rounds.js';
import { memoryOf, startLadderboard, type Server } from './harness/server.js';
import { largest, median } from './harness/statistics.js';
import { HEAP_MB, startCappedServer } from './limits/capped-server.js';
import { installPeers, startBarePeer } from './throughput/peers.js';

async function timeServerStart({ database, boards }: Seeded, { quick }: Options): Promise<void> {
  installPeers();
  const read = reads(boards)();
  const starts = [
    { start: () => startLadderboard({ database }), first: read },
    { start: () => startBarePeer(database), first: read },
    { start: () => startLadderboard(), first: solves(classicBoard)() },
  ];
  const [ours, bare, fresh] = await interleave(quick ? 1 : 11, starts, async ({ start, first }) => {
    const started = performance.now();
    const server = await start();
    await checkExchange(server, first);
    const ms = performance.now() - started;
    await kill(server.child);
    return ms;
  });
  const ratio = median(ours!) / median(bare!);
  printHead(
    'Median ms from starting a server to its first answer, a stored board',
    ...['Ladderboard', 'Bare Apollo on Express with Prisma', 'Ratio (range of rounds)'],
    ...['On a new database', ...VERDICT_COLUMNS],
  );
  printRow(
    ...[median(ours!), median(bare!), ratioWithRange(ours!, bare!), median(fresh!)],
    ...atMost(ratio, 1.3, '×'),
  );
}

async function timeCommandStart({ quick }: Options): Promise<void> {
  const cwd = scratchFolder();
  const grid = toGrid(classicBoard(0));
  writeFileSync(join(cwd, 'board.txt'), JSON.stringify(grid));
  writeFileSync(join(cwd, 'empty.js'), '');
  const commands = [
    {
      args: [packageFile('dist/ladderboard.js'), 'solve', 'board.txt'],
      output: `${textbookMoves(grid)}\n`,
    },
    { args: ['empty.js'], output: '' },
  ];
  const times = await interleave(quick ? 3 : 21, commands, ({ args, output }) =>
    millisecondsOf(() => {
      assert.equal(
        execFileSync(process.execPath, args, { cwd, env: {}, encoding: 'utf8', stdio: 'pipe' }),
        output,
      );
    }),
  );
  const [solving, bare] = times.map(median);
  const ratio = solving! / bare!;
  printHead(
    'Median ms for a command',
    '`ladderboard solve`',
    'Bare `node`',
    'Ratio',
    ...VERDICT_COLUMNS,
  );
  printRow(solving!, bare!, ratio, ...atMost(ratio, 3, '×'));
}

async function weighServer({ database, boards }: Seeded, { quick }: Options): Promise<void> {
  const server = await startLadderboard({ database });
  await checkExchange(server, reads(boards)());
  await sleep(5_000);
  const { nowMb } = memoryOf(server);
  printHead('Resident memory', 'When', 'MB', ...VERDICT_COLUMNS);
  printRow('At rest, five seconds after one read', nowMb, ...atMost(nowMb, 200, ' MB'));
  await runLoad(server, { connections: 32, seconds: quick ? 1 : 10, next: reads(boards) });
  const when = `At its peak, reading ${shown(boards.length)} boards on 32 connections`;
  printRow(when, memoryOf(server).peakMb, ...NO_TARGET);
  await kill(server.child);
}

const BOARDS_PER_REQUEST = 10;
const ALIASES = listOf(BOARDS_PER_REQUEST, (index) => `board${index}`);
const SOLVE_SEVERAL = `query (${ALIASES.map((alias) => `$${alias}: PuzzleInput!`).join()}) {
  ${ALIASES.map((alias) => `${alias}: solve(input: $${alias}) { moves }`).join()}
}`;

function solveSeveral(firstSeed: number): Exchange {
  const variables: Record<string, object> = {};
  const data: Record<string, object> = {};
  ALIASES.forEach((alias, index) => {
    const grid = toGrid(classicBoard(firstSeed + index));
    variables[alias] = { grid };
    data[alias] = { moves: textbookMoves(grid) };
  });
  return exchangeOf(SOLVE_SEVERAL, variables, data);
}

/** Resident MB after each step. */
async function weighInSteps(
  server: Server,
  steps: number,
  boardsPerStep: number,
): Promise<number[]> {
  const samples: number[] = [];
  let solved = 0;
  for (let step = 1; step <= steps; step++) {
    const next = (): Exchange | undefined =>
      solved < step * boardsPerStep ? solveSeveral((solved += BOARDS_PER_REQUEST)) : undefined;
    await runLoad(server, { connections: 8, seconds: Infinity, next });
    samples.push(memoryOf(server).nowMb);
  }
  await kill(server.child);
  return samples;
}

/** Left to itself V8 may not collect the old heap once in 200,000 boards, so this goes further. */
async function weighOverManyBoards({ quick }: Options): Promise<void> {
  const [steps, boardsPerStep] = [30, quick ? 300 : 20_000];
  const capped = await weighInSteps(await startCappedServer(), steps, boardsPerStep);
  const uncapped = await weighInSteps(await startLadderboard(), steps, boardsPerStep);
  printHead(
    'Resident MB while solving boards that all differ',
    ...['Boards', `Heap capped at ${HEAP_MB} MB`, "Node's own cap", ...VERDICT_COLUMNS],
  );
  capped.forEach((mb, step) =>
    printRow((step + 1) * boardsPerStep, mb, uncapped[step]!, ...NO_TARGET),
  );
  // The heap swings between collections, so its highs are compared.
  for (const upTo of [steps / 3, steps]) {
    const growths = [capped, uncapped].map(
      (samples) => largest(samples.slice(upTo / 2, upTo)) / largest(samples.slice(0, upTo / 2)),
    );
    printRow(
      `Of ${shown(upTo * boardsPerStep)}, the second half's highest over the first's`,
      ...growths,
      ...atMost(largest(growths), 1.1, '×'),
    );
  }
}

export const run: Benchmark = async (options) => {
  const seeded = await seedDatabase(10_000);
  await timeServerStart(seeded, options);
  await weighServer(seeded, options);
  await weighOverManyBoards(options);
  await timeCommandStart(options);
};
