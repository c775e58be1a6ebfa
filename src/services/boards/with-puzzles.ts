import { LIMITS } from '../../engine/puzzle/limits.js';
import { lastSquare, type Puzzle } from '../../engine/puzzle/puzzle.js';
import type { Board } from '../../store/model.js';
import type { Backend } from '../backend.js';

type WithPuzzle = Board & { readonly puzzle: Puzzle };

/** For a stream of any length, so no budget counts the squares. */
export async function* withPuzzles(
  { puzzles }: Backend,
  chunks: AsyncIterable<Board[]> | Iterable<Board[]>,
): AsyncGenerator<WithPuzzle> {
  const load = async (board: Board): Promise<WithPuzzle> => ({
    ...board,
    puzzle: await puzzles.load(board.hash),
  });
  for await (const chunk of chunks) {
    // Small boards share a statement. A chunk of the largest would fill the memory.
    const squares = chunk.reduce((sum, board) => sum + lastSquare(board), 0);
    if (squares <= LIMITS.squares) yield* await Promise.all(chunk.map(load));
    else for (const board of chunk) yield await load(board);
  }
}
