import type { BoardRow, Visibility } from '../../store/database.js';
import { isDatabaseAway } from '../../store/drivers/faults.js';
import { rethrowAt } from '../../common/refusal.js';
import { savePuzzles, type SolvedPuzzle } from '../../store/puzzles.js';
import { solutionKey } from '../../store/results.js';
import { requireViewer, type Board } from '../access.js';
import type { Caller } from '../caller.js';
import { checkFields } from '../check-fields.js';
import { refuseTakenName } from '../free-names.js';
import type { Backend } from '../backend.js';
import { readPuzzle, type PuzzleRequest } from '../play/read-puzzle.js';
import { solved } from '../play/solutions.js';
import { checkQuota } from '../quota.js';
import { checkDescription, checkName, checkTags } from '../text.js';
import { insertBoards, newBoardRow, summarize } from './insert.js';

export interface CreateBoardRequest {
  readonly name: string;
  readonly puzzle: PuzzleRequest;
  readonly description?: string | null;
  readonly tags?: readonly string[] | null;
  readonly visibility?: Visibility | null;
}

interface NewBoard extends SolvedPuzzle {
  readonly row: BoardRow;
}

export async function createBoard(caller: Caller, request: CreateBoardRequest): Promise<Board> {
  const ownerId = requireViewer(caller);
  const { puzzle, ...text } = await checkFields({
    name: () => checkName(request.name),
    description: () => checkDescription(request.description ?? null),
    tags: () => checkTags(request.tags ?? []),
    puzzle: () => readPuzzle(caller, request.puzzle).catch(rethrowAt(['puzzle'])),
  });
  const layout = await solved(caller, puzzle);
  const row = newBoardRow(
    { ownerId, ...text, visibility: request.visibility ?? 'PRIVATE' },
    summarize(layout),
  );
  await commitWithOthers(caller.backend, { ...layout, row }).catch(
    refuseTakenName('a board', row.name),
  );
  caller.backend.results.markStored(solutionKey(puzzle.hash));
  return row;
}

/** For each library and owner, the boards that wait for a transaction which has not begun. */
const gathering = new WeakMap<Backend, Map<string, { boards: NewBoard[]; done: Promise<void> }>>();

/**
 * Boards that one account creates while an earlier write is being synced share the next commit,
 * and so its cost. Nobody is answered before that commit is on disk.
 */
async function commitWithOthers(backend: Backend, board: NewBoard): Promise<void> {
  const { ownerId } = board.row;
  if (!gathering.has(backend)) gathering.set(backend, new Map());
  const groups = gathering.get(backend)!;

  let group = groups.get(ownerId);
  if (group) {
    group.boards.push(board);
  } else {
    const boards = [board];
    const close = (): void => {
      if (groups.get(ownerId)?.boards === boards) groups.delete(ownerId);
    };
    group = { boards, done: commit(backend, ownerId, boards, close).finally(close) };
    groups.set(ownerId, group);
  }
  try {
    await group.done;
  } catch (error) {
    if (group.boards.length === 1 || isDatabaseAway(error)) throw error;
    // One taken name must not fail the others.
    await commit(backend, ownerId, [board]);
  }
}

function commit(
  backend: Backend,
  ownerId: string,
  boards: NewBoard[],
  onBegin?: () => void,
): Promise<void> {
  return backend.database.write(ownerId, async (tx) => {
    onBegin?.();
    await savePuzzles(tx, boards);
    await insertBoards(
      tx,
      boards.map((board) => board.row),
    );
    await checkQuota(backend, tx, ownerId);
  });
}
