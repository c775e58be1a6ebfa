// Large requests that the server must answer. A new seed gives boards that no cache has seen.
import { strict as assert } from 'node:assert';
import { toGrid } from '../../dist/engine/puzzle/grid.js';
import { listJumps, type Puzzle } from '../../dist/engine/puzzle/puzzle.js';
import { classicBoard, fileOf, inputOf, randomBoard } from '../data/boards.js';
import { IMPORT, type Imported } from '../data/operations.js';
import { textbookMoves } from '../data/textbook.js';
import { bodyOf, dataOf, type Response } from '../harness/client.js';
import { listOf } from '../harness/rounds.js';

export interface LegalRequest<Result = void> {
  readonly body: Buffer;
  /** Fails on a wrong reply. */
  readonly check: (response: Response) => Result;
}

export function legalRequest<Data, Result = void>(
  query: string,
  variables: object,
  check: (data: Data) => Result,
): LegalRequest<Result> {
  return { body: bodyOf(query, variables), check: (response) => check(dataOf<Data>(response)) };
}

function readsAs(
  puzzle: Puzzle,
  input: object,
  field = 'hash',
  value: unknown = puzzle.hash,
): LegalRequest {
  const query = `query ($input: PuzzleInput!) { puzzle(input: $input) { solve { moves } value: ${field} } }`;
  return legalRequest(query, { input }, (data) => {
    const expected = { puzzle: { solve: { moves: textbookMoves(toGrid(puzzle)) }, value } };
    // As text, because a difference between two such values would take minutes to print.
    assert(JSON.stringify(data) === JSON.stringify(expected), 'The board came back changed.');
  });
}

/** One square in fifty starts a jump. */
function boardOf(squares: number, seed: number): Puzzle {
  return randomBoard(Math.round(Math.sqrt(squares)), squares / 50, seed);
}

export function gridInAndOut(squares: number, seed: number): LegalRequest {
  const puzzle = boardOf(squares, seed);
  const grid = toGrid(puzzle);
  return readsAs(puzzle, { grid }, 'grid', grid);
}

export function jumpsInAndOut(count: number, seed: number): LegalRequest {
  const puzzle = randomBoard(1_000, count, seed);
  return readsAs(puzzle, inputOf(puzzle), 'jumps { from to }', listJumps(puzzle));
}

/** A matrix whose cells are padded to 32 bytes, so that a million of them nearly fill a body. */
export function paddedText(bytes: number, seed: number): LegalRequest {
  const puzzle = boardOf(bytes / 32, seed);
  const rows = toGrid(puzzle).map(
    (row) => `[${row.map((cell) => String(cell).padStart(31)).join()}]`,
  );
  return readsAs(puzzle, { text: `[${rows.join(',\n')}]` });
}

/** A jump on nine squares in ten, written in words: about as many tokens as a body can hold. */
export function denseText(seed: number): LegalRequest {
  const puzzle = randomBoard(1_000, 900_000, seed);
  const lines = listJumps(puzzle).map(
    ({ from, to }) => `A ${to > from ? 'ladder' : 'snake'} from ${from} to ${to}.`,
  );
  return readsAs(puzzle, { text: lines.join('\n'), rows: 1_000, columns: 1_000 });
}

export function classicImport(count: number, seed: number): LegalRequest<Imported> {
  const text = fileOf(listOf(count, (index) => classicBoard(seed * count + index)));
  const input = { text, collectionName: `Import ${seed}` };
  return legalRequest(IMPORT, { input }, ({ importBoards }: { importBoards: Imported }) => {
    assert.equal(new Set(importBoards.boardIds).size, count);
    return importBoards;
  });
}

/** The most jumps that fit beside the body's few other objects, under its limit of 100,000. */
export const MOST_JUMPS = 99_990;
