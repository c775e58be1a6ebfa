import { join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { Prisma } from './generated/sqlite/client.js';
import { chunksOf } from './batching.js';
import { isOnSqlite, type Transaction } from './database.js';
import { toSqliteInstant } from './drivers/sqlite-values.js';

type RowOf<Table extends Prisma.ModelName> = Prisma.TypeMap['model'][Table]['payload']['scalars'];

const ROWS_AS_JSON = 1_000;

/** `createMany`, which plans each call afresh and takes a millisecond a row to do it, as plain SQL. */
export async function insertRows<Table extends Prisma.ModelName>(
  tx: Transaction,
  table: Table,
  rows: readonly RowOf<Table>[],
  onConflict: Sql = raw(''),
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof RowOf<Table> & string)[];
  const target = raw(`"${table}" (${columns.map((column) => `"${column}"`).join(', ')})`);
  const fitsJson =
    isOnSqlite(tx) && !Object.values(rows[0] ?? {}).some((value) => ArrayBuffer.isView(value));
  for (const chunk of chunksOf(rows, fitsJson ? ROWS_AS_JSON : undefined)) {
    const cells = chunk.map((row) => columns.map((column): unknown => row[column]));
    const values = fitsJson
      ? asJson(cells)
      : sql`VALUES ${join(cells.map((row) => sql`(${join(row)})`))}`;
    await tx.$executeRaw`INSERT INTO ${target} ${values} ${onConflict}`;
  }
}

/** One parameter for all, since binding each value would keep SQLite's only writer for twice as long. */
function asJson(cells: readonly unknown[][]): Sql {
  const fields = cells[0]!.map((_value, index) => `"value" ->> ${index}`).join(', ');
  const json = JSON.stringify(
    cells.map((row) =>
      row.map((value) => (value instanceof Date ? toSqliteInstant(value) : value)),
    ),
  );
  // Without a WHERE, SQLite would read ON CONFLICT as part of a join.
  return sql`SELECT ${raw(fields)} FROM jsonb_each(${json}) WHERE TRUE`;
}
