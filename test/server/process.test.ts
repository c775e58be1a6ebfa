// The built server in a process of its own, as `npm start` runs it.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { runCommand, serveCommand } from '../support/command.js';
import { scratchFolder } from '../support/scratch.js';

it('starts with no settings, and keeps what it acknowledged through kill -9', async () => {
  const cwd = scratchFolder();
  const first = await serveCommand({}, { cwd });
  expect(existsSync(join(cwd, 'ladderboard.db'))).toBe(true);
  const boards = await Promise.all(Array.from({ length: 20 }, () => first.createBoard()));
  first.child.kill('SIGKILL');
  await first.done;

  const second = await serveCommand({}, { cwd });
  const { nodes } = await second.data(
    'query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Board { id name version hash } } }',
    {
      ids: boards.map((board) => board.id),
    },
  );
  expect(nodes).toEqual(boards);
});

it('says in one line what is wrong with a port or a setting', async () => {
  const { port } = new URL((await serveCommand()).url);
  const taken = await runCommand(['serve'], { env: { PORT: port } });
  expect(taken.stderr).toBe(
    `ladderboard: Port ${port} on 127.0.0.1 is in use; stop what is using it, or set PORT to another.\n`,
  );

  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), '\uFEFFAUTH="nobody"\r\n');
  const bad = await runCommand(['serve'], { cwd });
  expect(bad.stderr).toBe('ladderboard: AUTH is "nobody"; it must be one of local, accounts.\n');
  for (const { code } of [taken, bad]) expect(code).toBeGreaterThan(0);
});

it('finishes a request in flight on SIGTERM, and leaves one whole file', async () => {
  const cwd = scratchFolder();
  const server = await serveCommand({}, { cwd });
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const inFlight = request(`${server.url}/graphql`, { method: 'POST', headers });
  inFlight.flushHeaders();
  await once(inFlight, 'continue');
  server.child.kill('SIGTERM');
  await expect
    .poll(
      () =>
        fetch(`${server.url}/healthz`).then(
          ({ ok }) => ok,
          () => false,
        ),
      { timeout: 20_000 },
    )
    .toBe(false);

  inFlight.end(
    JSON.stringify({ query: 'mutation { importBoards(input: { text: "2 -> 9" }) { count } }' }),
  );
  const [response] = await once(inFlight, 'response');
  expect(JSON.parse(await text(response))).toEqual({ data: { importBoards: { count: 1 } } });
  const { code, stderr } = await server.done;
  expect([code, readdirSync(cwd)]).toEqual([0, ['ladderboard.db']]);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .at(-1),
  ).toMatchObject({ route: '/graphql', status: 200 });
});
