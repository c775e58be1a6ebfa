import { expect } from 'vitest';
import { LEETCODE_GRID } from './boards.js';

let named = 0;

/** Sends real GraphQL to the server at `origin`, as whoever `token` is. */
export function clientFor(origin, token?, headers = {}) {
  const post = (body) =>
    fetch(`${origin}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });

  /** The whole reply. */
  const ask = async (query, variables?) => (await post({ query, variables })).json();

  /** The data of a reply that must have no error. */
  async function data(query, variables?) {
    const reply = await ask(query, variables);
    expect(reply.errors).toBeUndefined();
    return reply.data;
  }

  /** The first error of a reply that must have one, with its extensions spread. */
  async function error(query, variables?) {
    const reply = await ask(query, variables);
    expect(reply.errors, JSON.stringify(reply.data)?.slice(0, 200)).toBeDefined();
    return { message: reply.errors[0].message, ...reply.errors[0].extensions };
  }

  const mutation = (name, selection) =>
    `mutation ($input: ${name[0].toUpperCase()}${name.slice(1)}Input!) { ${name}(input: $input) { ${selection} } }`;

  /** The payload of a mutation that must succeed. */
  const mutate = async (name, input, selection = '__typename') =>
    (await data(mutation(name, selection), { input }))[name];

  return {
    token,
    post,
    ask,
    data,
    error,
    mutate,
    /** The error of a mutation that must be refused. */
    refusal: (name, input) => error(mutation(name, '__typename'), { input }),
    /** The whole reply to a mutation that may go either way. */
    attempt: (name, input, selection = '__typename') => ask(mutation(name, selection), { input }),

    async createBoard(input = {}, selection = 'id name version hash') {
      const full = { name: `Test board ${++named}`, puzzle: { grid: LEETCODE_GRID }, ...input };
      return (await mutate('createBoard', full, `board { ${selection} }`)).board;
    },
    async createCollection(input = {}, selection = 'id name version') {
      const full = { name: `Test collection ${++named}`, ...input };
      return (await mutate('createCollection', full, `collection { ${selection} }`)).collection;
    },
    createLink: (id, input = {}) =>
      mutate('createShareLink', { id, ...input }, 'token url shareLink { id }'),
    board: async (id, selection) =>
      (await data(`query ($id: ID!) { board(id: $id) { ${selection} } }`, { id })).board,
    collection: async (id, selection) =>
      (await data(`query ($id: ID!) { collection(id: $id) { ${selection} } }`, { id })).collection,
  };
}

export const namesOf = (connection) => connection.nodes.map((node) => node.name);
