// Fills a database far faster than the API could. The product's own code makes every row.
import { chunksOf } from '../../dist/db/batching.js';
import { Database, type BoardRow } from '../../dist/db/database.js';
import { SqliteConnection } from '../../dist/db/sqlite-connection.js';
import { toSqliteArgs } from '../../dist/db/sqlite-values.js';
import { newBoardRow, summarize, type BoardDetails } from '../../dist/library/boards/insert.js';
import { newId } from '../../dist/library/ids.js';
import { LOCAL_ACCOUNT } from '../../dist/library/library.js';
import { newSecret } from '../../dist/library/secrets.js';
import { foldText } from '../../dist/library/text.js';
import { solve } from '../../dist/puzzle/search.js';
import { savePuzzles, type SolvedPuzzle } from '../../dist/results/puzzle-store.js';
import { listOf } from '../harness/rounds.js';
import { newDatabasePath } from '../harness/server.js';
import { classicBoard } from './boards.js';

export type StoredBoard = BoardRow;

export interface Seeded {
  readonly database: string;
  /** Oldest first. */
  readonly boards: readonly StoredBoard[];
  /** An API token of the account `local`. */
  readonly token: string;
}

export const OTHER_OWNERS = listOf(100, () => newId('account'));

/** Past this many boards, layouts repeat. */
const MAX_LAYOUTS = 10_000;
const LOCK_TIMEOUT_MS = 20_000;

/** By default the boards are private, and belong to `local`. */
export async function seedDatabase(
  count: number,
  detailsOf: (index: number) => Partial<BoardDetails> = () => ({}),
): Promise<Seeded> {
  const database = newDatabasePath();
  const solved = listOf(Math.min(count, MAX_LAYOUTS), classicBoard).map((puzzle) => ({
    puzzle,
    solution: solve(puzzle),
  }));
  const token = await storeAccountsAndPuzzles(database, solved);

  const layouts = solved.map(summarize);
  const plain = { ownerId: LOCAL_ACCOUNT.id, description: null, tags: [] };
  const boards = listOf(count, (index) =>
    newBoardRow(
      { ...plain, name: `Board ${index + 1}`, visibility: 'PRIVATE', ...detailsOf(index) },
      layouts[index % layouts.length]!,
    ),
  );
  await storeBoards(database, boards);
  return { database, boards, token };
}

async function storeAccountsAndPuzzles(path: string, solved: SolvedPuzzle[]): Promise<string> {
  const location = { provider: 'sqlite', path } as const;
  const database = await Database.open({ location, lockTimeoutMs: LOCK_TIMEOUT_MS });
  const { token, secretHash } = newSecret('apiToken');
  const ownerId = LOCAL_ACCOUNT.id;
  const others = OTHER_OWNERS.map((id) => ({ id, name: id, nameKey: foldText(id) }));
  await database.write(ownerId, async (tx) => {
    await tx.account.createMany({ data: [LOCAL_ACCOUNT, ...others] });
    await tx.apiToken.create({
      data: { id: newId('apiToken'), ownerId, label: 'Benchmark', secretHash },
    });
    await savePuzzles(tx, solved);
  });
  await database.close();
  return token;
}

async function storeBoards(path: string, boards: readonly BoardRow[]): Promise<void> {
  const connection = await SqliteConnection.open(path, LOCK_TIMEOUT_MS);
  // The indexes stay in place, so that their pages end up as full as real use leaves them.
  await connection.exec(
    'PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-1000000; BEGIN',
  );
  for (const chunk of chunksOf(boards, 500)) {
    await insertRows(connection, 'Board', chunk);
    const tagRows = chunk.flatMap(({ id, tags }) =>
      (JSON.parse(tags) as string[]).map((tag) => ({ tagKey: foldText(tag), boardId: id })),
    );
    await insertRows(connection, 'BoardTag', tagRows);
  }
  await connection.exec('COMMIT; PRAGMA journal_mode=WAL');
  await connection.close();
}

async function insertRows(
  connection: SqliteConnection,
  table: string,
  rows: readonly object[],
): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]).map((name) => `"${name}"`);
  const placeholders = `(${columns.map(() => '?').join()})`;
  const sql = `INSERT INTO "${table}" (${columns.join()}) VALUES ${rows.map(() => placeholders).join()}`;
  const args = rows.flatMap((row): unknown[] => Object.values(row));
  const argTypes = args.map((value) => (value instanceof Date ? DATE : OTHER));
  await connection.run(sql, toSqliteArgs({ sql, args, argTypes }));
}

const DATE = { scalarType: 'datetime', arity: 'scalar' } as const;
const OTHER = { scalarType: 'unknown', arity: 'scalar' } as const;
