import { newId } from '../../store/ids.js';
import type { Board, Layout } from '../../store/model.js';
import type { SolvedPuzzle } from '../../store/puzzles.js';
import { layoutBytes, textBytes } from '../quota.js';

/** Already checked. */
export type BoardText = Pick<Board, 'name' | 'description' | 'tags'>;

export interface NewBoard extends BoardText, Pick<Board, 'ownerId' | 'visibility'> {}

export function layoutOf({ puzzle: { hash, rows, columns }, solution }: SolvedPuzzle): Layout {
  return { hash, rows, columns, moves: solution.moves };
}

function firstVersion(): Pick<Board, 'kind' | 'id' | 'version' | 'createdAt' | 'updatedAt'> {
  const now = new Date();
  return { kind: 'board', id: newId('board'), version: 1, createdAt: now, updatedAt: now };
}

export function newBoard(details: NewBoard, solved: SolvedPuzzle): Board {
  const quotaBytes = layoutBytes(solved) + textBytes(details);
  return { ...firstVersion(), ...details, ...layoutOf(solved), quotaBytes, forkedFromId: null };
}

/** A fork shares its original's stored puzzle and results. */
export function forkOf(original: Board, ownerId: string, name: string): Board {
  const quotaBytes = original.quotaBytes - textBytes(original) + textBytes({ ...original, name });
  const own = { ownerId, name, quotaBytes, forkedFromId: original.id, link: undefined };
  return { ...original, ...firstVersion(), ...own, visibility: 'PRIVATE' };
}

export function quotaBytesOf(boards: readonly Board[]): number {
  return boards.reduce((sum, board) => sum + board.quotaBytes, 0);
}
