import { checkLimit } from '../../common/refusal.js';
import { LIMITS } from '../../engine/puzzle/limits.js';
import { ROWS_PER_STATEMENT } from '../../store/batching.js';
import { isId } from '../../store/ids.js';
import { listOfAll } from '../../store/lists/lists.js';
import type { BoardOrder } from '../../store/lists/orders.js';
import type { Listed } from '../../store/lists/pager.js';
import type { Board } from '../../store/model.js';
import { ifVisible, ownIdByName, privateOf, requireViewer } from '../access.js';
import type { Caller } from '../caller.js';
import { filterOf, listing, type Listing, type ListRequest } from '../listing.js';

export async function findBoard(caller: Caller, id: string): Promise<Board | null> {
  return isId('board', id) ? ifVisible(caller, await caller.backend.load.board(id)) : null;
}

export async function findBoardByName(caller: Caller, name: string): Promise<Board | null> {
  return findBoard(caller, await ownIdByName(caller, 'board', name));
}

export function listBoards(
  caller: Caller,
  request: ListRequest & { readonly orderBy?: BoardOrder | null },
): Listing<Board> {
  const list = listOfAll(
    'Board',
    privateOf(caller),
    filterOf(request),
    request.orderBy ?? 'NEWEST',
  );
  return listing(caller, list, request, (id) => findBoard(caller, id));
}

/** All the viewer's boards, oldest first, a few at a time. */
export async function* ownBoardsInChunks(caller: Caller): AsyncGenerator<Board[]> {
  const list = listOfAll('Board', privateOf(caller), { ownerId: requireViewer(caller) }, 'OLDEST');
  for (let page: Listed[] = []; ;) {
    page = await caller.pager.page(list, { limit: ROWS_PER_STATEMENT, after: page.at(-1) });
    if (page.length === 0) return;
    yield (await Promise.all(page.map(({ id }) => findBoard(caller, id)))).filter(
      (board) => board !== null,
    );
  }
}

/** The ids that a mutation names, in order and without repeats, charged to its budget. */
export function distinctBoardIds({ budget }: Caller, ids: readonly string[]): string[] {
  checkLimit('The number of boards in one mutation', ids.length, LIMITS.boards);
  budget.charge('boardWritten', ids.length);
  return [...new Set(ids)];
}
