// A large import, while other requests read and write. Any of them that fails, fails the run.
import { strict as assert } from 'node:assert';
import { toGrid } from '../dist/engine/puzzle/grid.js';
import type { Puzzle } from '../dist/engine/puzzle/puzzle.js';
import { classicBoard, fileOf } from './data/boards.js';
import { checkExchange, countBoards, creates, IMPORT, reads } from './data/operations.js';
import type { Imported } from './data/operations.js';
import { seedDatabase } from './data/seed.js';
import type { Benchmark } from './harness/benchmark.js';
import { kill } from './harness/cleanup.js';
import { ask, bodyOf, dataOf, post } from './harness/client.js';
import { probeDuring } from './harness/probe.js';
import { atMost, printHead, printRow, shown, VERDICT_COLUMNS } from './harness/report.js';
import { listOf } from './harness/rounds.js';
import { startLadderboard, type Server } from './harness/server.js';
import { largest, median } from './harness/statistics.js';

const STORED_BEFORE = 100;
const READ_EVERY_MS = 20;
const WRITE_EVERY_MS = 100;

const FORMATS: Record<string, (puzzles: Puzzle[]) => string> = {
  'JSON, with tags': (puzzles) => fileOf(puzzles, { tags: ['classic', 'imported'] }),
  'LeetCode matrices': (puzzles) =>
    puzzles.map((puzzle) => JSON.stringify(toGrid(puzzle))).join('\n'),
};

interface Round {
  readonly ms: number;
  readonly readWaits: number[];
  readonly writeWaits: number[];
}

/** On a server that has just started, as an import usually finds it: its parser is not yet warm. */
async function importOnce(puzzles: Puzzle[], text: string): Promise<Round> {
  const { database, boards } = await seedDatabase(STORED_BEFORE);
  const server = await startLadderboard({ database });
  const [nextRead, nextWrite] = [reads(boards), creates()];
  const read = (): Promise<void> => checkExchange(server, nextRead());
  const write = (): Promise<void> => checkExchange(server, nextWrite());
  const body = bodyOf(IMPORT, { input: { text, collectionName: 'Imported' } });

  const { result, waits: writeWaits } = await probeDuring(
    () => probeDuring(() => post(server, body), READ_EVERY_MS, read),
    WRITE_EVERY_MS,
    write,
  );
  const { result: response, waits: readWaits } = result;
  await checkImported(server, dataOf<{ importBoards: Imported }>(response).importBoards, puzzles);
  assert.equal(await countBoards(server), STORED_BEFORE + puzzles.length + writeWaits.length);
  await kill(server.child);
  return { ms: response.ms, readWaits, writeWaits };
}

async function checkImported(
  server: Server,
  { boardIds }: Imported,
  puzzles: Puzzle[],
): Promise<void> {
  assert.equal(boardIds.length, puzzles.length);
  const sample = listOf(100, (index) => Math.round((index * (puzzles.length - 1)) / 99));
  const query = 'query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Board { hash } } }';
  assert.deepEqual(await ask(server, query, { ids: sample.map((index) => boardIds[index]) }), {
    nodes: sample.map((index) => ({ hash: puzzles[index]!.hash })),
  });
}

export const run: Benchmark = async ({ quick }) => {
  const puzzles = listOf(quick ? 1_000 : 10_000, (index) => classicBoard(STORED_BEFORE + index));
  printHead(
    `Importing ${shown(puzzles.length)} classic boards into a collection`,
    ...['Text', 'Median s', ...VERDICT_COLUMNS, 'Reads beside it', 'Median ms', 'Slowest ms'],
    ...['Writes beside it', 'Median ms', 'Slowest ms of each round', ...VERDICT_COLUMNS],
  );
  const summary = (waits: number[]): number[] => [waits.length, median(waits), largest(waits)];
  for (const [name, write] of Object.entries(FORMATS)) {
    const text = write(puzzles);
    const rounds: Round[] = [];
    while (rounds.length < (quick ? 1 : 3)) rounds.push(await importOnce(puzzles, text));
    const seconds = median(rounds.map((round) => round.ms)) / 1_000;
    const slowestWrites = rounds.map((round) => largest(round.writeWaits));
    printRow(
      name,
      seconds,
      ...atMost(seconds, 10, ' s'),
      ...summary(rounds.flatMap((round) => round.readWaits)),
      ...summary(rounds.flatMap((round) => round.writeWaits)).slice(0, 2),
      slowestWrites.map((ms) => shown(ms)).join(', '),
      ...atMost(median(slowestWrites), 1_000, ' ms'),
    );
  }
};
