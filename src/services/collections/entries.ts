// The rows that put boards in order in a collection. Each function runs inside a caller's write.
import { generateKeyBetween, generateNKeysBetween } from 'fractional-indexing';
import { chunksOf } from '../../store/batching.js';
import type { Transaction } from '../../store/database.js';
import { insertRows } from '../../store/insert-rows.js';
import { LIMITS } from '../../engine/puzzle/limits.js';
import { checkLimit } from '../../common/refusal.js';
import { requireVisible } from '../access.js';
import { readBoards } from '../boards/bulk.js';
import type { Caller } from '../caller.js';

const ENTRIES_PER_STATEMENT = 1_000;
/** A key grows by a character for every five or so moves into one gap. */
const MAX_POSITION_LENGTH = 200;

/** For boards that are not in the collection yet. */
export async function appendEntries(
  tx: Transaction,
  collectionId: string,
  boardIds: readonly string[],
): Promise<void> {
  const { _count, _max } = await tx.collectionEntry.aggregate({
    where: { collectionId },
    _count: true,
    _max: { position: true },
  });
  checkLimit('The number of boards in one collection', _count + boardIds.length, LIMITS.boards);
  const positions = generateNKeysBetween(_max.position, null, boardIds.length);
  const rows = boardIds.map((boardId, index) => ({
    collectionId,
    boardId,
    position: positions[index]!,
  }));
  await insertRows(tx, 'CollectionEntry', rows);
}

/** Refuses a board that the caller cannot see. One that is there already keeps its place. */
export async function appendVisibleBoards(
  caller: Caller,
  tx: Transaction,
  collectionId: string,
  boardIds: readonly string[],
): Promise<number> {
  const newIds: string[] = [];
  for (const ids of chunksOf(boardIds, ENTRIES_PER_STATEMENT)) {
    const boards = await readBoards(tx, ids);
    for (const id of ids) requireVisible(caller, 'board', id, boards.get(id));
    const entries = await tx.collectionEntry.findMany({
      where: { collectionId, boardId: { in: ids } },
    });
    const present = new Set(entries.map((entry) => entry.boardId));
    newIds.push(...ids.filter((id) => !present.has(id)));
  }
  await appendEntries(tx, collectionId, newIds);
  return newIds.length;
}

/** Puts a board straight after the position `after`, or at the front. */
export async function moveEntry(
  tx: Transaction,
  collectionId: string,
  boardId: string,
  after: string | null,
): Promise<void> {
  const next = await tx.collectionEntry.findFirst({
    where: { collectionId, position: { gt: after ?? '' } },
    orderBy: { position: 'asc' },
  });
  if (next?.boardId === boardId) return;
  const position = generateKeyBetween(after, next?.position);
  await tx.collectionEntry.updateMany({ where: { collectionId, boardId }, data: { position } });
  if (position.length > MAX_POSITION_LENGTH) await respread(tx, collectionId);
}

/** The one case that rewrites every row: about a thousand moves into the same gap. */
async function respread(tx: Transaction, collectionId: string): Promise<void> {
  const entries = await tx.collectionEntry.findMany({
    where: { collectionId },
    orderBy: { position: 'asc' },
  });
  await tx.collectionEntry.deleteMany({ where: { collectionId } });
  await appendEntries(
    tx,
    collectionId,
    entries.map((entry) => entry.boardId),
  );
}
