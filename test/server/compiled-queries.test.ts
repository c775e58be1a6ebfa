import { getOperationAST, parse } from 'graphql';
import { expect, it } from 'vitest';
import { CompiledQueries } from '../../src/graphql/execution/compiled-queries.js';
import { keepDocument, keptDocument } from '../../src/graphql/execution/documents.js';
import { schema } from '../../src/graphql/schema.js';
import { newCaller } from '../../src/services/caller.js';
import { useApi } from '../support/api.js';

const api = useApi();

function run(queries, source, variables?) {
  const document = keptDocument(source) ?? parse(source);
  keepDocument(document);
  const request = {
    source,
    document,
    operation: getOperationAST(document),
    variables,
  };
  return queries.run(request, newCaller(api.backend, null, 'test'));
}

const SOLVE = 'query ($input: PuzzleInput!) { solve(input: $input) { moves } }';

it('compiles a query only once it has been repeated', async () => {
  const queries = new CompiledQueries(schema, 2);
  const results = [];
  for (let times = 0; times < 3; times++)
    results.push(await run(queries, SOLVE, { input: { jumps: [] } }));
  expect(results).toEqual([undefined, undefined, { data: { solve: { moves: 17 } } }]);
});

it.each([
  ['a mutation', 'mutation { deleteBoard(input: { id: "x" }) { deletedId } }', {}],
  ['a directive', '{ __typename @skip(if: true) }', {}],
  ['a selected grid', '{ puzzle(input: { jumps: [] }) { grid } }', {}],
  ['a list to be coerced', SOLVE, { input: { grid: [-1, -1] } }],
  ['an Int too large', SOLVE, { input: { grid: [[2 ** 31]] } }],
  ['an unknown field', SOLVE, { input: { jumps: [], constructor: 1 } }],
  ['a missing variable', SOLVE, {}],
  ['bad variables', SOLVE, { input: { jumps: [], rules: [] } }],
])('leaves %s to graphql-js', async (_what, source, variables) => {
  expect(await run(new CompiledQueries(schema, 0), source, variables)).toBeUndefined();
});

it('compiles a query that only takes a grid', async () => {
  const source = 'query ($grid: [[Int!]!]) { solve(input: { grid: $grid }) { moves } }';
  expect(await run(new CompiledQueries(schema, 0), source, { grid: [[-1, -1]] })).toEqual({
    data: { solve: { moves: 1 } },
  });
});

it('keeps text in a query as text', async () => {
  const text = '`${process.exit()}` \\" \u2028 */ </script>';
  const source = `{ constructor: parsePuzzles(text: ${JSON.stringify(`2 -> 9 # ${text}`)}, format: JSON) { format } }`;
  const compiled = await run(new CompiledQueries(schema, 0), source);
  expect(compiled.errors[0].message).toBe((await api.error(source)).message);
});
