import type { JumpKind } from '../../puzzle/puzzle.js';
import { skipped } from '../assumptions.js';
import { addJump, Fault, newDraft, quote, type Draft } from '../draft.js';
import { overlap, sizeIn } from '../text/size.js';
import { numberIn, readTable, splitCells, type TableRow } from './table.js';
import { readTitle } from '../text/title.js';
import { meaningOf, orient, OTHER_END, type End, type Meaning } from '../text/vocabulary.js';

/** The headings of a table of jumps. */
export interface Header {
  readonly names: readonly string[];
  readonly meanings: readonly Meaning[];
  readonly separator: string;
  /** Two when snakes and ladders stand side by side. */
  readonly pairs: readonly ColumnPair[];
}

interface ColumnPair {
  readonly columns: readonly [number, number];
  readonly firstEnd: End;
  readonly kind?: JumpKind;
}

const LONGEST_HEADER = 1000;

/** Undefined unless the row names both ends of a jump. */
export function readHeader({ text, cells, separator }: TableRow): Header | undefined {
  if (text.length > LONGEST_HEADER || cells.some((cell) => /^\W*\d/.test(cell))) return undefined;
  const names =
    separator === ' ' && /\S {2}/.test(text.trim()) ? text.trim().split(/ {2,}/) : cells;
  const meanings = names.map(meaningOf);
  if (separator === ' ' && meanings.some(({ isKnown }) => !isKnown)) return undefined;
  const ends = meanings.map(({ end }, column) =>
    names[column]!.split(' ').length > 4 ? undefined : end,
  );

  const named = ends.filter((end) => end !== undefined);
  if (named.length === 1) {
    // As in "Square, Destination".
    const partner = meanings.findIndex(
      ({ senses }, column) =>
        !ends[column] &&
        (senses.has('square') ||
          (names.length === 2 &&
            !senses.has('filler') &&
            !senses.has('index') &&
            /^\w+$/.test(names[column]!))),
    );
    if (partner !== -1) ends[partner] = OTHER_END[named[0]!];
  }
  const columns = [...ends.keys()].filter((column) => ends[column]);
  const pairs: ColumnPair[] = [];
  for (let i = 0; i < columns.length; i += 2) {
    const [first, second] = [columns[i]!, columns[i + 1]];
    if (second === undefined || ends[first] === ends[second]) return undefined;
    const firstEnd =
      ends[second] === 'from' || ends[second] === 'to' ? OTHER_END[ends[second]] : ends[first]!;
    pairs.push({
      columns: [first, second],
      firstEnd,
      kind: meanings[first]!.kind ?? meanings[second]!.kind,
    });
  }
  return pairs.length > 0 ? { names, meanings, separator, pairs } : undefined;
}

/** For a row that is no header, because it may be one that names a single end. */
export function checkNoColumnMissing({ cells, line }: TableRow, below: TableRow): void {
  const meanings = cells.slice(0, 99).map((cell) => meaningOf(cell.slice(0, LONGEST_HEADER)));
  const [column, other] = [...meanings.keys()].filter((index) => meanings[index]!.end);
  if (column === undefined || other !== undefined || !meanings[column]!.isKnown) return;
  if (cells.length !== below.cells.length || !/^\d+$/.test(below.cells[column]!)) return;
  const missing = OTHER_END[meanings[column]!.end!];
  throw new Fault(
    line,
    `The table has the column ${quote(cells[column]!)} but none for a jump's other end; add the column "${missing}".`,
  );
}

/** Whether the row is the first of a table under this header. */
export function fitsUnder(header: Header, row: TableRow): boolean {
  const cells = cellsUnder(header, row);
  // Spaces part the words of a sentence too, which the list reader understands better.
  if (header.separator === ' ' && cells.length !== header.names.length) return false;
  return holdsSquare(header, cells, row.line);
}

function holdsSquare({ pairs }: Header, cells: readonly string[], line: number): boolean {
  return pairs.some(({ columns }) =>
    columns.some((column) => numberIn(cells[column] ?? '', line) !== undefined),
  );
}

function cellsUnder({ separator }: Header, row: TableRow): readonly string[] {
  return row.separator === separator ? row.cells : splitCells(row.text, separator);
}

