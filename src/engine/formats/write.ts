import { writeCsv } from './csv/csv.js';
import {
  NO_BOARDS,
  type About,
  type BoardEntry,
  type BoardFile,
  type ExportFormat,
} from './format.js';
import { JSON_CLOSING, jsonLine, jsonOpening } from './json/write-json.js';
import { writeJumpList } from './jump-list/jump-list.js';
import { writeLeetCode } from './leetcode.js';

/** A text that `parseBoards` reads back. Only JSON holds rules, or any text that a user wrote. */
export function writeBoards(file: BoardFile, format: ExportFormat): string {
  return [...writeBoardChunks(file, format)].join('');
}

/** The same text, a board at a time. */
export function* writeBoardChunks(file: BoardFile, format: ExportFormat): Iterable<string> {
  const last = file.boards.length - 1;
  if (last < 0) yield format === 'JSON' ? jsonOpening(file) + JSON_CLOSING : `${NO_BOARDS}\n`;
  for (const [index, board] of file.boards.entries()) {
    yield writeBoardChunk(file, board, format, { isFirst: index === 0, isLast: index === last });
  }
}

/** One board's part of that text. */
export function writeBoardChunk(
  file: About,
  board: BoardEntry,
  format: ExportFormat,
  { isFirst, isLast }: { isFirst: boolean; isLast: boolean },
): string {
  if (format === 'JSON') {
    return `${isFirst ? jsonOpening(file) : ','}\n${jsonLine(board)}${isLast ? JSON_CLOSING : ''}`;
  }
  if (format === 'LEETCODE') return writeLeetCode(board.puzzle);
  const blankLine = isFirst ? '' : '\n';
  if (format === 'CSV') return blankLine + writeCsv(board.puzzle, !(isFirst && isLast));
  return blankLine + writeJumpList(board.puzzle);
}
