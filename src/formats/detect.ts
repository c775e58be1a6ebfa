import { LIMITS } from '../puzzle/limits.js';
import { badInput, type Refusal } from '../puzzle/refusal.js';
import { NARROW_GRID_CAPTION, readCsvGrids } from './csv.js';
import { Fault, type Draft, type Reading, type StatedSize } from './draft.js';
import type { TextFormat } from './format.js';
import { GEEKSFORGEEKS_LIST, readGeeksForGeeksArguments } from './geeksforgeeks.js';
import { readBaekjoon, readGeeksForGeeksCases, readHackerRank } from './judges.js';
import { readJumpList } from './jump-list.js';
import { cellsUnder, readHeader, readJumpTables, type Header } from './jump-table.js';
import { readLeetCode } from './leetcode.js';
import { Scanner } from './scanner.js';
import { isNumeric, numberIn, readTable, type TableRow } from './table.js';
import { meaningOf } from './vocabulary.js';

type Format = Exclude<TextFormat, 'JSON'>;

/** How to read a tidied text: as `format` says, or else as its content shows. */
export function chooseReading(
  text: string,
  format: Format | undefined,
  given: StatedSize,
): Reading {
  if (format === 'LEETCODE') return { format, drafts: readLeetCode(text) };
  if ((format ?? 'GEEKSFORGEEKS') === 'GEEKSFORGEEKS' && GEEKSFORGEEKS_LIST.test(text)) {
    return { format: 'GEEKSFORGEEKS', drafts: readGeeksForGeeksArguments(text) };
  }
  if (format && format !== 'CSV' && format !== 'JUMP_LIST') {
    const judge = matchJudges(text, [format]);
    if (judge instanceof Fault) throw judge;
    return judge;
  }
  const scanner = new Scanner(text);
  const lead = readLead(scanner);
  if (scanner.depth === 0 || format === 'CSV') return chooseForLines(text, lead, format, given);
  return !format && holdsMatrix(scanner, lead)
    ? { format: 'LEETCODE', drafts: readLeetCode(text) }
    : { format: 'JUMP_LIST', drafts: readJumpList(text, format !== undefined) };
}

/** What stands before the first number. */
interface Lead {
  /** That number's; Infinity without one. */
  line: number;
  namesJumps: boolean;
  lastName?: string;
}

function readLead(scanner: Scanner): Lead {
  const lead: Lead = { line: Infinity, namesJumps: false };
  while (scanner.next() !== 'end') {
    if (scanner.token === 'number') return { ...lead, line: scanner.line };
    if (scanner.token !== 'word') continue;
    const { kind, end } = meaningOf(scanner.text);
    if (kind || end) lead.namesJumps = !lead.namesJumps || !/ladders$/i.test(scanner.text);
    lead.lastName = scanner.text.toLowerCase();
  }
  return lead;
}

/** From the first number on: a -1 marks a matrix, and so does a first row that is not a pair. */
function holdsMatrix(scanner: Scanner, { namesJumps, lastName, line }: Lead): boolean {
  const isNested = scanner.depth > 1;
  let [count, highest] = [0, 0];
  let firstRow: number | undefined;
  let isPlain = true;
  for (; scanner.token !== 'end'; scanner.next()) {
    const { token } = scanner;
    if (token === 'close') firstRow ??= count;
    if (token === 'number') {
      if (scanner.value < 0) return true;
      [count, highest] = [count + 1, Math.max(highest, scanner.value)];
    } else if (firstRow === undefined && token !== 'separator' && token !== 'newline') {
      isPlain = false;
    }
    if (!isPlain && count > 100) return false;
  }
  if (namesJumps || !isPlain || !isNested || scanner.depth > 1) return false;
  if (firstRow !== 2 || (lastName === 'grid' && highest <= count)) return true;
  if (count !== 4 || highest > 4) return false;
  if (lastName === 'board') return true;
  throw twoReadings(line, 'a 2 × 2 grid (LEETCODE)', 'two jumps (JUMP_LIST)');
}

