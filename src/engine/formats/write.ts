import { writeCsv } from './csv/csv.js';
import { NO_BOARDS, type BoardFile, type ExportFormat } from './format.js';
import { writeJson } from './json/json.js';
import { writeJumpList } from './jump-list/jump-list.js';
import { writeLeetCode } from './leetcode.js';

/** A text that `parseBoards` reads back. Only JSON holds rules, or any text that a user wrote. */
export function writeBoards(file: BoardFile, format: ExportFormat): string {
  return [...writeBoardChunks(file, format)].join('');
}

/** The same text, a board at a time. */
export function* writeBoardChunks(file: BoardFile, format: ExportFormat): Iterable<string> {
  if (format === 'JSON') yield* writeJson(file);
  else if (file.boards.length === 0) yield `${NO_BOARDS}\n`;
  else yield* writeLayouts(file, format);
}

function* writeLayouts({ boards }: BoardFile, format: ExportFormat): Generator<string> {
  for (const [index, { puzzle }] of boards.entries()) {
    const blankLine = index > 0 ? '\n' : '';
    if (format === 'LEETCODE') yield writeLeetCode(puzzle);
    else if (format === 'CSV') yield blankLine + writeCsv(puzzle, boards.length > 1);
    else yield blankLine + writeJumpList(puzzle);
  }
}
