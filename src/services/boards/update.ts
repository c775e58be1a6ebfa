import { badInput, Refusal, rethrowAt } from '../../common/refusal.js';
import { withRules } from '../../engine/puzzle/make-puzzle.js';
import type { Puzzle } from '../../engine/puzzle/puzzle.js';
import { DEFAULT_RULES, type RulesInput } from '../../engine/puzzle/rules.js';
import { readBoards, updateBoards } from '../../store/boards.js';
import type { Board, Visibility } from '../../store/model.js';
import { savePuzzles } from '../../store/puzzles.js';
import { solutionKey } from '../../store/results.js';
import { requireOwned, requireViewer } from '../access.js';
import type { Caller } from '../caller.js';
import { checkFields, checkVersion, ifGiven, notNull } from '../check-fields.js';
import { refuseTakenName } from '../free-names.js';
import { puzzleOf } from '../play/compute.js';
import { readPuzzle, type PuzzleRequest } from '../play/read-puzzle.js';
import { solved } from '../play/solutions.js';
import { chargeQuota, layoutBytes, textBytes } from '../quota.js';
import { checkDescription, checkName, checkTags } from '../text.js';
import { findBoard } from './find.js';
import { layoutOf } from './new-board.js';

export interface UpdateBoardRequest {
  readonly id: string;
  readonly expectedVersion?: number | null;
  readonly name?: string | null;
  readonly puzzle?: PuzzleRequest | null;
  readonly rules?: RulesInput | null;
  readonly description?: string | null;
  readonly tags?: readonly string[] | null;
  readonly visibility?: Visibility | null;
}

const ATTEMPTS = 100;

/**
 * Parsing and solving are too slow to do under the database's lock, so the change is worked out on
 * the board as read, and worked out again if another server replaced the puzzle that it built on.
 */
export function updateBoard(caller: Caller, request: UpdateBoardRequest): Promise<Board> {
  return caller.backend.boardUpdates.run(`${requireViewer(caller)} ${request.id}`, async () => {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const updated = await tryUpdate(caller, request);
      if (updated) return updated;
    }
    throw new Refusal('UNAVAILABLE', 'The board is being changed too often; try again shortly.');
  });
}

async function tryUpdate(caller: Caller, request: UpdateBoardRequest): Promise<Board | undefined> {
  const { backend } = caller;
  const { id, expectedVersion } = request;
  const ownerId = requireViewer(caller);
  const seen = requireOwned(caller, 'board', id, await findBoard(caller, id));
  const { puzzle, ...changes } = await checkFields({
    name: () => ifGiven(request.name, checkName),
    description: () => checkDescription(request.description),
    tags: () => ifGiven(request.tags, checkTags),
    visibility: () => notNull('visibility', request.visibility),
    puzzle: () => changedPuzzle(caller, seen, request),
  });
  const layout = puzzle && (await solved(caller, puzzle));

  const written = backend.database.write(ownerId, async (tx) => {
    const board = requireOwned(caller, 'board', id, (await readBoards(tx, [id])).get(id));
    checkVersion(board, expectedVersion);
    if (layout && board.hash !== seen.hash) return undefined;
    if (layout) await savePuzzles(tx, [layout]);
    const { name = board.name, description = board.description, tags = board.tags } = changes;
    const quotaBytes =
      textBytes({ name, description, tags }) +
      (layout ? layoutBytes(layout) : board.quotaBytes - textBytes(board));
    const [updated] = await updateBoards(tx, [board], {
      ...changes,
      ...(layout && layoutOf(layout)),
      quotaBytes,
    });
    if (quotaBytes > board.quotaBytes) await chargeQuota(caller, tx, quotaBytes - board.quotaBytes);
    return updated;
  });
  const updated = await written.catch(refuseTakenName('a board', changes.name));
  if (updated && layout) backend.results.markStored(solutionKey(updated.hash));
  return updated;
}

async function changedPuzzle(
  caller: Caller,
  board: Board,
  { puzzle, rules }: UpdateBoardRequest,
): Promise<Puzzle | undefined> {
  if (puzzle === undefined && rules === undefined) return undefined;
  if (rules !== undefined && puzzle?.rules !== undefined) {
    throw badInput(['rules'], 'Found both rules and puzzle.rules; give one of them.');
  }
  const stored = await puzzleOf(caller, board);
  const newRules = rules === null ? DEFAULT_RULES : rules;
  if (puzzle === undefined) return withRules(stored, newRules!);

  const request = { ...notNull('puzzle', puzzle), ...(newRules && { rules: newRules }) };
  return readPuzzle(caller, request, stored).catch(
    rethrowAt((problem) => (newRules && problem.path[0] === 'rules' ? [] : ['puzzle'])),
  );
}
