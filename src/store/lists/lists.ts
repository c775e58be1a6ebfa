// What each list is. They are SQL because Prisma cannot compare (key, id) pairs, which is what keeps
// a deep page fast.
import { join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { spreadMarkOf } from '../entries.js';
import type { Collection } from '../model.js';
import type { Cursor } from './cursor.js';
import { conditionsOf, type BoardFilter } from './filters.js';

export interface List {
  /** Names the list and its order. A cursor is good for no other. */
  readonly scope: string;
  /** From FROM on, naming the listed row `item`. */
  readonly matching: Sql;
  /** A row shows if it meets any of these. They are kept apart so that each can use its own index. */
  readonly audiences: readonly Sql[];
  readonly key: Sql;
  readonly keyType: 'string' | 'number';
  readonly direction: 'ASC' | 'DESC';
  /** The stretches of an index that follow a cursor, in the order that they are listed. */
  readonly runsAfter: (cursor?: Cursor) => Sql[];
  /** Whether `matching` has an index that narrows it more than the audiences' do. */
  readonly isNarrow: boolean;
  /** Whether it is one collection's, of which an operation may ask for hundreds at once. */
  readonly isMembers: boolean;
}

const ORDERS = {
  NEWEST: { column: 'id', direction: 'DESC' },
  OLDEST: { column: 'id', direction: 'ASC' },
  NAME: { column: 'nameKey', direction: 'ASC' },
  FEWEST_MOVES: { column: 'moves', direction: 'ASC' },
  MOST_MOVES: { column: 'moves', direction: 'DESC' },
} as const;

export type BoardOrder = keyof typeof ORDERS;
export const BOARD_ORDERS = Object.keys(ORDERS) as BoardOrder[];

const PUBLIC = sql`item."visibility" = 'PUBLIC'`;
const ANY = sql`TRUE`;

/** Here and below, a list holds public things, and the private ones of the account `privateOf`. */
export function listOfAll(
  table: 'Board' | 'Collection',
  privateOf: string | null,
  filter: BoardFilter,
  order: BoardOrder,
): List {
  const { column, direction } = ORDERS[order];
  return {
    scope: `${table}:${order}`,
    matching: sql`FROM ${raw(`"${table}"`)} item WHERE ${conditionsOf(filter, 'all')}`,
    audiences: audiencesOf(privateOf, filter),
    key: raw(`item."${column}"`),
    keyType: column === 'moves' ? 'number' : 'string',
    direction,
    runsAfter: (cursor) => runsInOrder(order, cursor),
    isNarrow: filter.hash != null || (filter.tags?.length ?? 0) > 0,
    isMembers: false,
  };
}

/** Leaves out an audience that the filter makes needless. */
function audiencesOf(privateOf: string | null, { ownerId, visibility }: BoardFilter): Sql[] {
  if (privateOf === null) return [visibility === 'PRIVATE' ? sql`FALSE` : PUBLIC];
  const own = sql`item."ownerId" = ${privateOf}`;
  if (ownerId === privateOf || visibility === 'PRIVATE') return [own];
  return ownerId != null || visibility === 'PUBLIC' ? [PUBLIC] : [own, PUBLIC];
}

function runsInOrder(order: BoardOrder, after?: Cursor): Sql[] {
  const { column, direction } = ORDERS[order];
  const beyond = raw(direction === 'ASC' ? '>' : '<');
  const pastId = after && sql`item."id" ${beyond} ${after.id}`;
  if (column === 'id') return [pastId ?? ANY];

  const pastKey =
    after && sql`(${raw(`item."${column}"`)}, item."id") ${beyond} (${after.key}, ${after.id})`;
  if (order !== 'FEWEST_MOVES') return [pastKey ?? ANY];
  // An unsolvable board's -1 comes first in the index, but last in the list.
  const unsolvable = sql`item."moves" = -1`;
  if (after?.key === -1) return [sql`${unsolvable} AND ${pastId}`];
  return [pastKey ?? sql`item."moves" >= 0`, unsolvable];
}

export function listOfMembers(
  { id }: Collection,
  privateOf: string | null,
  filter: BoardFilter & { readonly boardId?: string } = {},
): List {
  const only = filter.boardId === undefined ? ANY : sql`entry."boardId" = ${filter.boardId}`;
  return {
    scope: id,
    // CROSS JOIN makes SQLite start from the entries, which are few and in order.
    matching: sql`FROM "CollectionEntry" entry CROSS JOIN "Board" item
      WHERE entry."collectionId" = ${id} AND item."id" = entry."boardId" AND ${only}
      AND ${conditionsOf(filter, 'members')}`,
    audiences: [sql`(${join(audiencesOf(privateOf, {}), ' OR ')})`],
    key: sql`entry."position"`,
    keyType: 'string',
    direction: 'ASC',
    runsAfter: (cursor) => [cursor ? sql`entry."position" > ${placeOf(id, cursor)}` : ANY],
    isNarrow: true,
    isMembers: true,
  };
}

/** If the positions have been made anew since, a cursor goes on from its board, or else from the start. */
function placeOf(collectionId: string, { key, id }: Cursor): Sql {
  const mark = spreadMarkOf(String(key));
  const entries = sql`SELECT "position" FROM "CollectionEntry" WHERE "collectionId" = ${collectionId}`;
  return sql`(CASE WHEN EXISTS (${entries} AND "position" > ${mark} AND "position" < ${`${mark}~`})
    THEN ${key} ELSE COALESCE((${entries} AND "boardId" = ${id}), '') END)`;
}
