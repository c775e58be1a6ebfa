// A class behind one address, under the default limits, and the same class while its server is killed.
import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { solve } from '../dist/engine/search/search.js';
import { classicBoard } from './data/boards.js';
import { newChallenge } from './data/challenge.js';
import { seedDatabase } from './data/seed.js';
import type { Benchmark } from './harness/benchmark.js';
import { kill } from './harness/cleanup.js';
import { ask } from './harness/client.js';
import { probeDuring } from './harness/probe.js';
import { atMost, printHead, printRow, VERDICT_COLUMNS } from './harness/report.js';
import { listOf, millisecondsOf } from './harness/rounds.js';
import { startLadderboard, type Server } from './harness/server.js';
import { quantile } from './harness/statistics.js';

const SETTINGS = { AUTH: 'accounts' };
const PUZZLES = listOf(10, classicBoard);
/** A shortest game for each odd puzzle, and an unfinished one for the rest. */
const GAMES = PUZZLES.map((puzzle, at) => (at % 2 === 0 ? [...solve(puzzle).rolls] : [1, 1]));

const LOAD = `query ($code: String!, $playerToken: String) {
  challenge(code: $code, playerToken: $playerToken) {
    name closesAt maxAttempts
    puzzles { number name rows columns jumps { from to } rules { dice faces overshoot start } solution { moves } }
    player { solved attempts { puzzle rolls optimal } }
  }
}`;
const JOIN =
  'mutation ($input: JoinChallengeInput!) { joinChallenge(input: $input) { playerToken } }';
const SUBMIT = `mutation ($input: SubmitAttemptInput!) {
  submitAttempt(input: $input) { attempt { optimal firstMistake } puzzle { solution { moves path { roll to } } } }
}`;

interface Loaded {
  readonly challenge: { player: { attempts: { puzzle: number; rolls: number[] }[] } };
}

class Player {
  /** How many of their attempts the server has acknowledged. */
  handedIn = 0;

  private constructor(
    private readonly code: string,
    private readonly playerToken: string,
  ) {}

  static async join(server: Server, code: string, name: string): Promise<Player> {
    const joined = await ask<{ joinChallenge: { playerToken: string } }>(server, JOIN, {
      input: { code, name },
    });
    return new Player(code, joined.joinChallenge.playerToken);
  }

  /** Begins with the attempt whose reply did not come, which the server may or may not have stored. */
  async handInTheRest(server: Server): Promise<void> {
    for (; this.handedIn < GAMES.length; this.handedIn++) {
      const puzzle = this.handedIn + 1;
      const input = {
        playerToken: this.playerToken,
        puzzle,
        rolls: GAMES[this.handedIn],
        key: `try ${puzzle}`,
      };
      await ask(server, SUBMIT, { input });
    }
  }

  async storedGames(server: Server): Promise<number[][]> {
    const { challenge } = await ask<Loaded>(server, LOAD, {
      code: this.code,
      playerToken: this.playerToken,
    });
    return challenge.player.attempts.map(({ rolls }) => rolls);
  }
}

async function newClass(): Promise<{ database: string; server: Server; code: string }> {
  const { database, token } = await seedDatabase(0);
  const server = await startLadderboard({ database, settings: SETTINGS });
  return { database, server, code: (await newChallenge({ ...server, token }, PUZZLES)).code };
}

async function playAtOnce(count: number): Promise<void> {
  const { server, code } = await newClass();
  const play = async (name: string): Promise<void> => {
    const player = await Player.join(server, code, name);
    assert.deepEqual(await player.storedGames(server), []);
    await player.handInTheRest(server);
    assert.deepEqual(await player.storedGames(server), GAMES);
  };
  let outcomes: PromiseSettledResult<void>[] = [];
  const everyone = async (): Promise<void> => {
    outcomes = await Promise.allSettled(listOf(count, (at) => play(`Player ${at}`)));
  };
  const { result: ms, waits } = await probeDuring(
    () => millisecondsOf(everyone),
    100,
    () => ask(server, '{ __typename }'),
  );
  const refused = outcomes.filter((outcome) => outcome.status === 'rejected');
  if (refused[0]) console.error(refused[0].reason);
  printHead(
    'Players at one address join, load, hand in 10 puzzles and load again',
    'Players',
    'Seconds',
    'Small query p99 ms',
    'Players refused',
    ...VERDICT_COLUMNS,
  );
  printRow(
    count,
    ms / 1_000,
    quantile(waits, 0.99),
    refused.length,
    ...atMost(refused.length, 0, ''),
  );
  await kill(server.child);
}

async function playThroughKills(count: number, kills: number): Promise<void> {
  const { database, code, ...first } = await newClass();
  let { server } = first;
  const players = await Promise.all(
    listOf(count, (at) => Player.join(server, code, `Player ${at}`)),
  );
  const acknowledged = (): number => players.reduce((sum, { handedIn }) => sum + handedIn, 0);
  let lost = 0;
  for (let round = 1; round <= kills; round++) {
    let isOver = false;
    const playing = Promise.allSettled(
      players.map((player) => player.handInTheRest(server)),
    ).finally(() => (isOver = true));
    while (!isOver && acknowledged() < (round * count * GAMES.length) / (kills + 1)) await sleep(5);
    await kill(server.child);
    await playing;
    server = await startLadderboard({ database, settings: SETTINGS });
    const stored = await Promise.all(players.map((player) => player.storedGames(server)));
    lost += players.filter(({ handedIn }, at) => stored[at]!.length < handedIn).length;
  }
  await Promise.all(players.map((player) => player.handInTheRest(server)));
  for (const player of players)
    assert.deepEqual(
      await player.storedGames(server),
      GAMES,
      'An attempt is missing, or counted twice.',
    );
  printHead(
    'The same, with `kill -9` while attempts arrive',
    'Players',
    'Kills',
    'Attempts acknowledged',
    'Lost',
    ...VERDICT_COLUMNS,
  );
  printRow(count, kills, acknowledged(), lost, ...atMost(lost, 0, ''));
  await kill(server.child);
}

export const run: Benchmark = async ({ quick }) => {
  await playAtOnce(quick ? 20 : 200);
  await playThroughKills(quick ? 10 : 100, quick ? 1 : 5);
};
