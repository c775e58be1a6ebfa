// Most tests run src/. These are for what joining it with its dependencies could break.
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { expect, it } from 'vitest';
import { schema } from '../../src/graphql/schema.js';
import { serveCommand } from '../support/command.js';

it('serves the same schema, and goes on answering a query once it is compiled', async () => {
  const server = await serveCommand();
  const served = buildClientSchema(await server.data(getIntrospectionQuery()));
  expect(printSchema(served)).toBe(printSchema(schema));

  const { id } = await server.createBoard({ name: 'Plain', puzzle: { jumps: [] } });
  const query = 'query ($id: ID!) { node(id: $id) { ... on Board { name solve { moves } } } }';
  for (let times = 0; times < 25; times++) {
    expect(await server.data(query, { id })).toEqual({
      node: { name: 'Plain', solve: { moves: 17 } },
    });
  }
});
