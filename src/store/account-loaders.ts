import { join } from '@prisma/client/runtime/client';
import { toLogin, type Login } from './accounts.js';
import { batched, rowLoader } from './batching.js';
import type { Database } from './database.js';
import { sessionCutoff, type Session } from './sessions.js';
import { sumUsage } from './usage.js';

interface TokenHolder {
  readonly secretHash: string;
  readonly ownerId: string;
  readonly disabledAt: unknown;
}

/** Who a request is, and what only an account's owner may see. Batched across all requests. */
export class AccountLoaders {
  constructor(private readonly database: Database) {}

  /** By its hash, as is a session. */
  readonly apiToken = rowLoader(
    // One statement, where Prisma would make two.
    (hashes) => this.database.prisma.$queryRaw<TokenHolder[]>`
      SELECT "secretHash", "ownerId", "disabledAt" FROM "ApiToken"
      JOIN "Account" ON "Account"."id" = "ownerId" WHERE "secretHash" IN (${join(hashes)})`,
    (row) => row.secretHash,
  );

  /** Disabling an account ends its sessions, so they need no such check. */
  readonly session = rowLoader<Session>(
    (hashes) =>
      this.database.prisma.session.findMany({
        where: { secretHash: { in: hashes }, lastUsedAt: { gte: sessionCutoff() } },
      }),
    (row) => row.secretHash,
  );

  readonly login = rowLoader<Login>(
    async (ids) =>
      (await this.database.prisma.account.findMany({ where: { id: { in: ids } } })).map(toLogin),
    (login) => login.id,
  );

  /** The sum is slow, so it is made once however many fields ask together. */
  readonly usedBytes = batched(async (ids: readonly string[]) => {
    const sums = new Map<string, number>();
    for (const id of new Set(ids)) sums.set(id, await sumUsage(this.database.prisma, id));
    return ids.map((id) => sums.get(id)!);
  }, Infinity);
}
