// Adding, removing and moving boards. Each works on the collection as it is at that moment, so two
// editors at once lose nothing.
import { chunksOf } from '../../store/batching.js';
import type { CollectionRow, Transaction } from '../../store/database.js';
import { badInput } from '../../common/refusal.js';
import { ifVisibleMember, notFound, type Collection } from '../access.js';
import { distinctBoardIds } from '../boards/bulk.js';
import type { Caller } from '../caller.js';
import { isId } from '../ids.js';
import { checkQuota } from '../quota.js';
import { editCollection } from './collections.js';
import { appendVisibleBoards, moveEntry } from './entries.js';

export interface BoardsRequest {
  readonly collectionId: string;
  readonly boardIds: readonly string[];
}

export interface MoveRequest {
  readonly collectionId: string;
  readonly boardId: string;
  readonly afterBoardId?: string | null;
}

const nextVersion = (tx: Transaction, { id }: CollectionRow): Promise<CollectionRow> =>
  tx.collection.update({ where: { id }, data: { version: { increment: 1 } } });

export function addBoards(
  caller: Caller,
  { collectionId, boardIds }: BoardsRequest,
): Promise<Collection> {
  const ids = distinctBoardIds(caller, boardIds);
  return editCollection(caller, collectionId, async (tx, collection) => {
    if ((await appendVisibleBoards(caller, tx, collectionId, ids)) === 0) return collection;
    await checkQuota(caller.backend, tx, collection.ownerId);
    return nextVersion(tx, collection);
  });
}

/** A board that is not there is passed over: someone else may just have removed it. */
export function removeBoards(
  caller: Caller,
  { collectionId, boardIds }: BoardsRequest,
): Promise<Collection> {
  const wellFormed = distinctBoardIds(caller, boardIds).filter((id) => isId('board', id));
  return editCollection(caller, collectionId, async (tx, collection) => {
    for (const ids of chunksOf(wellFormed, 1_000)) {
      await tx.collectionEntry.deleteMany({ where: { collectionId, boardId: { in: ids } } });
    }
    // Even when nothing went, or the version would tell a hidden board from a deleted one.
    return nextVersion(tx, collection);
  });
}

export function moveBoard(
  caller: Caller,
  { collectionId, boardId, afterBoardId }: MoveRequest,
): Promise<Collection> {
  return editCollection(caller, collectionId, async (tx, collection) => {
    const positionOf = async (id: string): Promise<string> => {
      const where = { collectionId_boardId: { collectionId, boardId: id } };
      const entry = isId('board', id)
        ? await tx.collectionEntry.findUnique({ where, include: { board: true } })
        : null;
      if (entry && ifVisibleMember(caller, collection, entry.board)) return entry.position;
      throw notFound('board in the collection', id);
    };
    await positionOf(boardId);
    if (afterBoardId === boardId) {
      throw badInput(
        ['afterBoardId'],
        'A board cannot follow itself; name another, or null for the front.',
      );
    }
    await moveEntry(
      tx,
      collectionId,
      boardId,
      afterBoardId == null ? null : await positionOf(afterBoardId),
    );
    return nextVersion(tx, collection);
  });
}
