// Reads outside a transaction, batched across requests: a whole class asks for the same rows at once.
import { batched, groupLoader, rowLoader } from '../batching.js';
import type { Database } from '../database.js';
import { toChallenge } from './challenges.js';
import type { Attempt, Challenge, ChallengePuzzle } from './model.js';
import { toAttempt, toPlayer } from './players.js';

/** A player's attempts at one puzzle, or at all. */
interface AttemptsWanted {
  readonly playerId: string;
  readonly puzzle?: number;
}

export class ChallengeLoaders {
  constructor(private readonly database: Database) {}

  readonly byId = this.challengeBy('id');
  readonly byCode = this.challengeBy('code');

  private challengeBy(column: 'id' | 'code'): (key: string) => Promise<Challenge | undefined> {
    return rowLoader(
      async (keys) => {
        const where = { [column]: { in: keys } };
        return (await this.database.prisma.challenge.findMany({ where })).map(toChallenge);
      },
      (challenge) => challenge[column],
    );
  }

  /** In order. */
  readonly puzzlesOf: (challengeId: string) => Promise<ChallengePuzzle[]> = groupLoader(
    (ids) =>
      this.database.prisma.challengePuzzle.findMany({
        where: { challengeId: { in: ids } },
        orderBy: { number: 'asc' },
      }),
    ({ challengeId }) => challengeId,
  );

  readonly playerById = rowLoader(
    async (ids) =>
      (await this.database.prisma.player.findMany({ where: { id: { in: ids } } })).map(toPlayer),
    ({ id }) => id,
  );

  readonly playerByHash = rowLoader(
    async (hashes) => {
      const rows = await this.database.prisma.player.findMany({
        where: { secretHash: { in: hashes } },
      });
      return rows.map((row) => ({ secretHash: row.secretHash, player: toPlayer(row) }));
    },
    ({ secretHash }) => secretHash,
  );

  /** Oldest first. */
  readonly attempts = batched(async (wanted: readonly AttemptsWanted[]): Promise<Attempt[][]> => {
    const rows = await this.database.prisma.attempt.findMany({
      where: { OR: [...wanted] },
      orderBy: { number: 'asc' },
    });
    const byPlayer = new Map(wanted.map(({ playerId }): [string, Attempt[]] => [playerId, []]));
    for (const row of rows) byPlayer.get(row.playerId)!.push(toAttempt(row));
    return wanted.map(({ playerId, puzzle }) =>
      byPlayer
        .get(playerId)!
        .filter((attempt) => puzzle === undefined || attempt.puzzle === puzzle),
    );
  });
}
