// Requests a second, beside other servers. Each has its own copy of one database.
import { copyFileSync } from 'node:fs';
import { randomBoard } from './data/boards.js';
import { creates, reads, solves } from './data/operations.js';
import { seedDatabase } from './data/seed.js';
import type { Benchmark, Options } from './harness/benchmark.js';
import { runLoad, type Exchange, type LoadResult } from './harness/load.js';
import {
  atLeast,
  printHead,
  printRow,
  ratioWithRange,
  shown,
  VERDICT_COLUMNS,
} from './harness/report.js';
import { interleave } from './harness/rounds.js';
import { newDatabasePath, startLadderboard, type Server } from './harness/server.js';
import { largest, median } from './harness/statistics.js';
import { installPeers, startPeer } from './throughput/peers.js';

const STORED_BOARDS = 10_000;

interface Contender {
  readonly name: string;
  readonly server: Server;
  readonly next: () => Exchange;
  readonly token?: string;
  readonly cookie?: string;
}

interface Comparison {
  readonly work: string;
  readonly connections: number;
  readonly rows: readonly { ours: Contender; beside: Contender; target: number }[];
}

async function sessionCookie({ url }: Server, token: string): Promise<string> {
  const query = 'mutation ($token: String) { signIn(input: { token: $token }) { __typename } }';
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables: { token } }),
  });
  return response.headers.getSetCookie()[0]!.split(';')[0]!;
}

async function prepareComparisons(): Promise<Comparison[]> {
  installPeers();
  const { database, boards, token } = await seedDatabase(STORED_BOARDS);
  const copy = (): string => {
    const path = newDatabasePath();
    copyFileSync(database, path);
    return path;
  };
  const fixed = reads(boards)();
  // The rate limit does its counting, but is never reached.
  const settings = { AUTH: 'accounts', RATE_LIMIT: String(10 ** 15) };
  const [local, accounts, express, mercurius, http] = await Promise.all([
    startLadderboard({ database: copy() }),
    startLadderboard({ database: copy(), settings }),
    startPeer('express', { DATABASE_PATH: copy() }),
    startPeer('mercurius', { DATABASE_PATH: copy() }),
    startPeer('fixed-reply', { REPLY: fixed.reply }),
  ]);

  const besideExpress = (requests: () => Contender['next'], target: number) => ({
    ours: { name: '`AUTH=local`', server: local, next: requests() },
    beside: { name: 'Apollo on Express', server: express, next: requests() },
    target,
  });
  const reading = besideExpress(() => reads(boards), 8);
  const { ours } = reading;
  const compiled = { name: 'Mercurius with graphql-jit', server: mercurius, next: reads(boards) };
  const ceiling = { name: '`node:http`, a fixed reply', server: http, next: () => fixed };
  const bearer = { name: 'With a token', server: accounts, next: reads(boards), token };
  const cookie = await sessionCookie(accounts, token);
  const session = { name: 'With a session', server: accounts, next: reads(boards), cookie };
  const freshGrids = (): Contender['next'] => solves((seed) => randomBoard(20, 40, seed));
  return [
    {
      work: 'Read a board',
      connections: 32,
      rows: [
        reading,
        { ours, beside: compiled, target: 3 },
        { ours, beside: ceiling, target: 0.25 },
        { ours: bearer, beside: ours, target: 0.75 },
        { ours: session, beside: ours, target: 0.75 },
      ],
    },
    { work: 'Read a board', connections: 1, rows: [{ ...reading, target: 1 }] },
    { work: 'Solve a new 20 × 20 grid', connections: 32, rows: [besideExpress(freshGrids, 2)] },
    { work: 'Create a board', connections: 32, rows: [besideExpress(creates, 1)] },
  ];
}

async function compare({ work, connections, rows }: Comparison, { quick }: Options): Promise<void> {
  const contenders = [...new Set(rows.flatMap(({ ours, beside }) => [ours, beside]))];
  const warm = new Set<Contender>();
  const results = await interleave(quick ? 1 : 9, contenders, (contender) => {
    // V8 takes several seconds to finish optimising a server.
    const seconds = (warm.has(contender) ? 2 : 8) / (quick ? 4 : 1);
    warm.add(contender);
    return runLoad(contender.server, { ...contender, connections, seconds });
  });
  const figures = (contender: Contender, figure: keyof LoadResult): number[] =>
    results[contenders.indexOf(contender)]!.map((result) => result[figure]);

  for (const { ours, beside, target } of rows) {
    const [ourRates, theirRates] = [figures(ours, 'perSecond'), figures(beside, 'perSecond')];
    const ratio = median(ourRates) / median(theirRates);
    const generatorLoad = largest(
      [ours, beside].map((side) => median(figures(side, 'generatorLoad'))),
    );
    printRow(
      ...[work, connections, ours.name, median(ourRates), beside.name, median(theirRates)],
      ratioWithRange(ourRates, theirRates),
      `${Math.round(100 * generatorLoad)}%`,
      ...atLeast(ratio, target, '×'),
    );
  }
}

export const run: Benchmark = async (options) => {
  const comparisons = await prepareComparisons();
  printHead(
    `Median requests a second, with ${shown(STORED_BOARDS)} boards stored`,
    ...['Work', 'Connections', 'Ladderboard', 'Rate', 'Beside', 'Rate', 'Ratio (range of rounds)'],
    "Generator's use of a core",
    ...VERDICT_COLUMNS,
  );
  for (const comparison of comparisons) await compare(comparison, options);
};
