import { ApolloServer } from '@apollo/server';
import { Parser } from 'graphql/language/parser.js';
import { afterEach, beforeAll, expect, it, vi } from 'vitest';
import { readServerSettings } from '../../src/config/settings.js';
import { startServer } from '../../src/server/server.js';
import { useApi } from '../support/api.js';
import { clientFor } from '../support/client.js';

// The usual test server compiles nothing, so it only lends its database.
const plain = useApi();
let api;
beforeAll(async () => {
  const environment = { PORT: '0', DATABASE_URL: plain.databaseUrl, LOG_LEVEL: 'silent' };
  const server = await startServer(readServerSettings(environment));
  api = { ...clientFor(server.url), url: server.url };
  return () => server.stop();
});
afterEach(() => vi.restoreAllMocks());

const SOLVE = 'query Solve($input: PuzzleInput!) { solve(input: $input) { moves } }';
const variables = { input: { jumps: [] } };

async function send(body, accept = '*/*') {
  const response = await fetch(`${api.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept },
    body: JSON.stringify(body),
  });
  const headers = Object.fromEntries(response.headers);
  delete headers.date;
  delete headers['x-request-id'];
  return { status: response.status, headers, text: await response.text() };
}

it.each([
  ['a plain request', true, { variables }],
  ['a named operation', true, { variables, operationName: 'Solve', extensions: { a: 1 } }],
  ['the newer media type', true, { variables }, 'application/graphql-response+json'],
  ['a refused puzzle', true, { variables: { input: { jumps: [{ from: 0, to: 1 }] } } }],
  ['a missing variable', true, { variables: null }],
  ['a media type that is not offered', false, { variables }, 'text/plain'],
  ['a wrong name', false, { variables, operationName: 'Other' }],
  ['a name that is no text', false, { variables, operationName: 1 }],
  ['variables as text', false, { variables: JSON.stringify(variables) }],
  ['variables as a list', false, { variables: [] }],
  ['a wrong hash', false, { variables, extensions: { persistedQuery: { version: 1 } } }],
])('answers %s alike the first time and later', async (what, skipsApollo, fields, accept?) => {
  const query = `${SOLVE} # ${what}`;
  const first = await send({ query, ...fields }, accept);
  for (let times = 0; times < 22; times++) await send({ query, variables });

  const apollo = vi.spyOn(ApolloServer.prototype, 'executeHTTPGraphQLRequest');
  expect(await send({ query, ...fields }, accept)).toEqual(first);
  expect(apollo).toHaveBeenCalledTimes(skipsApollo ? 0 : 1);
});

it('parses a document once, however often it runs', async () => {
  const parse = vi.spyOn(Parser.prototype, 'parseDocument');
  for (let times = 0; times < 25; times++) await api.data(`${SOLVE} # once`, variables);
  expect(parse).toHaveBeenCalledTimes(1);
});

it('refuses an invalid document each time, though it is kept', async () => {
  for (let times = 0; times < 25; times++) {
    const { status, text } = await send({ query: '{ nothing }' });
    expect([status, JSON.parse(text).errors[0].extensions.code]).toEqual([
      400,
      'GRAPHQL_VALIDATION_FAILED',
    ]);
  }
});
