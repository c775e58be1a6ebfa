// The manual's Relay snippets, through the real compiler and runtime.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import compiler from 'relay-compiler';
import {
  commitMutation,
  ConnectionHandler,
  createOperationDescriptor,
  fetchQuery,
  getSelector,
} from 'relay-runtime';
import { beforeAll, expect, it } from 'vitest';
import { ACCOUNTS, useApi } from '../support/api.js';
import { projectFolder, runSnippet, snippetsOf } from './snippets.js';

const NEWEST = `
  graphql\`query NewestQuery {
    boards(first: 2) @connection(key: "Newest_boards") { edges { node { name } } } }\`;
  graphql\`mutation NewestCreateMutation($input: CreateBoardInput!, $connections: [ID!]!) {
    createBoard(input: $input) { boardEdge @prependEdge(connections: $connections) { cursor node { name } } } }\`;
  graphql\`mutation NewestDeleteMutation($input: DeleteBoardInput!, $connections: [ID!]!) {
    deleteBoard(input: $input) { deletedId @deleteEdge(connections: $connections) } }\`;`;

const api = useApi(ACCOUNTS);
const folder = projectFolder();
const ids = {};
let ann;

beforeAll(async () => {
  mkdirSync(join(folder, 'src'));
  copyFileSync('schema.graphql', join(folder, 'schema.graphql'));
  writeFileSync(join(folder, 'src/Shelf.js'), snippetsOf('Relay')[1]);
  writeFileSync(join(folder, 'src/Newest.js'), NEWEST);
  const config = { src: 'src', schema: 'schema.graphql', language: 'javascript' };
  writeFileSync(join(folder, 'relay.config.json'), JSON.stringify(config));
  execFileSync(compiler, [], { cwd: folder, stdio: 'pipe' });

  ann = await api.signIn('ann');
  for (const name of 'ABCDE') ids[name] = (await ann.createBoard({ name })).id;
});

const compiled = async (name) =>
  (await import(join(folder, `src/__generated__/${name}.graphql.js`))).default;
const newEnvironment = async () =>
  (await runSnippet('Relay', { uri: `${api.url}/graphql`, token: ann.token })).environment;
const namesIn = ({ edges }) => edges.map(({ node }) => node.name).join('');

async function commit(environment, name, variables) {
  const mutation = await compiled(name);
  await new Promise((onCompleted, onError) =>
    commitMutation(environment, { mutation, variables, onCompleted, onError }),
  );
}

/** A collection, a way to fetch a page of it, and a way to read all that the store holds of it. */
async function shelfOf(names) {
  const environment = await newEnvironment();
  const { id } = await ann.createCollection({ boardIds: [...names].map((name) => ids[name]) });
  const [query, fragment] = [await compiled('ShelfPageQuery'), await compiled('Shelf_collection')];
  let selector;
  const read = () => environment.lookup(selector).data.boards;
  async function load(variables) {
    const { node } = await fetchQuery(environment, query, { id, ...variables }).toPromise();
    selector = getSelector(fragment, node);
    return read();
  }
  return { environment, id, load, read };
}

it('pages forwards and backwards', async () => {
  const forwards = await shelfOf('ABCDE');
  const first = await forwards.load({ first: 2 });
  const more = await forwards.load({ first: 2, after: first.pageInfo.endCursor });
  expect([namesIn(more), more.pageInfo.hasNextPage]).toEqual(['ABCD', true]);

  const backwards = await shelfOf('ABCDE');
  const seen = [];
  for (let page = await backwards.load({ last: 2 }); ;) {
    seen.push(namesIn(page));
    if (!page.pageInfo.hasPreviousPage) break;
    page = await backwards.load({ last: 2, before: page.pageInfo.startCursor });
  }
  expect(seen).toEqual(['DE', 'BCDE', 'ABCDE']);
});

it("keeps a collection's list right with directives alone", async () => {
  const { environment, id, load, read } = await shelfOf('AB');
  await load({ first: 10 });
  const connections = [ConnectionHandler.getConnectionID(id, 'Shelf_boards')];
  const change = (name, boardIds) =>
    commit(environment, name, { input: { collectionId: id, boardIds }, connections });
  await change('ShelfAddMutation', [ids.E, ids.A, ids.C]);
  expect(namesIn(read())).toBe('ABEC');
  await change('ShelfRemoveMutation', [ids.B, ids.E]);
  expect(namesIn(read())).toBe('AC');
});

it('puts a new board into a list, and takes a deleted one out', async () => {
  const environment = await newEnvironment();
  const query = await compiled('NewestQuery');
  await fetchQuery(environment, query, {}).toPromise();
  const read = () => environment.lookup(createOperationDescriptor(query, {}).fragment).data.boards;
  const connections = [ConnectionHandler.getConnectionID('client:root', 'Newest_boards')];
  const input = { name: 'F', puzzle: { text: '4 -> 14' } };
  await commit(environment, 'NewestCreateMutation', { input, connections });
  expect(namesIn(read())).toBe('FED');
  await commit(environment, 'NewestDeleteMutation', { input: { id: ids.E }, connections });
  expect(namesIn(read())).toBe('FD');
});
