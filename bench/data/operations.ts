// The operations that several benchmarks send.
import { strict as assert } from 'node:assert';
import { toGrid } from '../../dist/engine/puzzle/grid.js';
import type { Puzzle } from '../../dist/engine/puzzle/puzzle.js';
import { ask, post, dataOf } from '../harness/client.js';
import { exchangeOf, type Exchange } from '../harness/load.js';
import type { Server } from '../harness/server.js';
import { classicBoard } from './boards.js';
import type { StoredBoard } from './seed.js';
import { textbookMoves } from './textbook.js';

export const SOLVE = 'query ($input: PuzzleInput!) { solve(input: $input) { moves } }';
export const IMPORT = `mutation ($input: ImportBoardsInput!) {
  importBoards(input: $input) { boardIds collection { id } }
}`;
const READ = 'query ($id: ID!) { board(id: $id) { name solve { moves } } }';
const CREATE = `mutation ($input: CreateBoardInput!) {
  createBoard(input: $input) { board { name solve { moves } } }
}`;

export interface Imported {
  readonly boardIds: string[];
  readonly collection: { id: string } | null;
}

export async function importBoards(server: Server, input: object): Promise<Imported> {
  return (await ask<{ importBoards: Imported }>(server, IMPORT, { input })).importBoards;
}

/** Reads the boards over and over, each once a lap and in a scattered order. */
export function reads(boards: readonly StoredBoard[]): () => Exchange {
  const exchanges = boards.map(({ id, name, moves }) =>
    exchangeOf(READ, { id }, { board: { name, solve: { moves } } }),
  );
  const primeStride = 7_919;
  let index = 0;
  return () => exchanges[(index = (index + primeStride) % exchanges.length)]!;
}

/** Solves a grid that was never sent before. */
export function solves(boardFor: (seed: number) => Puzzle): () => Exchange {
  let seed = 0;
  return () => {
    const grid = toGrid(boardFor(seed++));
    return exchangeOf(SOLVE, { input: { grid } }, { solve: { moves: textbookMoves(grid) } });
  };
}

/** Stores a classic board whose name and layout are both new. */
export function creates(): () => Exchange {
  let count = 0;
  return () => {
    const name = `Created ${++count}`;
    // Seeded and imported boards take the seeds from 0 up.
    const grid = toGrid(classicBoard(-count));
    const board = { name, solve: { moves: textbookMoves(grid) } };
    return exchangeOf(CREATE, { input: { name, puzzle: { grid } } }, { createBoard: { board } });
  };
}

export async function checkExchange(server: Server, { body, reply }: Exchange): Promise<void> {
  assert.equal(JSON.stringify({ data: dataOf(await post(server, Buffer.from(body))) }), reply);
}

export async function countBoards(server: Server, filter: object = {}): Promise<number> {
  const query = 'query ($filter: BoardFilter) { boards(filter: $filter) { totalCount } }';
  return (await ask<{ boards: { totalCount: number } }>(server, query, { filter })).boards
    .totalCount;
}
