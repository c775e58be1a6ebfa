// A challenge in progress. As in the app, each player and the teacher follow it on a socket.
import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { createClient, type Client } from 'graphql-ws';
import { WebSocket } from 'ws';
import { solve } from '../../dist/engine/search/search.js';
import { classicBoard } from '../data/boards.js';
import { newChallenge } from '../data/challenge.js';
import { listOf } from '../harness/rounds.js';
import { Person } from './crowd.js';
import type { Account } from './stock.js';
import type { Site } from './site.js';

const JOIN =
  'mutation ($input: JoinChallengeInput!) { joinChallenge(input: $input) { playerToken } }';
const SUBMIT = `mutation ($input: SubmitAttemptInput!) {
  submitAttempt(input: $input) { attempt { puzzle optimal } }
}`;
const PLAYING = `subscription ($code: String!, $playerToken: String) {
  challengeChanged(code: $code, playerToken: $playerToken) { player { attempts { puzzle optimal } } }
}`;
const MARKS = `subscription ($code: String!) {
  challengeChanged(code: $code) { standings(first: 100) { nodes { name attempts { puzzle optimal } } } }
}`;

const PUZZLES = listOf(20, classicBoard);
const SHORTEST_GAMES = PUZZLES.map((puzzle) => [...solve(puzzle).rolls]);
const MAX_CATCH_UP_MS = 60_000;

interface Attempt {
  readonly puzzle: number;
  readonly optimal: boolean;
}

interface Pupil {
  readonly name: string;
  readonly attempts: Attempt[];
}

export class Lesson {
  readonly players: Person[] = [];
  /** From sending an attempt until its player's socket shows it, in milliseconds. */
  readonly echoes: number[] = [];
  private readonly sockets: Client[] = [];
  private readonly faults: unknown[] = [];
  private readonly sent = new Map<string, Attempt[]>();
  private readonly echoed = new Map<string, Attempt[]>();
  private standings: Pupil[] = [];

  private constructor(
    private readonly site: Site,
    private readonly code: string,
  ) {}

  static async begin(site: Site, teacher: Account, players: number): Promise<Lesson> {
    const { code } = await newChallenge(site.nextServer(teacher.token), PUZZLES);
    const lesson = new Lesson(site, code);
    await Promise.all(listOf(players, (place) => lesson.join(`Player ${place}`)));
    await lesson.follow<{ standings: { nodes: Pupil[] } }>(MARKS, teacher, ({ standings }) => {
      lesson.standings = standings.nodes;
    });
    return lesson;
  }

  /** Fails unless every socket comes to show exactly what was handed in. */
  async end(): Promise<void> {
    const isShown = (): boolean =>
      isDeepStrictEqual(this.echoed, this.sent) &&
      this.standings.length === Math.min(100, this.sent.size) &&
      this.standings.every(({ name, attempts }) =>
        isDeepStrictEqual(attempts, this.sent.get(name)),
      );
    const deadline = performance.now() + MAX_CATCH_UP_MS;
    while (!isShown() && this.faults.length === 0 && performance.now() < deadline) await sleep(50);
    await Promise.all(this.sockets.map(async (socket) => socket.dispose()));
    assert.deepEqual(this.faults, []);
    assert(isShown(), 'A socket does not show what was handed in.');
  }

  private async join(name: string): Promise<void> {
    const joined = await this.site.ask<{ joinChallenge: { playerToken: string } }>(
      undefined,
      JOIN,
      { input: { code: this.code, name } },
    );
    const { playerToken } = joined.joinChallenge;
    const sent: Attempt[] = [];
    const unechoedSince: number[] = [];
    this.sent.set(name, sent);
    await this.follow<{ player: Pupil }>(PLAYING, { playerToken }, ({ player: { attempts } }) => {
      const fresh = attempts.length - (this.echoed.get(name)?.length ?? 0);
      this.echoes.push(...unechoedSince.splice(0, fresh).map((at) => performance.now() - at));
      this.echoed.set(name, attempts);
    });
    this.players.push(
      new Person(async (turn) => {
        const attempt = { puzzle: turn + 1, optimal: turn % 2 === 0 };
        const rolls = attempt.optimal ? SHORTEST_GAMES[turn] : [1];
        sent.push(attempt);
        unechoedSince.push(performance.now());
        const input = { playerToken, puzzle: attempt.puzzle, rolls };
        assert.deepEqual(await this.site.ask(undefined, SUBMIT, { input }), {
          submitAttempt: { attempt },
        });
      }),
    );
  }

  /** Resolves at the first message. */
  private follow<Challenge>(
    query: string,
    { token, playerToken }: { token?: string; playerToken?: string },
    onChange: (challenge: Challenge) => void,
  ): Promise<void> {
    const socket = createClient({
      url: `${this.site.nextServer().url.replace('http', 'ws')}/graphql`,
      connectionParams: { authorization: token && `Bearer ${token}` },
      webSocketImpl: WebSocket,
      retryAttempts: 0,
    });
    this.sockets.push(socket);
    return new Promise((resolve) => {
      const error = (fault: unknown): void => {
        this.faults.push(fault);
        resolve();
      };
      socket.subscribe<{ challengeChanged: Challenge }>(
        { query, variables: { code: this.code, playerToken } },
        {
          next: ({ data, errors }) =>
            resolve(errors ? error(errors) : onChange(data!.challengeChanged)),
          error,
          complete: resolve,
        },
      );
    });
  }
}
