import { join } from '@prisma/client/runtime/client';
import type { BoardRow, Database } from './database.js';

/** `findMany` by id for the busiest table, at about half the cost. */
export async function readBoardRows({ prisma }: Database, ids: string[]): Promise<BoardRow[]> {
  const rows = await prisma.$queryRaw<
    BoardRow[]
  >`SELECT * FROM "Board" WHERE "id" IN (${join(ids)})`;
  // SQLite keeps a timestamp as text, which a raw query does not convert.
  for (const row of rows) {
    row.createdAt = new Date(row.createdAt);
    row.updatedAt = new Date(row.updatedAt);
  }
  return rows;
}
