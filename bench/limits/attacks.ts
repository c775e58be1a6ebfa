// Requests that must each be refused with LIMIT_EXCEEDED.
import type { Jump } from '../../dist/engine/puzzle/puzzle.js';
import { IMPORT, SOLVE } from '../data/operations.js';
import { bodyOf } from '../harness/client.js';
import { listOf } from '../harness/rounds.js';

export interface Attack {
  readonly name: string;
  readonly body: () => Buffer;
  /** What the refusal must say, which shows that the right limit stopped it. */
  readonly message: RegExp;
  readonly status?: number;
}

export function attack(name: string, message: RegExp, query: string, variables?: object): Attack {
  return { name, message, body: () => bodyOf(query, variables) };
}

export function aliased(count: number, field: (index: number) => string): string {
  return listOf(count, (index) => `a${index}: ${field(index)}`).join(' ');
}

const MB = 2 ** 20;
const COST = /cost is at least/;
const SQUARES_IN_ALL = /10,000,000/;
const MILLION_SQUARES = '{ rows: 1000, columns: 1000, jumps: [] }';

const onEmptyBoard = (rows: number, columns: number, fields: string): string =>
  `{ puzzle(input: { rows: ${rows}, columns: ${columns}, jumps: [] }) { ${fields} } }`;
const withRules = (rules: string): string =>
  `{ solve(input: { jumps: [], rules: { ${rules} } }) { moves } }`;

function creating(name: string, message: RegExp, details: object): Attack {
  const query =
    'mutation ($input: CreateBoardInput!) { createBoard(input: $input) { board { id } } }';
  return attack(name, message, query, {
    input: { name: 'Board', puzzle: { jumps: [] }, ...details },
  });
}

function rawJson(name: string, message: RegExp, value: () => string): Attack {
  const body = (): Buffer => Buffer.from(`{"query":"{__typename}","variables":{"x":${value()}}}`);
  return { name, message, body };
}

/** Each fragment spreads the next one twice, so the last is reached 2 ** levels times. */
function doubling(type: string, levels: number, twice: (spread: string) => string): string {
  const fragments = listOf(
    levels,
    (level) => `fragment F${level} on ${type} { ${twice(`...F${level + 1}`)} }`,
  );
  return `${fragments.join(' ')} fragment F${levels} on ${type} { __typename }`;
}

/** Every roll takes a ladder to the same square, `count` times over: 6 ** count shortest games. */
function funnels(count: number): Jump[] {
  return listOf(count, (funnel) => 1 + 7 * funnel).flatMap((start) =>
    listOf(6, (face) => ({ from: start + 1 + face, to: start + 7 })),
  );
}

/** Small requests that ask for a great deal, and large ones that are costly to read. */
export const AMPLIFIERS: Attack[] = [
  attack('10,000 aliases', /aliases/, `{ ${aliased(10_000, () => '__typename')} }`),
  attack('One field 4,500 times', /merging/, `{ ${'viewer { id } '.repeat(4_500)} }`),
  attack(
    'Fragments that double 30 times',
    /selections|merging/,
    `{ ...F0 } ${doubling('Query', 30, (spread) => `${spread} ${spread}`)}`,
  ),
  attack(
    'A cycle through `forkedFrom` and `owner`',
    /depth/,
    `{ boards { nodes { ${'owner { id } forkedFrom { '.repeat(50)} id ${'}'.repeat(50)} } } }`,
  ),
  attack(
    'That cycle, doubling at each step',
    /aliases|selections/,
    `{ boards { nodes { ...F0 } } } ${doubling('Board', 16, (spread) => aliased(2, () => `forkedFrom { owner { id } ${spread} }`))}`,
  ),
  attack(
    'Page sizes in variables',
    COST,
    `query ($n: Int) { ${aliased(50, () => 'collections(first: $n) { nodes { boards(first: $n) { nodes { name } } } }')} }`,
    { n: 100 },
  ),
  attack(
    'One large variable, used 500 times',
    COST,
    `query ($input: PuzzleInput!) { ${aliased(500, () => 'solve(input: $input) { moves }')} }`,
    { input: { grid: listOf(300, () => listOf(300, () => -1)) } },
  ),
  attack(
    'A million-square grid, 100 times over',
    COST,
    onEmptyBoard(
      1_000,
      1_000,
      aliased(100, () => 'grid'),
    ),
  ),
  attack(
    '100 million-square boards, each with its grid',
    /cost is at least|10,000,000/,
    `{ ${aliased(100, () => `puzzle(input: ${MILLION_SQUARES}) { grid }`)} }`,
  ),
  attack(
    'The longest path, 100 times over',
    COST,
    `{ solve(input: ${MILLION_SQUARES}) { ${aliased(100, () => 'path { from to roll }')} } }`,
  ),
  attack(
    'Brackets 20,000 deep in the query',
    /depth/,
    `{ nodes(ids: ${'['.repeat(20_000)}${']'.repeat(20_000)}) { id } }`,
  ),
  rawJson('JSON a million deep', /depth/, () => '['.repeat(1e6) + ']'.repeat(1e6)),
  rawJson('30 MB of `{}`', /objects and arrays/, () => `[${'{},'.repeat(10 * MB)}{}]`),
  rawJson('30 MB of `0`', /JSON values/, () => `[${'0,'.repeat(15 * MB)}0]`),
];

