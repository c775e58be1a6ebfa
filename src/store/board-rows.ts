import type { Board as BoardRow } from './generated/sqlite/client.js';
import type { Database } from './database.js';

/** The type makes a column that is added to the model, and not here, an error. */
const COLUMNS: Record<keyof BoardRow, true> = {
  id: true,
  ownerId: true,
  name: true,
  nameKey: true,
  description: true,
  tags: true,
  visibility: true,
  version: true,
  hash: true,
  rows: true,
  columns: true,
  moves: true,
  difficulty: true,
  quotaBytes: true,
  forkedFromId: true,
  createdAt: true,
  updatedAt: true,
};

const FIELDS = Object.keys(COLUMNS).map((column) => `'${column}', "${column}"`);
const AS_ONE_TEXT = `SELECT json_group_array(json_object(${FIELDS.join(', ')})) AS "json"
  FROM "Board" WHERE "id" IN (SELECT "value" FROM json_each(?))`;

/** Long descriptions would make the text of many rows too large to hold beside them. */
const MAX_ROWS_AS_TEXT = 200;

/**
 * `findMany` by id, for the busiest table. On SQLite the rows come as one JSON text, because the
 * driver and Prisma each spend more on converting a row's values than the look-up takes.
 */
export async function readBoardRows(
  { prisma, provider }: Database,
  ids: string[],
): Promise<BoardRow[]> {
  if (provider !== 'sqlite' || ids.length > MAX_ROWS_AS_TEXT) {
    return prisma.board.findMany({ where: { id: { in: ids } } });
  }
  const [{ json }] = await prisma.$queryRawUnsafe<[{ json: string }]>(
    AS_ONE_TEXT,
    JSON.stringify(ids),
  );
  const rows = JSON.parse(json) as BoardRow[];
  for (const row of rows) {
    row.createdAt = new Date(row.createdAt);
    row.updatedAt = new Date(row.updatedAt);
  }
  return rows;
}
