import { chunksOf } from '../../store/batching.js';
import { releasePuzzles } from '../../store/puzzles.js';
import { requireOwned, requireViewer } from '../access.js';
import type { Caller } from '../caller.js';
import { staleVersion } from '../check-fields.js';
import { distinctBoardIds, readBoards } from './bulk.js';

/** Deletes all of them or none, and returns their ids without repeats. */
export async function deleteBoards(
  caller: Caller,
  boardIds: readonly string[],
  expectedVersion?: number | null,
): Promise<string[]> {
  const ownerId = requireViewer(caller);
  const distinct = distinctBoardIds(caller, boardIds);
  await caller.backend.database.write(ownerId, async (tx) => {
    for (const ids of chunksOf(distinct)) {
      const found = await readBoards(tx, ids);
      const boards = ids.map((id) => requireOwned(caller, 'board', id, found.get(id)));
      const where = { id: { in: ids }, version: expectedVersion ?? undefined };
      const { count } = await tx.board.deleteMany({ where });
      if (count < ids.length) throw staleVersion('board', expectedVersion!, boards[0]!.version);
      await releasePuzzles(
        tx,
        boards.map((board) => board.hash),
      );
    }
  });
  return distinct;
}