function chooseForLines(
  text: string,
  lead: Lead,
  format: Format | undefined,
  given: StatedSize,
): Reading {
  const grids: Reading = { format: 'CSV', drafts: readCsvGrids(text, given) };
  const jumps = (found: Format): Reading => ({
    format: format ?? found,
    drafts: readJumpList(text, format === 'JUMP_LIST'),
  });
  const { header, first } = readTop(text, lead.line);
  const tableFormat = (first?.separator ?? header?.separator) === '|' ? 'JUMP_LIST' : 'CSV';
  if (header) return { format: format ?? tableFormat, drafts: readJumpTables(text) };
  if (format === 'JUMP_LIST') return jumps(format);
  if (NARROW_GRID_CAPTION.test(text) || (given.columns === 1 && first?.cells.length === 1))
    return grids;
  if (first && !isNumeric(first) && !first.cells.includes('-1') && !/^[\d, ]+$/.test(first.text))
    return jumps('JUMP_LIST');

  const shape = measureTable(text);
  if (shape.hasPlain) return grids;
  if (!first) return shape.rows > 0 ? grids : jumps('JUMP_LIST');
  if (!format && first.cells.length <= 6) {
    const judge = matchJudges(text, ['HACKERRANK', 'BAEKJOON', 'GEEKSFORGEEKS']);
    if (judge instanceof Fault) {
      if (first.cells.length === 1) throw judge;
    } else if (judge.format !== 'BAEKJOON' || /^\s*\d+\s+\d+\s*$/.test(first.text)) {
      return judge;
    } else if ([...judge.drafts].every((draft) => !draft.mislabelled)) {
      throw twoReadings(first.line, 'counts of ladders and snakes (BAEKJOON)', 'a jump (CSV)');
    }
  }
  if (!isNumeric(first) || lead.namesJumps) return jumps('JUMP_LIST');

  const fitsGrid = shape.highest <= shape.rows * shape.columns;
  if (!shape.holdsPairs) {
    const isNumbered = shape.columns === 3 && !shape.hasEmpty && Number(first.cells[0]) <= 1;
    return !fitsGrid && (first.cells.length === 2 || isNumbered) ? jumps(tableFormat) : grids;
  }
  if (!shape.hasEmpty || !fitsGrid) return jumps(tableFormat);
  if (format || given.rows === shape.rows || (shape.columns > 2 && shape.filledRows < 3))
    return grids;
  throw twoReadings(
    first.line,
    `a ${shape.rows} × ${shape.columns} grid (CSV)`,
    'a list of jumps (JUMP_LIST)',
  );
}

/** The row on the first number's line, and the header that it fits. */
function readTop(text: string, line: number): { header?: Header; first?: TableRow } {
  let header: Header | undefined;
  for (const row of readTable(text)) {
    const cells = header && cellsUnder(header, row);
    const fits = header?.pairs.some(({ columns }) =>
      columns.some((column) => numberIn(cells![column] ?? '', row.line) !== undefined),
    );
    if (fits && (header!.separator !== ' ' || cells!.length === header!.names.length))
      return { header, first: row };
    if (row.line >= line) return { first: row };
    header = readHeader(row) ?? header;
  }
  return header?.separator === ' ' ? {} : { header };
}

/** Of the rows that hold only numbers. It stops at a -1, which settles that they are a grid. */
interface Shape {
  rows: number;
  filledRows: number;
  columns: number;
  highest: number;
  hasPlain: boolean;
  hasEmpty: boolean;
  /** Every row that is not empty fills the same two neighbouring cells. */
  holdsPairs: boolean;
}

function measureTable(text: string): Shape {
  const shape: Shape = {
    rows: 0,
    filledRows: 0,
    columns: 0,
    highest: 0,
    hasPlain: false,
    hasEmpty: false,
    holdsPairs: true,
  };
  let pairColumn: number | undefined;
  for (const row of readTable(text)) {
    const { cells } = row;
    if (cells.includes('-1')) return { ...shape, hasPlain: true };
    if (!isNumeric(row)) continue;
    const numbers = cells
      .map((cell) => numberIn(cell, row.line))
      .filter((cell) => cell !== undefined);
    if (numbers.includes(-1)) return { ...shape, hasPlain: true };
    if (++shape.rows > LIMITS.squares) break;
    shape.columns = Math.max(shape.columns, cells.length);
    shape.hasEmpty ||= numbers.length < cells.length;
    if (numbers.length === 0) continue;
    shape.filledRows++;
    shape.highest = numbers.reduce((a, b) => Math.max(a, b), shape.highest);
    pairColumn ??= cells.findIndex((cell) => cell !== '');
    shape.holdsPairs &&=
      numbers.length === 2 && Boolean(cells[pairColumn] && cells[pairColumn + 1]);
  }
  return shape;
}

const JUDGES = {
  HACKERRANK: readHackerRank,
  BAEKJOON: readBaekjoon,
  GEEKSFORGEEKS: readGeeksForGeeksCases,
};

/** The judge whose counts match the text, or else the fault of the one that got farthest. */
function matchJudges(text: string, formats: readonly (keyof typeof JUDGES)[]): Reading | Fault {
  let farthest: Fault | undefined;
  for (const hasCaseCount of [true, false]) {
    const matching = formats.filter((format) => {
      const fault = firstFault(JUDGES[format](text, hasCaseCount));
      if (fault && fault.line > (farthest?.line ?? 0)) {
        farthest = new Fault(fault.line, `${fault.message} (Read as ${format}.)`, fault.board);
      }
      return !fault;
    });
    const [format, other] = matching;
    if (format && other) throw twoReadings(1, format, other);
    if (format) return { format, drafts: JUDGES[format](text, hasCaseCount) };
  }
  return farthest!;
}

function firstFault(drafts: Iterable<Draft>): Fault | undefined {
  const iterator = drafts[Symbol.iterator]();
  let count = 0;
  try {
    while (!iterator.next().done) count++;
    return undefined;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return new Fault(
      error.line,
      error.message,
      count > 0 && !error.message.startsWith('Found more') ? count + 1 : undefined,
    );
  }
}

function twoReadings(line: number, one: string, other: string): Refusal {
  return badInput(
    ['text'],
    `Line ${line}: This could be ${one} or ${other}; give format to say which.`,
  );
}
