import { join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { Prisma } from './generated/sqlite/client.js';
import { chunksOf } from './batching.js';
import type { Transaction } from './database.js';

type RowOf<Table extends Prisma.ModelName> = Prisma.TypeMap['model'][Table]['payload']['scalars'];

/**
 * `createMany`, which plans each call afresh and takes a millisecond a row to do it, as plain SQL.
 * Prisma still converts every value, timestamps included.
 */
export async function insertRows<Table extends Prisma.ModelName>(
  tx: Transaction,
  table: Table,
  rows: readonly RowOf<Table>[],
  onConflict: Sql = raw(''),
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof RowOf<Table> & string)[];
  const target = raw(`"${table}" (${columns.map((column) => `"${column}"`).join(', ')})`);
  for (const chunk of chunksOf(rows)) {
    const values = chunk.map((row) => sql`(${join(columns.map((column) => row[column]))})`);
    await tx.$executeRaw`INSERT INTO ${target} VALUES ${join(values)} ${onConflict}`;
  }
}
