import { chunksOf } from '../../db/batching.js';
import type { Visibility } from '../../db/database.js';
import type { TextFormat } from '../../formats/format.js';
import type { ParsedFile } from '../../formats/parse.js';
import { badInput, limitExceeded, Refusal } from '../../puzzle/refusal.js';
import { savePuzzles } from '../../results/puzzle-store.js';
import { requireViewer, type Collection } from '../access.js';
import { COST } from '../budget.js';
import type { Caller } from '../caller.js';
import { insertCollection } from '../collections/collections.js';
import { appendEntries } from '../collections/entries.js';
import { refuseTakenName, withSuffix } from '../free-names.js';
import { readFile, type TextRequest } from '../play/read-puzzle.js';
import { checkQuota } from '../quota.js';
import { checkDescription, checkName, checkTags } from '../text.js';
import {
  freeBoardNames,
  insertBoards,
  newBoardRow,
  summarize,
  type BoardDetails,
} from './insert.js';

export interface ImportRequest extends TextRequest {
  readonly collectionName?: string | null;
  readonly visibility?: Visibility | null;
}

export interface Imported {
  readonly format: TextFormat;
  readonly count: number;
  readonly boardIds: readonly string[];
  readonly collection: Collection | null;
}

/** Stores every board of a text, or none. It never overwrites: a taken name gets a number. */
export async function importBoards(
  caller: Caller,
  { collectionName, visibility: wantedVisibility, ...request }: ImportRequest,
  onProgress?: (stored: number, total: number) => void,
): Promise<Imported> {
  const ownerId = requireViewer(caller);
  const visibility = wantedVisibility ?? 'PRIVATE';
  const givenName =
    collectionName == null ? undefined : checkName(collectionName, ['collectionName']);
  // Parsed and solved first, to hold the write lock no longer than storing takes.
  const file = await readFile(caller, request, 'parseAndSolve');
  caller.budget.spend(file.boards.length * COST.boardWritten);
  const heading = inFile('The collection', () => ({
    name: givenName ?? (file.name == null ? undefined : checkName(file.name)),
    description: checkDescription(file.description ?? null),
  }));
  const texts = boardTexts(file, heading.name ?? 'Board');
  const layouts = file.boards.map(({ puzzle }, index) => ({
    puzzle,
    solution: file.solutions[index]!,
  }));

  const stored = caller.library.database.write(ownerId, async (tx) => {
    const { name, description } = heading;
    const collection =
      name === undefined
        ? null
        : await insertCollection(tx, {
            ownerId,
            name,
            numberIfTaken: !givenName,
            description,
            visibility,
          });
    const names = await freeBoardNames(
      tx,
      ownerId,
      texts.map((text) => text.name),
    );
    const boardIds: string[] = [];
    for (const chunk of chunksOf(layouts)) {
      const rows = chunk.map((layout, offset) => {
        const index = boardIds.length + offset;
        return newBoardRow(
          { ownerId, ...texts[index]!, name: names[index]!, visibility },
          summarize(layout),
        );
      });
      await savePuzzles(tx, chunk);
      await insertBoards(tx, rows);
      boardIds.push(...rows.map((row) => row.id));
      onProgress?.(boardIds.length, layouts.length);
    }
    if (collection) await appendEntries(tx, collection.id, boardIds);
    await checkQuota(caller.library, tx, ownerId);
    return { format: file.format, count: boardIds.length, boardIds, collection };
  });
  return stored.catch(refuseTakenName('a collection', givenName));
}

export function boardTexts(
  file: ParsedFile,
  stem: string,
): Pick<BoardDetails, 'name' | 'description' | 'tags'>[] {
  return file.boards.map(({ name, description, tags, line }, index) =>
    inFile(`Board ${index + 1}, line ${line}`, () => ({
      name: name == null ? withSuffix(stem, ` ${index + 1}`) : checkName(name),
      description: checkDescription(description ?? null),
      tags: checkTags(tags ?? []),
    })),
  );
}

/** Says where in the file a refused name, description or tag stands. */
function inFile<T>(place: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = `${place}: ${error.message}`;
    throw error.code === 'LIMIT_EXCEEDED' ? limitExceeded(message) : badInput(['text'], message);
  }
}
