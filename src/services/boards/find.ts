import type { BoardRow } from '../../store/database.js';
import { ifVisible, type Board } from '../access.js';
import type { Caller } from '../caller.js';
import { isId } from '../ids.js';
import { foldQuery } from '../text.js';

export async function findBoard(caller: Caller, id: string): Promise<Board | null> {
  return isId('board', id) ? ifVisible(caller, await caller.backend.load.board(id)) : null;
}

/** Among the viewer's own boards. */
export async function findBoardByName(
  { backend, viewerId }: Caller,
  name: string,
): Promise<Board | null> {
  const nameKey = foldQuery(name.trim());
  if (viewerId === null || nameKey === undefined) return null;
  return backend.database.prisma.board.findUnique({
    where: { ownerId_nameKey: { ownerId: viewerId, nameKey } },
  });
}

export function tagsOf(board: Pick<BoardRow, 'tags'>): string[] {
  return JSON.parse(board.tags) as string[];
}
