// The built server in a process of its own, as `npm start` runs it.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { packageFile } from '../../src/config/package-file.js';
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

it.each([' ', '  # A comment', '\t', 'A note with no equals sign'])(
  'reads the setting after the line %j of .env',
  async (line) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), `PORT=0\n${line}\nAUTH=nobody\n`);
    expect((await runCommand(['serve'], { cwd })).stderr).toContain('AUTH is "nobody"');
  },
);

async function connectTo({ url }) {
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return socket;
}

it('does not wait for a connection that a browser opened ahead of need', async () => {
  const server = await serveCommand();
  await connectTo(server);
  await server.data('{ __typename }');
  server.child.kill('SIGINT');
  await expect.poll(() => server.child.exitCode, { timeout: 20_000 }).toBe(0);
});

it('says what it waits for after Ctrl-C, and ends on a second one', async () => {
  const server = await serveCommand();
  (await connectTo(server)).write('POST /graphql HTTP/1.1\r\n');
  await server.data('{ __typename }');
  server.child.kill('SIGINT');
  await expect
    .poll(() => server.output.stdout, { timeout: 20_000 })
    .toContain('Ctrl-C stops at once');
  server.child.kill('SIGINT');
  expect((await server.done).code).toBe(130);
});

it('stops on SIGTERM to `npm start`', async () => {
  const folder = scratchFolder();
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    DATABASE_URL: `file:${folder}/boards.db`,
    npm_config_update_notifier: 'false',
  };
  const npm = spawn('npm', ['start', '--silent'], { cwd: packageFile('.'), env, detached: true });
  // Its output closes only when the server, which shares it, has ended too.
  let isClosed = false;
  npm.on('close', () => (isClosed = true)).stderr.resume();
  onTestFinished(() => void (isClosed || process.kill(-npm.pid, 'SIGKILL')));
  await once(npm.stdout, 'data');
  npm.kill('SIGTERM');
  await expect.poll(() => isClosed, { timeout: 20_000 }).toBe(true);
  expect(readdirSync(folder)).toEqual(['boards.db']);
});