/** Tables of jumps under a header, which may put the columns in any order. */
export function* readJumpTables(text: string): Generator<Draft> {
  let draft: Draft | undefined;
  let header: Header | undefined;
  let section: JumpKind | undefined;
  let boardName: string | undefined;
  for (const row of readTable(text)) {
    if (row.cells.every((cell) => cell === '')) continue;
    const cells = header ? cellsUnder(header, row) : [];
    if (header && draft && holdsSquare(header, cells, row.line)) {
      if (isTotalRow(header, cells)) {
        draft.assumptions.push(skipped('the row of totals', row.line));
        continue;
      }
      const name = cells[header.meanings.findIndex(namesBoard)] || boardName;
      if (boardName !== undefined && name !== boardName) {
        yield finish(draft);
        draft = newDraft(row.line, { ...draft.size });
      }
      boardName = name;
      addJumps(draft, header, cells, row.line, section);
      continue;
    }
    const words = row.text.slice(0, LONGEST_HEADER);
    const nextHeader = readHeader(row);
    const title = nextHeader ? undefined : readTitle(row.cells.join(' '));
    const size = sizeIn(words);
    if (draft && header && (title?.isHeading || overlap(size, draft.size))) {
      yield finish(draft);
      draft = boardName = section = undefined;
    }
    const isRemark = title ? !title.hasNumbers || !draft?.jumps.length : !/\d/.test(row.text);
    if (!nextHeader && !isRemark) {
      const message = `Found ${quote(row.text)}, which is neither a title nor a jump under the header; correct it, or put # before it.`;
      throw new Fault(row.line, message);
    }
    draft ??= newDraft(row.line);
    Object.assign(draft.size, size);
    if (nextHeader) header = nextHeader;
    else section = title ? undefined : meaningOf(words).kind;
  }
  if (draft) yield finish(draft);
}

function finish(draft: Draft): Draft {
  if (draft.jumps.length === 0) {
    draft.assumptions.push(
      `The table on line ${draft.line} has no rows, so its board has no jumps.`,
    );
  }
  return { ...draft, isList: true };
}

/** A spreadsheet's sums would pass for one more jump. A board may have any name, though. */
function isTotalRow({ meanings }: Header, cells: readonly string[]): boolean {
  return /^(?:(?:grand |sub)?totals?|sum):?$/i.test(cells[0]!) && !namesBoard(meanings[0]!);
}

function namesBoard({ senses, end }: Meaning): boolean {
  return senses.has('board') && !senses.has('square') && !end;
}

function addJumps(
  draft: Draft,
  header: Header,
  cells: readonly string[],
  line: number,
  section?: JumpKind,
): void {
  let rowKind: JumpKind | undefined;
  for (const [column, cell] of cells.entries()) {
    if (cell === '' || header.pairs.some(({ columns }) => columns.includes(column))) continue;
    if (numberIn(cell, line) !== undefined) checkUnderstood(header, column, cell, line);
    const meaning = meaningOf(cell.slice(0, LONGEST_HEADER));
    if (meaning.isKnown) rowKind ??= meaning.kind;
  }
  for (const { columns, firstEnd, kind = rowKind ?? section } of header.pairs) {
    const [first = '', second = ''] = columns.map((column) => cells[column]);
    if (first === '' && second === '') continue;
    // A table that lists every square leaves the plain ones without a destination.
    const { senses, end } = header.meanings[columns[0]]!;
    if (senses.has('square') && !end && firstEnd === 'from' && (second === '' || second === '-1'))
      continue;
    const squares = [
      squareIn(header, columns[0], first, line),
      squareIn(header, columns[1], second, line),
    ] as const;
    addJump(draft, orient(squares, firstEnd, kind, line), line, rowKind ?? kind);
  }
}

function squareIn({ names }: Header, column: number, cell: string, line: number): number {
  const square = numberIn(cell, line);
  if (square !== undefined) return square;
  const found = cell === '' ? 'is empty' : `holds ${quote(cell)}`;
  throw new Fault(
    line,
    `The column ${quote(names[column]!)} ${found}; it must hold a square's number.`,
  );
}

function checkUnderstood(
  { names, meanings }: Header,
  column: number,
  cell: string,
  line: number,
): void {
  const [name, meaning] = [names[column], meanings[column]];
  const isIndex =
    name === '#' ||
    (column === 0 && (name === '' || meaning!.isLabel || /^(n|row|unnamed: 0)$/i.test(name!)));
  if (
    isIndex ||
    (meaning &&
      (namesBoard(meaning) || meaning.senses.has('index') || meaning.senses.has('length')))
  )
    return;
  const where = name ? `the column ${quote(name)}` : `column ${column + 1}, which has no heading`;
  throw new Fault(
    line,
    `Found ${quote(cell)} in ${where}; besides a jump's ends, only an index or a length may be a number.`,
  );
}
