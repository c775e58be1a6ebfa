import { cellOf } from '../puzzle/grid.js';
import { startSquare, type Puzzle, type Size } from '../puzzle/puzzle.js';

/** In viewBox units, like every length in this folder. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Frame {
  readonly width: number;
  readonly height: number;
}

/** The side of a square. */
export const CELL_SIZE = 100;
/** The border around the squares. */
export const MARGIN = 24;

/** The viewBox, from 0 0, of a picture with no overlay. An overlay adds to it and moves no square. */
export function pictureFrame(puzzle: Pick<Puzzle, 'rows' | 'columns' | 'rules'>): Frame {
  const rows = puzzle.rows + (startSquare(puzzle) === 0 ? 1 : 0);
  return { width: puzzle.columns * CELL_SIZE + 2 * MARGIN, height: rows * CELL_SIZE + 2 * MARGIN };
}

/** The top left corner. Square 0, off the board, lies below square 1. */
export function squareCorner(size: Size, square: number): Point {
  const { row, column } = square === 0 ? { row: size.rows, column: 0 } : cellOf(size, square);
  return { x: MARGIN + column * CELL_SIZE, y: MARGIN + row * CELL_SIZE };
}

export function squareCenter(size: Size, square: number): Point {
  const { x, y } = squareCorner(size, square);
  return { x: x + CELL_SIZE / 2, y: y + CELL_SIZE / 2 };
}

/** Where jumps and routes meet a square: a little off its centre, clear of its number. */
export function squareAnchor(size: Size, square: number): Point {
  const { x, y } = squareCenter(size, square);
  return { x: x + 6, y: y + 6 };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function degreesTowards(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}
