import type { Visibility } from '../../store/database.js';
import { withRules } from '../../engine/puzzle/make-puzzle.js';
import type { Puzzle } from '../../engine/puzzle/puzzle.js';
import { badInput, rethrowAt } from '../../common/refusal.js';
import { DEFAULT_RULES, type RulesInput } from '../../engine/puzzle/rules.js';
import { releasePuzzles, savePuzzles } from '../../store/puzzles.js';
import { solutionKey } from '../../store/results.js';
import { requireOwned, requireViewer, type Board } from '../access.js';
import { COST } from '../../limits/budget.js';
import type { Caller } from '../caller.js';
import { checkFields, ifGiven, notNull, staleVersion } from '../check-fields.js';
import { refuseTakenName } from '../free-names.js';
import { puzzleOf } from '../play/compute.js';
import { readPuzzle, type PuzzleRequest } from '../play/read-puzzle.js';
import { solved } from '../play/solutions.js';
import { checkQuota } from '../quota.js';
import { checkDescription, checkName, checkTags } from '../text.js';
import { findBoard, tagsOf } from './find.js';
import { boardColumns, indexTags, summarize, summaryOf } from './insert.js';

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

/**
 * Parsing and solving are too slow to do under a lock, so the change is worked out on the board as
 * read, and worked out again if another update replaced the puzzle that it built on.
 */
export async function updateBoard(caller: Caller, request: UpdateBoardRequest): Promise<Board> {
  for (;;) {
    const updated = await tryUpdate(caller, request);
    if (updated) return updated;
    caller.budget.spend(COST.limit / 1_000);
  }
}

async function tryUpdate(caller: Caller, request: UpdateBoardRequest): Promise<Board | undefined> {
  const { backend } = caller;
  const { id, expectedVersion } = request;
  const ownerId = requireViewer(caller);
  const seen = requireOwned(caller, 'board', id, await findBoard(caller, id));
  const { puzzle, name, description, tags, visibility } = await checkFields({
    name: () => ifGiven(request.name, checkName),
    description: () => checkDescription(request.description),
    tags: () => ifGiven(request.tags, checkTags),
    visibility: () => notNull('visibility', request.visibility),
    puzzle: () => changedPuzzle(caller, seen, request),
  });
  const layout = puzzle && (await solved(caller, puzzle));

  const written = backend.database.write(ownerId, async (tx) => {
    const board = requireOwned(caller, 'board', id, await tx.board.findUnique({ where: { id } }));
    if (layout && board.hash !== seen.hash) return undefined;
    if (layout) await savePuzzles(tx, [layout]);
    const details = {
      name: name ?? board.name,
      description: description === undefined ? board.description : description,
      tags: tags ?? tagsOf(board),
      visibility: visibility ?? board.visibility,
    };
    const [updated] = await tx.board.updateManyAndReturn({
      where: { id, version: expectedVersion ?? undefined },
      data: {
        ...boardColumns(details, layout ? summarize(layout) : summaryOf(board)),
        version: { increment: 1 },
      },
    });
    if (!updated) throw staleVersion('board', expectedVersion!, board.version);
    if (tags) {
      await tx.boardTag.deleteMany({ where: { boardId: id } });
      await indexTags(tx, [updated]);
    }
    if (updated.hash !== board.hash) await releasePuzzles(tx, [board.hash]);
    if (updated.quotaBytes > board.quotaBytes) await checkQuota(backend, tx, ownerId);
    return updated;
  });
  const updated = await written.catch(refuseTakenName('a board', name));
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
