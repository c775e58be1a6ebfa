import type { BoardRow, Transaction, Visibility } from '../../store/database.js';
import { insertRows } from '../../store/insert-rows.js';
import type { SolvedPuzzle } from '../../store/puzzles.js';
import { freeNames } from '../free-names.js';
import { newId } from '../ids.js';
import { layoutBytes, textBytes } from '../quota.js';
import { foldText } from '../text.js';
import { tagsOf } from './find.js';

/** Already checked. */
export interface BoardDetails {
  readonly ownerId: string;
  readonly name: string;
  readonly description: string | null;
  readonly tags: readonly string[];
  readonly visibility: Visibility;
  readonly forkedFromId?: string;
}

/** What a board's row holds of its puzzle. */
export interface LayoutSummary extends Pick<BoardRow, 'hash' | 'rows' | 'columns' | 'moves'> {
  readonly layoutBytes: number;
}

export function summarize(solved: SolvedPuzzle): LayoutSummary {
  const { hash, rows, columns } = solved.puzzle;
  return { hash, rows, columns, moves: solved.solution.moves, layoutBytes: layoutBytes(solved) };
}

export function summaryOf(board: Readonly<BoardRow>): LayoutSummary {
  const { hash, rows, columns, moves } = board;
  const layoutBytes = board.quotaBytes - textBytes({ ...board, tags: tagsOf(board) });
  return { hash, rows, columns, moves, layoutBytes };
}

/** The columns that creating and updating both write. */
export function boardColumns(
  details: Omit<BoardDetails, 'ownerId'>,
  { layoutBytes, ...layout }: LayoutSummary,
): Omit<BoardRow, 'id' | 'ownerId' | 'version' | 'forkedFromId' | 'createdAt' | 'updatedAt'> {
  const { name, description, tags, visibility } = details;
  const quotaBytes = layoutBytes + textBytes(details);
  return {
    name,
    nameKey: foldText(name),
    description,
    tags: JSON.stringify(tags),
    visibility,
    ...layout,
    quotaBytes,
  };
}

export function newBoardRow(details: BoardDetails, layout: LayoutSummary): BoardRow {
  const now = new Date();
  return {
    id: newId('board'),
    ownerId: details.ownerId,
    ...boardColumns(details, layout),
    version: 1,
    forkedFromId: details.forkedFromId ?? null,
    createdAt: now,
    updatedAt: now,
  };
}

/** Their puzzles must be stored already. */
export async function insertBoards(tx: Transaction, boards: readonly BoardRow[]): Promise<void> {
  await insertRows(tx, 'Board', boards);
  await indexTags(tx, boards);
}

export async function indexTags(tx: Transaction, boards: readonly BoardRow[]): Promise<void> {
  const rows = boards.flatMap((board) =>
    tagsOf(board).map((tag) => ({ boardId: board.id, tagKey: foldText(tag) })),
  );
  await insertRows(tx, 'BoardTag', rows);
}

export function freeBoardNames(
  tx: Transaction,
  ownerId: string,
  wanted: readonly string[],
): Promise<string[]> {
  return freeNames(wanted, (keys) =>
    tx.board.findMany({ where: { ownerId, nameKey: { in: keys } }, select: { nameKey: true } }),
  );
}
