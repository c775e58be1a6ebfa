import { setImmediate as nextTurn } from 'node:timers/promises';
import { chunksOf } from '../store/batching.js';
import type { BoardEntry, BoardFile, ExportFormat } from '../engine/formats/format.js';
import { writeBoardChunks } from '../engine/formats/write.js';
import type { Puzzle } from '../engine/puzzle/puzzle.js';
import { LIMITS } from '../engine/puzzle/limits.js';
import { limitExceeded, type Refusal } from '../common/refusal.js';
import { withCommas } from '../common/wording.js';
import { ifVisibleMember, type Board, type Collection } from './access.js';
import { tagsOf } from './boards/find.js';
import type { Budget } from '../limits/budget.js';
import type { Caller } from './caller.js';
import { memberIds } from './collections/members.js';
import { isStored, puzzleOf, type Playable } from './play/compute.js';

const MAX_EXPORT_MB = 24;
const MAX_EXPORT_BYTES = MAX_EXPORT_MB * 2 ** 20;
/** Bytes written between pauses for other requests. */
const BYTES_PER_TURN = 2 ** 18;

const BOARD_LOAD_COST = 15;

const tooLarge = (limit: string): Refusal =>
  limitExceeded(`The export is past the limit of ${limit}; \`ladderboard export\` has no limit.`);

export function boardEntry(board: Board, puzzle: Puzzle): BoardEntry {
  return { name: board.name, description: board.description, tags: tagsOf(board), puzzle };
}

/** `about` is what a text said of a board that is not stored. */
export async function exportPlayable(
  caller: Caller,
  playable: Playable,
  format: ExportFormat,
  about?: Omit<BoardEntry, 'puzzle'>,
): Promise<string> {
  const puzzle = await puzzleOf(caller, playable);
  const entry = isStored(playable) ? boardEntry(playable, puzzle) : { ...about, puzzle };
  return write(caller, { boards: [entry] }, format);
}

/** The boards that the caller can see, in order, a few at a time. */
export async function* membersInChunks(
  caller: Caller,
  collection: Collection,
): AsyncGenerator<Board[]> {
  for (const ids of chunksOf(await memberIds(caller, collection))) {
    const rows = await Promise.all(ids.map(caller.backend.load.board));
    yield rows.flatMap((row) => ifVisibleMember(caller, collection, row) ?? []);
  }
}

export async function exportCollection(
  caller: Caller,
  collection: Collection,
  format: ExportFormat,
): Promise<string> {
  const boards: BoardEntry[] = [];
  let describedBytes = 0;
  for await (const chunk of membersInChunks(caller, collection)) {
    caller.budget.spend(chunk.length * BOARD_LOAD_COST);
    for (const board of chunk)
      describedBytes += format === 'JSON' ? (board.description?.length ?? 0) : 0;
    if (describedBytes > MAX_EXPORT_BYTES) throw tooLarge(`${MAX_EXPORT_MB} MB`);
    try {
      for (const board of chunk) caller.budget.countStored(board);
    } catch {
      throw tooLarge(`${withCommas(LIMITS.totalSquares)} squares in one operation`);
    }
    const entries = chunk.map(async (board) => {
      const puzzle = await puzzleOf(caller, board);
      // Only JSON holds the text, and keeping it for the others could take 200 MB.
      return format === 'JSON' ? boardEntry(board, puzzle) : { name: board.name, puzzle };
    });
    boards.push(...(await Promise.all(entries)));
  }
  return write(
    caller,
    { name: collection.name, description: collection.description, boards },
    format,
  );
}

/** In turn, so that many aliases cannot each write a large board before the budget stops them. */
function write({ budget }: Caller, file: BoardFile, format: ExportFormat): Promise<string> {
  return budget.inTurn(() => writeWithinLimit(budget, file, format));
}

async function writeWithinLimit(
  budget: Budget,
  file: BoardFile,
  format: ExportFormat,
): Promise<string> {
  const chunks: string[] = [];
  let bytes = 0;
  let pauseAt = BYTES_PER_TURN;
  for (const chunk of writeBoardChunks(file, format)) {
    bytes += Buffer.byteLength(chunk);
    if (bytes > MAX_EXPORT_BYTES) throw tooLarge(`${MAX_EXPORT_MB} MB`);
    chunks.push(budget.spendOnText(chunk));
    if (bytes < pauseAt) continue;
    pauseAt = bytes + BYTES_PER_TURN;
    await nextTurn();
  }
  return chunks.join('');
}
