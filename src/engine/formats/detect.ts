import { chooseTableReading } from './csv/detect-table.js';
import { Fault, twoReadings, type Reading, type StatedSize } from './draft.js';
import type { TextFormat } from './format.js';
import { GEEKSFORGEEKS_LIST, readGeeksForGeeksArguments } from './judges/geeksforgeeks.js';
import { matchJudges } from './judges/judges.js';
import { readArray } from './jump-list/array.js';
import { readJumpList } from './jump-list/jump-list.js';
import { readLeetCode } from './leetcode.js';
import { Scanner } from './text/scanner.js';
import { meaningOf } from './text/vocabulary.js';

const PLAIN_IN_BRACKETS = /[[{(]\s{0,99}-1\s{0,99}[,;\s]\s{0,99}-?\d/;

/** How to read a tidied text: as `format` says, or else as its content shows. */
export function chooseReading(
  text: string,
  format: Exclude<TextFormat, 'JSON'> | undefined,
  given: StatedSize,
): Reading {
  const matrices: Reading = { format: 'LEETCODE', drafts: readLeetCode(text) };
  if (format === 'LEETCODE' || (!format && PLAIN_IN_BRACKETS.test(text))) return matrices;
  if ((!format || format === 'GEEKSFORGEEKS') && GEEKSFORGEEKS_LIST.test(text)) {
    return { format: 'GEEKSFORGEEKS', drafts: readGeeksForGeeksArguments(text) };
  }
  if (format && format !== 'CSV' && format !== 'JUMP_LIST') {
    const judge = matchJudges(text, [format]);
    if (judge instanceof Fault) throw judge;
    return judge;
  }
  const array = format !== 'CSV' && readArray(text, format !== undefined);
  if (array) return { format: 'JUMP_LIST', drafts: array };
  const scanner = new Scanner(text);
  const lead = readLead(scanner);
  if (scanner.depth === 0 || format === 'CSV') {
    return chooseTableReading(text, { ...lead, format, given });
  }
  if (!format && holdsMatrix(scanner, lead)) return matrices;
  return { format: 'JUMP_LIST', drafts: readJumpList(text, format !== undefined) };
}

/** What stands before the first number. */
interface Lead {
  /** That number's; Infinity without one. */
  readonly line: number;
  /** It speaks of one kind or of a jump's ends, and not merely of "Snakes and Ladders". */
  readonly namesJumps: boolean;
  readonly lastWord: string;
}

function readLead(scanner: Scanner): Lead {
  const kinds = new Set<string>();
  let [namesEnd, lastWord] = [false, ''];
  while (scanner.next() !== 'end' && scanner.token !== 'number') {
    if (scanner.token !== 'word') continue;
    const { kind, end } = meaningOf((lastWord = scanner.text));
    if (kind) kinds.add(kind);
    namesEnd ||= end !== undefined;
  }
  const line = scanner.token === 'number' ? scanner.line : Infinity;
  return { line, namesJumps: namesEnd || kinds.size === 1, lastWord: lastWord.toLowerCase() };
}

/** From the first number on: a -1 marks a matrix, and so does a first row that is not a pair. */
function holdsMatrix(scanner: Scanner, { namesJumps, lastWord, line }: Lead): boolean {
  const isNested = scanner.depth > 1;
  let [count, highest] = [0, 0];
  let firstRow: number | undefined;
  for (let previous = scanner.token; scanner.token !== 'end'; scanner.next()) {
    const { token, value } = scanner;
    if (token === 'number') {
      if (value < 0) return true;
      if (previous === 'link' || previous === 'arrow' || previous === 'word') return false;
      count++;
      highest = Math.max(highest, value);
    }
    if (token === 'close') firstRow ??= count;
    previous = token;
  }
  if (namesJumps || !isNested) return false;
  if (firstRow !== 2 || (lastWord === 'grid' && highest <= count)) return true;
  if (count !== 4 || highest > 4) return false;
  if (lastWord === 'board') return true;
  throw twoReadings(line, 'a 2 × 2 grid (LEETCODE)', 'two jumps (JUMP_LIST)');
}
