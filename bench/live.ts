// How soon a change reaches a full challenge's players, who share one address, and what others feel of it.
import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, type Client } from 'graphql-ws';
import { WebSocket } from 'ws';
import { chunksOf } from '../dist/store/batching.js';
import { classicBoard } from './data/boards.js';
import { newChallenge } from './data/challenge.js';
import { seedDatabase } from './data/seed.js';
import type { Benchmark } from './harness/benchmark.js';
import { ask } from './harness/client.js';
import { probeDuring } from './harness/probe.js';
import {
  atMost,
  NO_TARGET,
  printHead,
  printRow,
  shown,
  VERDICT_COLUMNS,
} from './harness/report.js';
import { listOf, millisecondsOf } from './harness/rounds.js';
import { memoryOf, startLadderboard, type Server } from './harness/server.js';
import { largest, quantile } from './harness/statistics.js';

const JOIN =
  'mutation ($input: JoinChallengeInput!) { joinChallenge(input: $input) { playerToken } }';
const RENAME =
  'mutation ($input: UpdateChallengeInput!) { updateChallenge(input: $input) { __typename } }';
const FOLLOW = `subscription ($code: String!, $playerToken: String) {
  challengeChanged(code: $code, playerToken: $playerToken) { name closesAt player { solved } puzzles { number } } }`;
/** With six in a minute, the one address would use up its rate limit. */
const CHANGES = listOf(4, (index) => `Name ${index}`);
const SMALL_QUERY_EVERY_MS = 10;

interface Followed {
  readonly challengeChanged: { readonly name: string };
}

interface Player {
  readonly client: Client;
  /** The challenge's name in the next message. */
  readonly nextName: () => Promise<string>;
}

/** Players join by `joinVia`, so that 2,000 joins in seconds leave the measured server's rate limit whole. */
async function newPlayer(
  joinVia: Server,
  server: Server,
  code: string,
  name: string,
): Promise<Player> {
  const joined = await ask<{ joinChallenge: object }>(joinVia, JOIN, { input: { code, name } });
  const url = `${server.url.replace('http', 'ws')}/graphql`;
  const client = createClient({ url, webSocketImpl: WebSocket, retryAttempts: 0 });
  const messages = client.iterate<Followed>({
    query: FOLLOW,
    variables: { code, ...joined.joinChallenge },
  });
  const nextName = async (): Promise<string> => {
    const message = await messages.next();
    assert(!message.done && message.value.data, JSON.stringify(message));
    return message.value.data.challengeChanged.name;
  };
  await nextName();
  return { client, nextName };
}

export const run: Benchmark = async ({ quick }) => {
  const { database, boards, token } = await seedDatabase(1);
  const server = await startLadderboard({ database, settings: { AUTH: 'accounts' } });
  const other = await startLadderboard({
    database,
    settings: { AUTH: 'accounts', RATE_LIMIT: '0' },
  });
  const boardId = boards[0]!.id;
  const { id, code } = await newChallenge({ ...other, token }, listOf(10, classicBoard));

  const players: Player[] = [];
  for (const names of chunksOf(
    listOf(quick ? 200 : 2_000, (index) => `Player ${index}`),
    50,
  )) {
    players.push(...(await Promise.all(names.map((name) => newPlayer(other, server, code, name)))));
  }

  async function renameAndWait(name: string): Promise<void> {
    await ask({ ...other, token }, RENAME, { input: { id, name } });
    const seen = await Promise.all(players.map((player) => player.nextName()));
    assert.deepEqual(new Set(seen), new Set([name]));
  }
  async function renameOften(): Promise<number[]> {
    const delays: number[] = [];
    for (const name of CHANGES) {
      delays.push(await millisecondsOf(() => renameAndWait(name)));
      await sleep(1_000);
    }
    return delays;
  }
  const smallQuery = async (): Promise<void> => {
    const data = await ask({ ...server, token }, 'query ($id: ID!) { board(id: $id) { id } }', {
      id: boardId,
    });
    assert.deepEqual(data, { board: { id: boardId } });
  };
  for (let warmUp = 0; warmUp < 50; warmUp++) await smallQuery();
  const { result: delays, waits } = await probeDuring(
    renameOften,
    SMALL_QUERY_EVERY_MS,
    smallQuery,
  );

  const title = `${shown(players.length)} players with a subscription each, and ${CHANGES.length} changes through another server`;
  printHead(title, 'What', 'Figure', ...VERDICT_COLUMNS);
  const [slowest, p99] = [largest(delays), quantile(waits, 0.99)];
  printRow(
    'Until the last player has seen a change, ms',
    slowest,
    ...atMost(slowest, 2_000, ' ms'),
  );
  printRow('p99 of small queries meanwhile, ms', p99, ...atMost(p99, 50, ' ms'));
  printRow('Peak memory, MB', memoryOf(server).peakMb, ...NO_TARGET);
  await Promise.all(players.map(async ({ client }) => client.dispose()));
};
