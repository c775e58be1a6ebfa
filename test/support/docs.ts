import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

/** A page's fenced blocks, in order. */
export function blocksOf(file) {
  const fenced = readFileSync(file, 'utf8').matchAll(/^ *```(\w+)\r?\n(.*?)^ *```/gms);
  return [...fenced].map(([, language, code]) => ({ language, code }));
}

const ID_VARIABLES = {
  board: /brd_\w+/g,
  collection: /col_\w+/g,
  link: /lnk_\w+/g,
  code: /(?<="code":")[0-9A-Z]{10}(?=")/g,
  playerToken: /lbp_[\w-]+/g,
};

/**
 * Runs a page's GraphQL blocks in order, as a reader would: a variable holds the id last seen, and
 * a JSON block straight after one must be part of its reply. Calls `each` with every reply.
 */
export async function runExamples(file, client, each = async () => {}) {
  const blocks = blocksOf(file);
  const variables = {};
  for (const [index, { language, code }] of blocks.entries()) {
    if (language !== 'graphql') continue;
    const reply = await client.ask(code, variables);
    expect(reply.errors, code).toBeUndefined();
    if (blocks[index + 1]?.language === 'json')
      expect(reply).toMatchObject(JSON.parse(blocks[index + 1].code));
    for (const [name, pattern] of Object.entries(ID_VARIABLES)) {
      variables[name] = JSON.stringify(reply).match(pattern)?.at(-1) ?? variables[name];
    }
    await each(reply);
  }
}
