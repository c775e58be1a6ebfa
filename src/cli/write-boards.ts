// What convert, generate and export share: their flags, and writing boards as they come.
import type { Command } from 'commander';
import {
  EXPORT_FORMATS,
  type BoardEntry,
  type BoardFile,
  type ExportFormat,
} from '../engine/formats/format.js';
import { writeBoardChunks } from '../engine/formats/write.js';
import { changedRules } from '../engine/puzzle/rules.js';
import { choiceOption, jsonOption, outputOption, type JsonFlag, type OutputFlag } from './flags.js';
import { formatOfFile } from './output-format.js';
import { complain, printTo } from './output.js';

export interface WritingFlags extends OutputFlag, JsonFlag {
  readonly to?: ExportFormat;
}

export interface BoardStream extends Omit<BoardFile, 'boards'> {
  readonly boards: Iterable<BoardEntry> | AsyncIterable<BoardEntry>;
}

export function addWritingFlags(command: Command): Command {
  return command
    .addOption(
      choiceOption(
        '--to <format>',
        "The format to write; by default that of --output's extension, or JSON",
        EXPORT_FORMATS,
      ),
    )
    .addOption(jsonOption().conflicts('to'))
    .addOption(outputOption());
}

export const ENDINGS = {
  '.json': 'JSON',
  '.csv': 'CSV',
  '.leetcode.txt': 'LEETCODE',
  '.jumps.txt': 'JUMP_LIST',
} as const;

export function printBoards(stream: BoardStream, flags: WritingFlags): Promise<void> {
  const { json, output } = flags;
  const asked = json ? 'JSON' : flags.to;
  const to = asked ?? formatOfFile(output, ENDINGS) ?? 'JSON';
  const boards = to === 'JSON' ? stream.boards : warnOfLostRules(stream.boards, to);
  return printTo(output, streamBoards({ ...stream, boards }, to));
}

/** Enough for the writer to know whether a board stands alone. */
const BOARDS_AHEAD = 2;

/**
 * The text of `writeBoards`, with only a few boards in memory. The writer reads its list lazily,
 * at most a board for each piece, so the list is filled just ahead of it and emptied behind it.
 */
export async function* streamBoards(
  stream: BoardStream,
  format: ExportFormat,
): AsyncGenerator<string> {
  const boards: BoardEntry[] = [];
  const pieces = writeBoardChunks({ ...stream, boards }, format)[Symbol.iterator]();
  for await (const board of stream.boards) {
    const waiting = boards.push(board) - BOARDS_AHEAD;
    if (waiting <= 0) continue;
    yield pieces.next().value as string;
    // JSON's first piece is its heading, so the writer can be a board behind.
    if (waiting >= 2) Reflect.deleteProperty(boards, waiting - 2);
  }
  yield* { [Symbol.iterator]: () => pieces };
}

async function* warnOfLostRules(
  boards: BoardStream['boards'],
  format: ExportFormat,
): AsyncGenerator<BoardEntry> {
  const lost = new Set<string>();
  for await (const board of boards) {
    for (const rule of Object.keys(changedRules(board.puzzle.rules))) lost.add(rule);
    yield board;
  }
  if (lost.size > 0) {
    complain(`${format} leaves out the rules (${[...lost].join(', ')}); only JSON keeps them.`);
  }
}
