// The lists of all the boards, and all the collections, that a caller can see. They are written in
// SQL because Prisma cannot compare (key, id) pairs, which is what keeps a deep page fast.
import { join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { visibleAudiences, type Board, type Collection } from '../access.js';
import { findBoard } from '../boards/find.js';
import type { Caller } from '../caller.js';
import { findCollection } from '../collections/collections.js';
import { decodeCursor, type Cursor } from './cursor.js';
import {
  boardConditions,
  collectionConditions,
  type BoardFilter,
  type CollectionFilter,
} from './filters.js';
import { LISTED, loadPage, pageSize, type Listed, type Listing, type PageRequest } from './page.js';
import { countTogether, scan } from './scan.js';

interface Order {
  readonly column: 'id' | 'nameKey' | 'moves';
  readonly direction: 'ASC' | 'DESC';
}

const ORDERS = {
  NEWEST: { column: 'id', direction: 'DESC' },
  OLDEST: { column: 'id', direction: 'ASC' },
  NAME: { column: 'nameKey', direction: 'ASC' },
  FEWEST_MOVES: { column: 'moves', direction: 'ASC' },
  MOST_MOVES: { column: 'moves', direction: 'DESC' },
} as const satisfies Record<string, Order>;

export type BoardOrder = keyof typeof ORDERS;
export const BOARD_ORDERS = Object.keys(ORDERS) as BoardOrder[];

export function listBoards(
  caller: Caller,
  request: PageRequest & {
    readonly filter?: BoardFilter | null;
    readonly orderBy?: BoardOrder | null;
  },
): Listing<Board> {
  const filter = request.filter ?? {};
  const source = { table: 'Board', filter, conditions: boardConditions(filter) } as const;
  return list(caller, source, request.orderBy ?? 'NEWEST', request, (id) => findBoard(caller, id));
}

/** Newest first. */
export function listCollections(
  caller: Caller,
  request: PageRequest & { readonly filter?: CollectionFilter | null },
): Listing<Collection> {
  const filter = request.filter ?? {};
  const source = { table: 'Collection', filter, conditions: collectionConditions(filter) } as const;
  return list(caller, source, 'NEWEST', request, (id) => findCollection(caller, id));
}

interface Source {
  readonly table: 'Board' | 'Collection';
  readonly filter: BoardFilter;
  readonly conditions: Sql;
}

function list<Item>(
  caller: Caller,
  { table, filter, conditions }: Source,
  orderName: BoardOrder,
  request: PageRequest,
  load: (id: string) => Promise<Item | null>,
): Listing<Item> {
  const order = ORDERS[orderName];
  const scope = `${table}:${orderName}`;
  const size = pageSize(request);
  const after = decodeCursor(request.after, scope, order.column === 'moves' ? 'number' : 'string');
  const matching = sql`FROM ${raw(`"${table}"`)} item WHERE ${conditions}`;
  const audiences = visibleAudiences(caller, filter);

  // Each part reads one short run of one index; only their few rows are merged and sorted.
  const listed = (): Promise<Listed[]> => {
    const key = raw(`item."${order.column}"`);
    const direction = raw(order.direction);
    const parts = runsAfter(order, after).flatMap((run, rank) =>
      audiences.map(
        (audience) => sql`SELECT * FROM (
          SELECT ${LISTED}, ${key} AS "key", ${raw(String(rank))} AS "rank" ${matching} AND ${audience} AND ${run}
          ORDER BY ${key} ${direction}, item."id" ${direction} LIMIT ${size + 1}) part`,
      ),
    );
    const merged = sql`${join(parts, ' UNION ')} ORDER BY "rank", "key" ${direction}, "id" ${direction}`;
    return scan<Listed>(caller, sql`${merged} LIMIT ${size + 1}`);
  };
  // IS TRUE hides the audiences' indexes from SQLite, which would prefer them to a narrower one.
  const narrowed = filter.hash != null || (filter.tags?.length ?? 0) > 0;
  const anyAudience = sql`(${join(audiences, ' OR ')}) ${raw(narrowed ? 'IS TRUE' : '')}`;
  return {
    page: loadPage(caller, { scope, size, after, listed }, load),
    count: () => countTogether(caller, sql`${matching} AND ${anyAudience}`),
  };
}

/** The stretches of an index that follow a cursor, in the order that they are listed. */
function runsAfter({ column, direction }: Order, after?: Cursor): Sql[] {
  const beyond = raw(direction === 'ASC' ? '>' : '<');
  const pastId = after && sql`item."id" ${beyond} ${after.id}`;
  if (column === 'id') return [pastId ?? sql`TRUE`];

  const pastKey =
    after && sql`(${raw(`item."${column}"`)}, item."id") ${beyond} (${after.key}, ${after.id})`;
  if (column === 'nameKey' || direction === 'DESC') return [pastKey ?? sql`TRUE`];
  // An unsolvable board's -1 comes first in the index, but last in the list.
  const unsolvable = sql`item."moves" = -1`;
  if (after?.key === -1) return [sql`${unsolvable} AND ${pastId}`];
  return [pastKey ?? sql`item."moves" >= 0`, unsolvable];
}
