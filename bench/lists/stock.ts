// A library as a shared server might hold it, and what each list of it should show.
import type { BoardDetails } from '../../dist/services/boards/insert.js';
import { Random } from '../../dist/engine/generator/random.js';
import { LOCAL_ACCOUNT } from '../../dist/services/backend.js';
import { encodeCursor } from '../../dist/services/lists/cursor.js';
import type { BoardOrder } from '../../dist/services/lists/top-level.js';
import { OTHER_OWNERS, seedDatabase, type StoredBoard } from '../data/seed.js';
import { startLadderboard, type Server } from '../harness/server.js';

export const WORDS = ['Adder', 'Boa', 'Cobra', 'Krait', 'Mamba', 'Python', 'Taipan', 'Viper'];
export const COMMON_TAG = 'classic';
export const RARE_TAG = 'prize';

export interface StockedServer {
  readonly server: Server;
  /** The boards that the viewer may see, oldest first. */
  readonly visible: readonly StoredBoard[];
}

/** Half of the boards are the viewer's, a third of all are public, and half have the common tag. */
export async function stockServer(count: number): Promise<StockedServer> {
  const random = new Random(count);
  const detailsOf = (index: number): Partial<BoardDetails> => ({
    ownerId: random.fraction() < 1 / 2 ? LOCAL_ACCOUNT.id : random.pick(OTHER_OWNERS),
    visibility: random.fraction() < 1 / 3 ? 'PUBLIC' : 'PRIVATE',
    name: `${random.pick(WORDS)} ${random.between(0, 1e6).toString(36)} ${index}`,
    tags: [
      random.fraction() < 1 / 2 ? COMMON_TAG : 'modern',
      ...(index % (count / 50) === 0 ? [RARE_TAG] : []),
    ],
  });
  const { database, boards } = await seedDatabase(count, detailsOf);
  const visible = boards.filter(
    (board) => board.ownerId === LOCAL_ACCOUNT.id || board.visibility === 'PUBLIC',
  );
  return { server: await startLadderboard({ database }), visible };
}

const SORT_KEYS = {
  NEWEST: 'id',
  OLDEST: 'id',
  NAME: 'nameKey',
  FEWEST_MOVES: 'moves',
  MOST_MOVES: 'moves',
} as const satisfies Record<BoardOrder, keyof StoredBoard>;

/** Sorting is stable, so ties stay in the order of their ids. */
export function inOrder({ visible }: StockedServer, order: BoardOrder): readonly StoredBoard[] {
  const unsolvableLast = ({ moves }: StoredBoard): number => (moves < 0 ? 2 ** 30 : moves);
  switch (order) {
    case 'OLDEST':
      return visible;
    case 'NEWEST':
      return visible.toReversed();
    case 'NAME':
      return visible.toSorted((a, b) => (a.nameKey < b.nameKey ? -1 : 1));
    case 'FEWEST_MOVES':
      return visible.toSorted((a, b) => unsolvableLast(a) - unsolvableLast(b));
    case 'MOST_MOVES':
      return visible.toSorted((a, b) => a.moves - b.moves).reverse();
  }
}

/** Made here, since paging that far to be given it would take many minutes. */
export function cursorAt(board: StoredBoard, order: BoardOrder): string {
  return encodeCursor(`Board:${order}`, { key: board[SORT_KEYS[order]], id: board.id });
}
