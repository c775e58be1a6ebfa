import type { Transaction } from '../store/database.js';
import { LIMITS } from '../engine/puzzle/limits.js';
import { lastSquare } from '../engine/puzzle/puzzle.js';
import { limitExceeded } from '../common/refusal.js';
import { withCommas } from '../common/wording.js';
import type { SolvedPuzzle } from '../store/puzzles.js';
import type { Backend } from './backend.js';

/** About what each thing takes on disk, indexes included. */
const BYTES = { row: 1_024, entry: 256, tag: 256, move: 2, figuresPerSquare: 50 } as const;

/** The layout, its solution, and room for the figures that reading it may store. */
export function layoutBytes({ puzzle, solution }: SolvedPuzzle): number {
  const squares = lastSquare(puzzle);
  const figures = squares <= LIMITS.detailedSquares ? squares * BYTES.figuresPerSquare : 0;
  return BYTES.row + puzzle.jumpPairs.byteLength + solution.rolls.length * BYTES.move + figures;
}

export function textBytes(board: {
  name: string;
  description: string | null;
  tags: readonly string[];
}): number {
  // The name stands in the row twice, and in two indexes.
  const text = 4 * Buffer.byteLength(board.name) + Buffer.byteLength(board.description ?? '');
  return text + board.tags.length * BYTES.tag;
}

/**
 * The last step of a write that adds data, so that a refusal undoes it. The use is summed each
 * time: a counter would drift when another account's deletion cascades into this one's rows.
 */
export async function checkQuota(
  backend: Backend,
  tx: Transaction,
  ownerId: string,
): Promise<void> {
  const { quotaBytes } = backend.options;
  if (quotaBytes === 0) return;
  const [sums] = await tx.$queryRaw<
    Record<'boards' | 'text' | 'rows' | 'entries', bigint | null>[]
  >`
    SELECT
      (SELECT SUM("quotaBytes") FROM "Board" WHERE "ownerId" = ${ownerId}) AS "boards",
      (SELECT SUM(OCTET_LENGTH("description")) FROM "Collection" WHERE "ownerId" = ${ownerId}) AS "text",
      (SELECT COUNT(*) FROM "Collection" WHERE "ownerId" = ${ownerId})
        + (SELECT COUNT(*) FROM "ShareLink" WHERE "ownerId" = ${ownerId})
        + (SELECT COUNT(*) FROM "ApiToken" WHERE "ownerId" = ${ownerId}) AS "rows",
      (SELECT COUNT(*) FROM "CollectionEntry" WHERE "collectionId" IN
        (SELECT "id" FROM "Collection" WHERE "ownerId" = ${ownerId})) AS "entries"`;
  const { boards, text, rows, entries } = sums!;
  const used =
    Number(boards) + Number(text) + Number(rows) * BYTES.row + Number(entries) * BYTES.entry;
  if (used <= quotaBytes) return;
  const inKb = (bytes: number): string => `${withCommas(Math.ceil(bytes / 1_024))} KB`;
  throw limitExceeded(
    `This would bring the account to ${inKb(used)}; its storage quota is ${inKb(quotaBytes)}. Delete something first.`,
  );
}
