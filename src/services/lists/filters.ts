// Filters as SQL conditions on the row `item`. Users' text reaches the database only as parameters.
import { join, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { checkLimit } from '../../common/refusal.js';
import type { Narrowing } from '../access.js';
import { isId } from '../ids.js';
import { foldQuery, TEXT_LIMITS } from '../text.js';

export interface CollectionFilter extends Narrowing {
  readonly search?: string | null;
}

export interface BoardFilter extends CollectionFilter {
  readonly tags?: readonly string[] | null;
  readonly hash?: string | null;
  readonly solvable?: boolean | null;
  readonly minMoves?: number | null;
  readonly maxMoves?: number | null;
}

const NOTHING = sql`FALSE`;

const allOf = (conditions: (Sql | false)[]): Sql =>
  join([sql`TRUE`, ...conditions.filter((condition) => condition !== false)], ' AND ');

function whenFolded(text: string, condition: (folded: string) => Sql): Sql {
  const folded = foldQuery(text.trim());
  return folded === undefined ? NOTHING : condition(folded);
}

export function collectionConditions({ search, ownerId, visibility }: CollectionFilter): Sql {
  return allOf([
    search != null && whenFolded(search, (part) => sql`item."nameKey" LIKE ${`%${part}%`}`),
    ownerId != null && (isId('account', ownerId) ? sql`item."ownerId" = ${ownerId}` : NOTHING),
    visibility != null && sql`item."visibility" = ${visibility}`,
  ]);
}

export function boardConditions(filter: BoardFilter): Sql {
  const { hash, solvable, minMoves, maxMoves } = filter;
  const tags = filter.tags ?? [];
  checkLimit('The number of tags', tags.length, TEXT_LIMITS.tags);
  return allOf([
    collectionConditions(filter),
    ...tags.map((tag) =>
      whenFolded(
        tag,
        (key) => sql`item."id" IN (SELECT "boardId" FROM "BoardTag" WHERE "tagKey" = ${key})`,
      ),
    ),
    hash != null &&
      (/^[0-9a-f]{64}$/.test(hash)
        ? sql`item."id" IN (SELECT "id" FROM "Board" WHERE "hash" = ${hash})`
        : NOTHING),
    solvable === false && sql`item."moves" = -1`,
    // An unsolvable board has no number of moves, so no bound on them admits it.
    (solvable === true || minMoves != null || maxMoves != null) &&
      sql`item."moves" >= ${Math.max(0, minMoves ?? 0)}`,
    maxMoves != null && sql`item."moves" <= ${maxMoves}`,
  ]);
}
