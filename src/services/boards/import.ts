import { chunksOf } from '../../store/batching.js';
import type { Visibility } from '../../store/database.js';
import type { TextFormat } from '../../engine/formats/format.js';
import type { ParsedFile } from '../../engine/formats/parse.js';
import { badInput, limitExceeded, Refusal } from '../../common/refusal.js';
import type { JobResult } from '../../compute/jobs.js';
import { savePuzzles } from '../../store/puzzles.js';
import { requireViewer, type Collection } from '../access.js';
import { COST } from '../../limits/budget.js';
import type { Caller } from '../caller.js';
import { insertCollection } from '../collections/collections.js';
import { appendEntries } from '../collections/entries.js';
import { refuseTakenName, withSuffix } from '../free-names.js';
import { compute } from '../play/compute.js';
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

interface Destination {
  readonly collectionName?: string | null;
  readonly visibility?: Visibility | null;
}

export interface ImportRequest extends TextRequest, Destination {}

export interface Imported {
  readonly format: TextFormat;
  readonly count: number;
  readonly boardIds: readonly string[];
  readonly collection: Collection | null;
}

/** Stores every board of a text, or none. It never overwrites: a taken name gets a number. */
export async function importBoards(caller: Caller, request: ImportRequest): Promise<Imported> {
  const place = checkDestination(caller, request);
  // Parsed and solved first, to hold the write lock no longer than storing takes.
  return storeFile(caller, await readFile(caller, request, 'parseAndSolve'), place);
}

type Progress = (stored: number, total: number) => void;

/** The same for a text that has been read. */
export async function importParsed(
  caller: Caller,
  file: ParsedFile,
  destination: Destination,
  onProgress: Progress,
): Promise<Imported> {
  const place = checkDestination(caller, destination);
  const puzzles = file.boards.map(({ puzzle }) => puzzle);
  for (const puzzle of puzzles) caller.budget.countSquares(puzzle);
  const solutions = await compute(caller, { name: 'solveEach', args: [puzzles], light: false });
  return storeFile(caller, { ...file, solutions }, place, onProgress);
}

interface Place {
  readonly ownerId: string;
  readonly visibility: Visibility;
  readonly givenName?: string;
}

function checkDestination(caller: Caller, { collectionName, visibility }: Destination): Place {
  return {
    ownerId: requireViewer(caller),
    visibility: visibility ?? 'PRIVATE',
    givenName: collectionName == null ? undefined : checkName(collectionName, ['collectionName']),
  };
}

async function storeFile(
  caller: Caller,
  file: JobResult<'parseAndSolve'>,
  { ownerId, visibility, givenName }: Place,
  onProgress?: Progress,
): Promise<Imported> {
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

  const stored = caller.backend.database.write(ownerId, async (tx) => {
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
    await checkQuota(caller.backend, tx, ownerId);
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
