import type { Puzzle, Size } from './puzzle.js';

/** Top row first; a cell is `PLAIN` or the square where its jump ends. */
export type Grid = readonly (readonly number[])[];

export const PLAIN = -1;

/** Counted from 0 at the top left, as in a grid. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export function squareAt({ rows, columns }: Size, row: number, column: number): number {
  const rowsBelow = rows - 1 - row;
  return rowsBelow * columns + (rowsBelow % 2 === 0 ? column + 1 : columns - column);
}

export function cellOf({ rows, columns }: Size, square: number): Cell {
  const rowsBelow = Math.floor((square - 1) / columns);
  const along = (square - 1) % columns;
  return { row: rows - 1 - rowsBelow, column: rowsBelow % 2 === 0 ? along : columns - 1 - along };
}

export function toGrid(puzzle: Puzzle): number[][] {
  const { rows, columns, jumpPairs } = puzzle;
  const grid = Array.from({ length: rows }, () => new Array<number>(columns).fill(PLAIN));
  for (let i = 0; i < jumpPairs.length; i += 2) {
    const { row, column } = cellOf(puzzle, jumpPairs[i]!);
    grid[row]![column] = jumpPairs[i + 1]!;
  }
  return grid;
}
