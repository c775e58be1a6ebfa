import { join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { lazy } from '../../common/lazy.js';
import { batched } from '../batching.js';
import type { Database } from '../database.js';
import type { Cursor } from './cursor.js';
import type { List } from './lists.js';

/** An item of a list, not yet loaded. */
export interface Listed extends Cursor {
  /** Of its description, which is most of what loading it takes. */
  readonly bytes: number;
}

type Scan = (query: Sql) => Promise<Record<string, unknown>[]>;

/** Pages and counts any list, for one operation. Its queries may read many rows to find a few. */
export class Pager {
  private readonly scan: Scan;
  private readonly scanPages = lazy(() => together(this.scan));
  private readonly scanCounts = lazy(() => together(this.scan));

  constructor(database: Database, schedule: <T>(query: () => Promise<T>) => Promise<T>) {
    this.scan = (query) => schedule(() => database.prisma.$queryRaw(query));
  }

  async page(list: List, limit: number, after?: Cursor): Promise<Listed[]> {
    const { key, matching, audiences } = list;
    const direction = raw(list.direction);
    // Each part reads one short run of one index; only their few rows are merged and sorted.
    const parts = list.runsAfter(after).flatMap((run, rank) =>
      audiences.map(
        (audience) => sql`SELECT * FROM (
          SELECT item."id", OCTET_LENGTH(item."description") AS "bytes", ${key} AS "key", ${raw(String(rank))} AS "rank"
          ${matching} AND ${audience} AND ${run}
          ORDER BY ${key} ${direction}, item."id" ${direction} LIMIT ${limit}) part`,
      ),
    );
    const rows = await (list.isMembers ? this.scanPages() : this.scan)(
      sql`${join(parts, ' UNION ')} ORDER BY "rank", "key" ${direction}, "id" ${direction} LIMIT ${limit}`,
    );
    return rows.map((row) => ({
      id: row.id as string,
      key: typeof row.key === 'string' ? row.key : Number(row.key),
      bytes: Number(row.bytes),
    }));
  }

  async count({ matching, audiences, isNarrow, isMembers }: List): Promise<number> {
    // IS TRUE hides the audiences' indexes from SQLite, which would prefer them to a narrower one.
    const shown = sql`(${join(audiences, ' OR ')}) ${raw(isNarrow ? 'IS TRUE' : '')}`;
    const scan = isMembers ? this.scanCounts() : this.scan;
    const [row] = await scan(sql`SELECT COUNT(*) AS "key" ${matching} AND ${shown}`);
    return Number(row!.key);
  }
}

/** Sends the queries that come at once as one statement. Each gets its rows in the order of "key". */
function together(scan: Scan): Scan {
  return batched(async (queries: readonly Sql[]) => {
    const parts = queries.map(
      (query, index) => sql`SELECT ${raw(String(index))} AS "part", found.* FROM (${query}) found`,
    );
    const results = queries.map((): Record<string, unknown>[] => []);
    for (const row of await scan(sql`${join(parts, ' UNION ALL ')} ORDER BY "key"`)) {
      results[Number(row.part)]!.push(row);
    }
    return results;
  });
}
