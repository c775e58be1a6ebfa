import { PLAIN } from '../../puzzle/grid.js';
import { LIMITS } from '../../puzzle/limits.js';
import { NARROW_GRID_CAPTION, readCsvGrids } from './csv.js';
import { Fault, twoReadings, type Reading, type StatedSize } from '../draft.js';
import { matchCountedList } from '../judges/counted-lists.js';
import { matchJudges } from '../judges/judges.js';
import { readJumpList } from '../jump-list/jump-list.js';
import {
  checkNoColumnMissing,
  fitsUnder,
  readHeader,
  readJumpTables,
  type Header,
} from './jump-table.js';
import { numbersIn, readTable, type TableRow } from './table.js';

interface Clues {
  readonly format: 'CSV' | 'JUMP_LIST' | undefined;
  readonly given: StatedSize;
  /** Of the first number; Infinity without one. */
  readonly line: number;
  readonly namesJumps: boolean;
}

/** For a text whose numbers stand in no bracket: a table, a judge's input, or jumps in words. */
export function chooseTableReading(text: string, clues: Clues): Reading {
  const { format, given } = clues;
  const { header, first } = readTop(text, clues.line);
  const isMarkdown = (first ?? header)?.separator === '|';
  const tableFormat = format ?? (isMarkdown ? 'JUMP_LIST' : 'CSV');
  if (header) return { format: tableFormat, drafts: readJumpTables(text) };

  const grids: Reading = { format: 'CSV', drafts: readCsvGrids(text, given) };
  const drafts = readJumpList(text, format === 'JUMP_LIST');
  const list: Reading = { format: format ?? 'JUMP_LIST', drafts };
  if (format === 'JUMP_LIST') return list;
  if (NARROW_GRID_CAPTION.test(text)) return grids;
  if (given.columns === 1 && first?.cells.length === 1 && numbersIn(first)) return grids;

  const shape = measureTable(text);
  if (!first) return shape.rows > 0 ? grids : list;
  const startsWithCells = numbersIn(first) !== undefined;
  if (shape.hasPlain)
    return startsWithCells || first.cells.includes('-1') || shape.columns > 2 ? grids : list;
  const judge = !format && !(shape.hasEmpty && shape.fitsGrid) && findJudge(text, first);
  if (judge) return judge;
  if (!startsWithCells || ((clues.namesJumps || shape.hasWordedPair) && !shape.hasEmpty))
    return list;
  return holdsJumps(shape, first, clues) ? { format: tableFormat, drafts } : grids;
}

/** The row on the first number's line, and the header that it fits. */
function readTop(text: string, line: number): { header?: Header; first?: TableRow } {
  let header: Header | undefined;
  let above: TableRow | undefined;
  for (const row of readTable(text)) {
    if (header && fitsUnder(header, row)) return { header, first: row };
    if (row.line >= line) {
      if (above && !header) checkNoColumnMissing(above, row);
      return { first: row };
    }
    above = row;
    header = readHeader(row) ?? header;
  }
  return header?.separator === ' ' ? {} : { header };
}

function findJudge(text: string, first: TableRow): Reading | undefined {
  if (first.cells.length > 6) return undefined;
  const judge = matchJudges(text, ['HACKERRANK', 'BAEKJOON', 'GEEKSFORGEEKS']);
  if (judge instanceof Fault) {
    // Nothing but a list under counts starts with a number alone on its line.
    if (!/^ *\d+ *$/.test(first.text)) return undefined;
    const drafts = matchCountedList(text);
    if (drafts) return { format: 'JUMP_LIST', drafts };
    // A judge that fails at once is not what the text is.
    if (judge.line > first.line + 2) throw judge;
    throw new Fault(
      first.line,
      `Found ${first.text.trim()} alone on a line, but the lines below do not fit it as a count; correct it, or write only the jumps, as in 4 -> 14.`,
    );
  }
  if (judge.format !== 'BAEKJOON' || first.separator === ' ') return judge;
  // Baekjoon writes no commas, so these counts may match by chance.
  for (const { mislabelled } of judge.drafts) if (mislabelled) return undefined;
  throw twoReadings(first.line, 'counts of ladders and snakes (BAEKJOON)', 'a jump (CSV)');
}

/** Of a table without a -1. Where it could be either, cells too high for a grid decide. */
function holdsJumps(shape: Shape, first: TableRow, { format, given }: Clues): boolean {
  const { rows, columns, hasEmpty, fitsGrid } = shape;
  if (!shape.holdsPairs) {
    const isNumbered = columns === 3 && !hasEmpty && Number(first.cells[0]) <= 1;
    return !fitsGrid && (first.cells.length === 2 || isNumbered);
  }
  if (!hasEmpty || !fitsGrid) return true;
  if (format || given.rows === rows || (columns > 2 && shape.filledRows < 3)) return false;
  throw twoReadings(first.line, `a ${rows} × ${columns} grid (CSV)`, 'a list of jumps (JUMP_LIST)');
}

/** Of the rows that hold no words, up to the first with a -1, which settles that they are a grid. */
class Shape {
  rows = 0;
  filledRows = 0;
  columns = 0;
  cells = 0;
  highest = 0;
  hasPlain = false;
  hasEmpty = false;
  /** As in "L 5 23". */
  hasWordedPair = false;
  /** Every row that is not empty fills the same two neighbouring cells. */
  holdsPairs = true;

  get fitsGrid(): boolean {
    return this.highest <= this.cells;
  }
}

function measureTable(text: string): Shape {
  const shape = new Shape();
  let pairColumn: number | undefined;
  for (const row of readTable(text)) {
    const cells = numbersIn(row);
    shape.hasPlain = cells ? cells.includes(PLAIN) : row.cells.includes('-1');
    if (cells || shape.hasPlain) shape.columns = Math.max(shape.columns, row.cells.length);
    if (shape.hasPlain || row.line > LIMITS.squares) break;
    shape.hasWordedPair ||= !cells && row.separator === ' ' && /^[a-z]+ \d+ \d+$/i.test(row.text);
    if (!cells) continue;

    const squares = cells.filter((cell) => cell !== undefined);
    shape.rows++;
    shape.cells += cells.length;
    shape.hasEmpty ||= squares.length < cells.length;
    if (squares.length === 0) continue;
    shape.filledRows++;
    shape.highest = squares.reduce((a, b) => Math.max(a, b), shape.highest);
    pairColumn ??= cells.indexOf(squares[0]);
    shape.holdsPairs &&=
      squares.length === 2 &&
      cells[pairColumn] !== undefined &&
      cells[pairColumn + 1] !== undefined;
  }
  return shape;
}
