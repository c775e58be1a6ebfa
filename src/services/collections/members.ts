// Reading the boards of a collection. A page of collections takes one statement for each kind of read.
import { sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { ifVisibleMember, owns, visibleMembers, type Board, type Collection } from '../access.js';
import type { Caller } from '../caller.js';
import { isId } from '../ids.js';
import { decodeCursor } from '../lists/cursor.js';
import { boardConditions, type BoardFilter } from '../lists/filters.js';
import {
  LISTED,
  loadPage,
  pageSize,
  type Listed,
  type Listing,
  type PageRequest,
} from '../lists/page.js';
import { countTogether, scan, scanTogether } from '../lists/scan.js';

/** CROSS JOIN makes SQLite start from the entries, which are few and in order. */
const members = (caller: Caller, collection: Collection): Sql => sql`
  FROM "CollectionEntry" entry CROSS JOIN "Board" item
  WHERE entry."collectionId" = ${collection.id} AND item."id" = entry."boardId"
    AND ${visibleMembers(caller, collection)}`;

export function listMembers(
  caller: Caller,
  collection: Collection,
  request: PageRequest & { readonly filter?: BoardFilter | null },
): Listing<Board> {
  const size = pageSize(request);
  const after = decodeCursor(request.after, collection.id, 'string');
  const matching = sql`${members(caller, collection)} AND ${boardConditions(request.filter ?? {})}`;
  const listed = (): Promise<Listed[]> =>
    scanTogether<Listed>(
      caller,
      'members',
      sql`SELECT ${LISTED}, entry."position" AS "key" ${matching} AND entry."position" > ${after?.key ?? ''}
          ORDER BY entry."position" LIMIT ${size + 1}`,
    );
  return {
    page: loadPage(caller, { scope: collection.id, size, after, listed }, async (id) =>
      ifVisibleMember(caller, collection, await caller.backend.load.board(id)),
    ),
    count: () => countTogether(caller, matching),
  };
}

export async function findMember(
  caller: Caller,
  collection: Collection,
  id: string,
): Promise<Board | null> {
  if (!isId('board', id)) return null;
  const count = await countTogether(
    caller,
    sql`${members(caller, collection)} AND entry."boardId" = ${id}`,
  );
  return count > 0
    ? ifVisibleMember(caller, collection, await caller.backend.load.board(id))
    : null;
}

/** All that the caller can see, in order. */
export async function memberIds(caller: Caller, collection: Collection): Promise<string[]> {
  const query = sql`SELECT item."id" ${members(caller, collection)} ORDER BY entry."position"`;
  return (await scan<{ id: string }>(caller, query)).map((row) => row.id);
}

/** The owner's own. Another person's private board is not counted, since it must look deleted. */
export async function countPrivateMembers(caller: Caller, collection: Collection): Promise<number> {
  if (!owns(caller, collection)) return 0;
  return countTogether(
    caller,
    sql`${members(caller, collection)} AND item."visibility" = 'PRIVATE'`,
  );
}
