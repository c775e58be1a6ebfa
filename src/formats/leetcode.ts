import { PLAIN, toGrid } from '../puzzle/grid.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import {
  addRow,
  checkSquares,
  Fault,
  newDraft,
  quote,
  type Draft,
  type StatedSize,
} from './draft.js';
import { Scanner, type Token } from './scanner.js';

export function writeLeetCode(puzzle: Puzzle): string {
  const grid = toGrid(puzzle);
  return `${looksLikePairs(grid) ? 'grid = ' : ''}${JSON.stringify(grid)}\n`;
}

/** Two columns without a plain square read as a list of jumps, unless they are called a grid. */
export function looksLikePairs(grid: readonly number[][]): boolean {
  return grid[0]!.length === 2 && !grid.some((row) => row.includes(PLAIN));
}

/** Matrices in any language's brackets. A row is a bracket that holds nothing but numbers. */
export function* readLeetCode(text: string): Generator<Draft> {
  let matrix: Matrix | undefined;
  for (const row of readRows(new Scanner(text))) {
    if (matrix && !continues(matrix, row)) {
      yield finish(matrix);
      matrix = undefined;
    }
    matrix ??= { draft: newDraft(row.line, { ...row.gap.size }), first: row };
    addToMatrix(matrix, row);
  }
  if (matrix) yield finish(matrix);
}

interface Row {
  readonly cells: number[];
  readonly line: number;
  readonly depth: number;
  readonly bracket: string | undefined;
  readonly gap: Gap;
  /** MATLAB's way: a semicolon, not a bracket, parts it from its neighbours. */
  readonly isInline: boolean;
}

/** What stands between a row and the one before it. */
interface Gap {
  /** The brackets that closed after the earlier row's own. */
  closed: string;
  lowestDepth: number;
  hasBreak: boolean;
  readonly size: StatedSize;
  readonly dimensions: number[];
  /** Text that makes sense only above a row. */
  leftover?: Fault;
}

interface Matrix {
  readonly draft: Draft;
  readonly first: Row;
  /** What closes between any two of its rows. */
  rowGap?: string;
}

function continues({ draft, first, rowGap }: Matrix, { gap, depth }: Row): boolean {
  if (first.isInline) return gap.lowestDepth >= depth;
  if (depth === 1 && first.depth === 1)
    return !gap.hasBreak || draft.lines.length < first.cells.length;
  // Parentheses may wrap each row, as in `add(List.of(-1, -1))`.
  return (
    gap.closed.length <= (rowGap?.length ?? 0) || (rowGap === undefined && /^\)+$/.test(gap.closed))
  );
}

function addToMatrix(matrix: Matrix, row: Row): void {
  const { draft, first } = matrix;
  if (row !== first) {
    matrix.rowGap ??= row.gap.closed;
    if (row.depth !== first.depth || row.bracket !== first.bracket) {
      throw new Fault(row.line, 'This row is not bracketed like the first; write every row alike.');
    }
    checkDimensions(row, [row.cells.length, draft.lines.length]);
  }
  addRow(draft, row.cells, row.line);
}

function finish({ draft, first }: Matrix): Draft {
  const [rows, columns] = [draft.lines.length, first.cells.length];
  const isNested = first.depth > 1 && !first.isInline;
  if (!isNested && columns > 0 && (rows === 1 || columns === 1)) {
    throw new Fault(
      draft.line,
      'Found a flat list of numbers; a grid is a list of rows, as in [[-1, 4], [-1, 3]].',
    );
  }
  checkDimensions(first, [rows, columns, 0]);
  // The brackets show that one column is meant.
  if (columns === 1) draft.size.columns ??= 1;
  return draft;
}

/** A number in a declaration is a length, or the index of the row that it assigns. */
function checkDimensions({ gap, line }: Row, fitting: readonly number[]): void {
  const misfit = gap.dimensions.find((dimension) => !fitting.includes(dimension));
  if (misfit === undefined) return;
  throw new Fault(
    line,
    `The declaration says ${misfit}, which does not fit the rows after it; make them agree.`,
  );
}

const OUTSIDE = 'outside the rows of the grid; remove it, or put it in a comment.';
const MAX_DIMENSIONS = 8;
/** An element without a number, such as `[]`, `[None, None]` or `row`, which is not a type. */
const EMPTY_ROW = /(?:[^\d[\]{}()]{0,999}[\]})])(?=\s{0,99}(?:[,\]})]|$))/y;
const NAMED_ROW = /\s{0,99}[,\]}]/y;

