import type { BoardRow } from '../../db/database.js';
import { ifVisible, type Board } from '../access.js';
import type { Caller } from '../caller.js';
import { isId } from '../ids.js';
import { foldQuery } from '../text.js';

export async function findBoard(caller: Caller, id: string): Promise<Board | null> {
  return isId('board', id) ? ifVisible(caller, await caller.library.load.board(id)) : null;
}

/** Among the viewer's own boards. */
export async function findBoardByName(
  { library, viewerId }: Caller,
  name: string,
): Promise<Board | null> {
  const nameKey = foldQuery(name.trim());
  if (viewerId === null || nameKey === undefined) return null;
  return library.database.prisma.board.findUnique({
    where: { ownerId_nameKey: { ownerId: viewerId, nameKey } },
  });
}

export function tagsOf(board: Pick<BoardRow, 'tags'>): string[] {
  return JSON.parse(board.tags) as string[];
}
