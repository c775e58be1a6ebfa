import { join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { batched } from '../../store/batching.js';
import type { Budget } from '../../limits/budget.js';
import type { Caller } from '../caller.js';

/** A query that may be slow, run on the caller's time. */
export function scan<Row>({ backend, budget }: Caller, query: Sql): Promise<Row[]> {
  return budget.inTurn(() => backend.database.scan<Row>(query));
}

type Shape = 'members' | 'counts';
type Batch = (query: Sql) => Promise<unknown[]>;

const batches = new WeakMap<Budget, Partial<Record<Shape, Batch>>>();

/**
 * Sends all the queries of one shape that an operation makes at once as one statement, each with
 * its own filter and limit. Their rows come back in the order of the column "key".
 */
export function scanTogether<Row>(caller: Caller, shape: Shape, query: Sql): Promise<Row[]> {
  const own = batches.get(caller.budget) ?? {};
  batches.set(caller.budget, own);
  own[shape] ??= batched(async (queries: readonly Sql[]) => {
    const parts = queries.map(
      (part, index) => sql`SELECT ${raw(String(index))} AS "part", found.* FROM (${part}) found`,
    );
    const rows = await scan<{ part: number }>(
      caller,
      sql`${join(parts, ' UNION ALL ')} ORDER BY "key"`,
    );
    const results = queries.map((): unknown[] => []);
    for (const row of rows) results[Number(row.part)]!.push(row);
    return results;
  });
  return own[shape](query) as Promise<Row[]>;
}

/** `from` is a query from its FROM on. */
export async function countTogether(caller: Caller, from: Sql): Promise<number> {
  const [row] = await scanTogether<{ key: bigint }>(
    caller,
    'counts',
    sql`SELECT COUNT(*) AS "key" ${from}`,
  );
  return Number(row!.key);
}