function* readRows(scanner: Scanner): Generator<Row> {
  const newGap = (): Gap => ({
    closed: '',
    lowestDepth: scanner.depth,
    hasBreak: false,
    size: {},
    dimensions: [],
  });
  let gap = newGap();
  let previous: Token = 'newline';
  let lastLine = 1;
  let rowDepth = 0;
  while (scanner.next() !== 'end') {
    const { token, depth } = scanner;
    const startsElement = previous === 'open' || previous === 'separator';
    const isEmptyRow =
      token === 'open' &&
      startsElement &&
      depth > 1 &&
      (depth === rowDepth || rowDepth === 0) &&
      scanner.ahead(EMPTY_ROW);
    if (isEmptyRow || (token === 'number' && previous === 'open')) {
      const bracket = scanner.brackets.at(-1);
      for (const [cells, line, isInline] of readCells(scanner)) {
        yield { cells, line, depth, bracket, gap, isInline };
        gap = newGap();
      }
      rowDepth = depth;
    } else if (
      token === 'number' ||
      (token === 'other' &&
        scanner.text === '.' &&
        scanner.ahead(/\.\./y) &&
        depth > 0 &&
        startsElement &&
        !scanner.ahead(/\.\.\]/y))
    ) {
      throw scanner.unexpected(OUTSIDE);
    } else if (
      token === 'word' &&
      startsElement &&
      depth === rowDepth - 1 &&
      gap.closed === '' &&
      depth > 0 &&
      scanner.ahead(NAMED_ROW)
    ) {
      throw scanner.unexpected('where a row belongs; write the row out in numbers.');
    } else {
      noteInGap(gap, scanner, scanner.line > lastLine + 1);
    }
    if (scanner.token !== 'newline') [previous, lastLine] = [scanner.token, scanner.line];
  }
  if (scanner.depth > 0) {
    throw new Fault(
      lastLine,
      `The text ends before ${quote(scanner.brackets.at(-1)!)} is closed; the grid may be cut short.`,
    );
  }
  if (gap.leftover) throw gap.leftover;
}

function noteInGap(gap: Gap, scanner: Scanner, afterBlankLine: boolean): void {
  const { token, title } = scanner;
  gap.hasBreak ||= afterBlankLine || token === 'title';
  if (token === 'close' && scanner.depth < gap.lowestDepth) {
    gap.lowestDepth = scanner.depth;
    gap.closed += scanner.text;
  } else if (token === 'size') {
    Object.assign(gap.size, scanner.size);
  } else if (token === 'title') {
    Object.assign(gap.size, title!.size);
    if (title!.hasNumbers) gap.leftover ??= scanner.unexpected(OUTSIDE);
  } else if (token === 'dimensions') {
    gap.leftover ??= scanner.unexpected(OUTSIDE);
    const count = gap.dimensions.push(...scanner.text.match(/\b\d+/g)!.map(Number));
    if (count > MAX_DIMENSIONS) throw gap.leftover;
  }
}

/** From a bracket's first cell to its end: one row, or several that semicolons part. */
function* readCells(scanner: Scanner): Generator<[number[], number, boolean]> {
  const mayBeInline = scanner.depth === 1;
  let [cells, line] = [[] as number[], scanner.line];
  let [isInline, hasSemicolon, separated] = [false, false, false];
  if (scanner.token === 'open') scanner.next();
  for (; scanner.token !== 'close' && scanner.token !== 'end'; scanner.next()) {
    const { token } = scanner;
    if (token === 'number') {
      if (cells.length === 0) line = scanner.line;
      checkSquares(cells.push(scanner.value));
      separated = false;
    } else if (token === 'separator' && !separated) {
      separated = true;
      if (scanner.text !== ';') continue;
      hasSemicolon = true;
      if (!mayBeInline) continue;
      yield [cells, line, (isInline = true)];
      cells = [];
    } else if (
      token !== 'newline' &&
      !(token === 'other' && /[.#]/.test(scanner.text) && !scanner.ahead(/[.\d]/y))
    ) {
      throw scanner.unexpected('where a cell belongs; a cell must be -1 or a square.');
    }
  }
  if (hasSemicolon && !isInline && cells.length === 2) {
    throw new Fault(
      line,
      `[${cells.join('; ')}] could be two cells or one repeated; write each cell, with commas.`,
    );
  }
  if (!isInline || cells.length > 0) yield [cells, line, isInline];
}
