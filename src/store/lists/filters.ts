// Filters as SQL conditions on the row `item`. Users' text reaches the database only as parameters.
import { join, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { foldQuery } from '../fold-text.js';
import { isId } from '../ids.js';
import type { Visibility } from '../model.js';

export interface CollectionFilter {
  readonly search?: string | null;
  readonly ownerId?: string | null;
  readonly visibility?: Visibility | null;
}

export interface BoardFilter extends CollectionFilter {
  readonly tags?: readonly string[] | null;
  readonly hash?: string | null;
  readonly solvable?: boolean | null;
  readonly minMoves?: number | null;
  readonly maxMoves?: number | null;
}

const NOTHING = sql`FALSE`;

function whenFolded(text: string, condition: (folded: string) => Sql): Sql {
  const folded = foldQuery(text.trim());
  return folded === undefined ? NOTHING : condition(folded);
}

/**
 * Among all boards, the first tag or the hash picks out the few rows to look at. Each such pick is
 * a table in memory, so a collection's boards, which are few already, are only tested.
 */
export function conditionsOf(filter: BoardFilter, among: 'all' | 'members'): Sql {
  const { search, ownerId, visibility, hash, solvable, minMoves, maxMoves } = filter;
  const tagged = (tag: string, index: number): Sql =>
    whenFolded(tag, (key) =>
      among === 'all' && index === 0
        ? sql`item."id" IN (SELECT "boardId" FROM "BoardTag" WHERE "tagKey" = ${key})`
        : sql`EXISTS (SELECT 1 FROM "BoardTag" WHERE "tagKey" = ${key} AND "boardId" = item."id")`,
    );
  const hashed =
    among === 'all'
      ? sql`item."id" IN (SELECT "id" FROM "Board" WHERE "hash" = ${hash})`
      : sql`item."hash" = ${hash}`;
  const conditions = [
    search != null && whenFolded(search, (part) => sql`item."nameKey" LIKE ${`%${part}%`}`),
    ownerId != null && (isId('account', ownerId) ? sql`item."ownerId" = ${ownerId}` : NOTHING),
    visibility != null && sql`item."visibility" = ${visibility}`,
    ...(filter.tags ?? []).map(tagged),
    hash != null && (/^[0-9a-f]{64}$/.test(hash) ? hashed : NOTHING),
    solvable === false && sql`item."moves" = -1`,
    // An unsolvable board has no number of moves, so no bound on them admits it.
    (solvable === true || minMoves != null || maxMoves != null) &&
      sql`item."moves" >= ${Math.max(0, minMoves ?? 0)}`,
    maxMoves != null && sql`item."moves" <= ${maxMoves}`,
  ];
  return join([sql`TRUE`, ...conditions.filter((condition) => condition !== false)], ' AND ');
}