/** Each documented limit that needs nothing stored, passed by as little as will do. */
export const PAST_EACH_LIMIT: Attack[] = [
  attack('Squares to solve', /1,000,000/, SOLVE, {
    input: { rows: 1_001, columns: 1_000, jumps: [] },
  }),
  attack('Squares to solve, by far', /1,000,000/, SOLVE, {
    input: { rows: 2 ** 31 - 1, columns: 2 ** 31 - 1, jumps: [] },
  }),
  creating('Squares to store', /1,000,000/, { puzzle: { rows: 1_001, columns: 1_000, jumps: [] } }),
  attack('Squares to analyse', /10,000/, onEmptyBoard(101, 100, 'analysis { expectedRolls }')),
  attack('Squares to draw', /10,000/, onEmptyBoard(101, 100, 'svg')),
  attack(
    'Squares to generate',
    /10,000/,
    '{ generatePuzzle(input: { rows: 101, columns: 100 }) { seed } }',
  ),
  attack(
    'Squares in one operation',
    SQUARES_IN_ALL,
    `{ ${aliased(11, () => `solve(input: ${MILLION_SQUARES}) { moves }`)} }`,
  ),
  attack('Squares in one text', SQUARES_IN_ALL, IMPORT, {
    input: {
      text: JSON.stringify({
        boards: listOf(11, () => ({ rows: 1_000, columns: 1_000, jumps: [] })),
      }),
    },
  }),
  attack('`dice`', /dice/, withRules('dice: 5')),
  attack('`faces`', /faces/, withRules('faces: 101')),
  attack('`players`', /players/, onEmptyBoard(10, 10, 'analysis { winOdds(players: 17) }')),
  attack('`turns`', /turns/, onEmptyBoard(10, 10, 'analysis { distribution(turns: 10001) }')),
  attack(
    'Digits of `shortestPathCount`',
    /digits/,
    'query ($input: PuzzleInput!) { solve(input: $input) { shortestPathCount } }',
    { input: { rows: 100, columns: 100, jumps: funnels(1_400) } },
  ),
  {
    ...rawJson('Bytes in the body', /32 MB/, () => `"${'x'.repeat(32 * MB)}"`),
    status: 413,
  },
  rawJson('JSON values', /1,100,000/, () => `[${'0,'.repeat(1_100_000)}0]`),
  rawJson('JSON objects and arrays', /100,000/, () => `[${'{},'.repeat(100_000)}{}]`),
  attack('Boards in one text', /20,000/, IMPORT, {
    input: { text: '[[-1,-1],[-1,-1]]\n'.repeat(20_001) },
  }),
  attack(
    'Boards in one mutation',
    /20,000/,
    'mutation ($ids: [ID!]!) { deleteBoards(input: { ids: $ids }) { deletedIds } }',
    { ids: listOf(20_001, String) },
  ),
  attack('`first`', /first/, '{ boards(first: 101) { nodes { id } } }'),
  attack('`nodes(ids:)`', /100/, 'query ($ids: [ID!]!) { nodes(ids: $ids) { id } }', {
    ids: listOf(101, String),
  }),
  creating('A name', /200/, { name: 'n'.repeat(201) }),
  creating('A description', /10,000/, { description: 'd'.repeat(10_001) }),
  creating('Tags', /20/, { tags: listOf(21, String) }),
  creating('A tag', /50/, { tags: ['t'.repeat(51)] }),
  attack('Tokens', /50,000/, `{ nodes(ids: [${'1 '.repeat(50_000)}]) { id } }`),
];
