import type { BoardRow, Transaction } from '../../store/database.js';
import { LIMITS } from '../../engine/puzzle/limits.js';
import { checkLimit } from '../../common/refusal.js';
import { COST } from '../../limits/budget.js';
import type { Caller } from '../caller.js';
import { isId } from '../ids.js';

/** The ids that a mutation names, in order and without repeats, charged to its budget. */
export function distinctBoardIds({ budget }: Caller, ids: readonly string[]): string[] {
  checkLimit('The number of boards in one mutation', ids.length, LIMITS.boards);
  budget.spend(ids.length * COST.boardWritten);
  return [...new Set(ids)];
}

type BoardFacts = Pick<BoardRow, 'id' | 'ownerId' | 'visibility' | 'version' | 'hash'>;

/** Enough of each board to decide access, as the transaction sees it. */
export async function readBoards(
  tx: Transaction,
  ids: readonly string[],
): Promise<Map<string, BoardFacts>> {
  const rows = await tx.board.findMany({
    where: { id: { in: ids.filter((id) => isId('board', id)) } },
    select: { id: true, ownerId: true, visibility: true, version: true, hash: true },
  });
  return new Map(rows.map((row) => [row.id, row]));
}
