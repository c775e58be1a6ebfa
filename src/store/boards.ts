// Every write to a board goes through `insertBoards`, `updateBoards` or `deleteBoards`, which keep
// its tags' index and its puzzle's mark for the sweep in step with it.
import { join, sqltag as sql } from '@prisma/client/runtime/client';
import type { Board as BoardRow } from './generated/sqlite/client.js';
import type { Transaction } from './database.js';
import { foldText } from './fold-text.js';
import { isId } from './ids.js';
import { insertRows } from './insert-rows.js';
import type { Board, Details, Layout } from './model.js';
import { releasePuzzles } from './puzzles.js';

export function toBoard(row: BoardRow): Board {
  return { ...row, kind: 'board', tags: JSON.parse(row.tags) as string[] };
}

export function toBoardRow(board: Board): BoardRow {
  const { kind: _kind, link: _link, ...columns } = board;
  return {
    difficulty: null,
    ...columns,
    nameKey: foldText(board.name),
    tags: JSON.stringify(board.tags),
  };
}

/** Those that exist, by id. */
export async function readBoards(
  tx: Transaction,
  ids: readonly string[],
): Promise<Map<string, Board>> {
  const rows = await tx.board.findMany({
    where: { id: { in: ids.filter((id) => isId('board', id)) } },
  });
  return new Map(rows.map((row) => [row.id, toBoard(row)]));
}

/** Their puzzles must be stored already. */
export async function insertBoards(tx: Transaction, boards: readonly Board[]): Promise<void> {
  await insertRows(tx, 'Board', boards.map(toBoardRow));
  await indexTags(tx, boards);
}

export type BoardChanges = Partial<Details & Layout & Pick<Board, 'tags' | 'quotaBytes'>>;

/** Makes the same changes to each, as its next version. */
export async function updateBoards(
  tx: Transaction,
  boards: readonly Board[],
  changes: BoardChanges,
): Promise<Board[]> {
  const { name, tags, hash } = changes;
  const ids = boards.map(({ id }) => id);
  const rows = await tx.board.updateManyAndReturn({
    where: { id: { in: ids } },
    data: {
      ...changes,
      nameKey: name && foldText(name),
      tags: tags && JSON.stringify(tags),
      version: { increment: 1 },
    },
  });
  const updated = rows.map(toBoard);
  if (tags) {
    await tx.boardTag.deleteMany({ where: { boardId: { in: ids } } });
    await indexTags(tx, updated);
  }
  if (hash)
    await releasePuzzles(
      tx,
      boards.filter((board) => board.hash !== hash),
    );
  return updated;
}

export async function deleteBoards(tx: Transaction, boards: readonly Board[]): Promise<void> {
  await tx.board.deleteMany({ where: { id: { in: boards.map(({ id }) => id) } } });
  await releasePuzzles(tx, boards);
}

/** For a new version of the search, which may find other moves. That makes no new version of a board. */
export async function correctMoves(tx: Transaction, hash: string, moves: number): Promise<void> {
  await tx.$executeRaw`UPDATE "Board" SET "moves" = ${moves} WHERE "hash" = ${hash} AND "moves" <> ${moves}`;
}

function indexTags(tx: Transaction, boards: readonly Board[]): Promise<void> {
  const rows = boards.flatMap(({ id, tags }) =>
    tags.map((tag) => ({
      boardId: id,
      tagKey: foldText(tag),
      name: null,
      ownerId: null,
      visibility: null,
    })),
  );
  return insertRows(tx, 'BoardTag', rows);
}

/** Those of the folded names that the owner's boards, or collections, have. */
export async function takenNames(
  tx: Transaction,
  table: 'Board' | 'Collection',
  ownerId: string,
  nameKeys: readonly string[],
): Promise<string[]> {
  const rows = await tx.$queryRaw<{ nameKey: string }[]>`SELECT "nameKey"
    FROM ${table === 'Board' ? sql`"Board"` : sql`"Collection"`}
    WHERE "ownerId" = ${ownerId} AND "nameKey" IN (${join(nameKeys)})`;
  return rows.map((row) => row.nameKey);
}
