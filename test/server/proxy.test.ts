// The nginx block of docs/operating.md, in a real nginx.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { ownApi } from '../support/api.js';
import { tokenOfLink } from '../support/cookies.js';
import { blocksOf } from '../support/docs.js';
import { findProgram } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';

const [nginx, openssl] = ['nginx', 'openssl'].map((name) => findProgram(name));

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The block as it stands, but for its port, its certificate and the server's address. */
async function startNginx(upstream) {
  const [cwd, port] = [scratchFolder(), await freePort()];
  const makeCertificate = `req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem
    -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
  execFileSync(openssl, makeCertificate.split(/\s+/), { cwd, stdio: 'ignore' });
  const block = blocksOf('docs/operating.md')
    .find(({ language }) => language === 'nginx')
    .code.replace('443', `127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/boards.example.org', cwd)
    .replace('http://127.0.0.1:4000', upstream);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(cwd, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${folders.join(' ')} ${block} }`,
  );
  const child = spawn(nginx, ['-p', cwd, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { origin: `https://127.0.0.1:${port}`, ca: readFileSync(join(cwd, 'fullchain.pem')) };
}

it.skipIf(!nginx || !openssl)('passes on cookies, large bodies and sockets', async () => {
  const api = await ownApi({ AUTH: 'accounts', TRUST_PROXY: '1' });
  const { origin, ca } = await startNginx(api.url);
  const headers = { origin, 'content-type': 'application/json' };
  async function post(query, variables?) {
    const sent = request(`${origin}/graphql`, { method: 'POST', headers, ca });
    const [response] = await once(sent.end(JSON.stringify({ query, variables })), 'response');
    return { setCookie: response.headers['set-cookie']?.[0], ...(await json(response)) };
  }
  await expect.poll(() => post('{ __typename }'), { timeout: 30_000 }).toHaveProperty('data');

  const token = tokenOfLink(await api.signInLink('ada'));
  const { setCookie } = await post(
    `mutation { signIn(input: { token: "${token}" }) { __typename } }`,
  );
  expect(setCookie).toMatch(/^__Host-.*; Secure/);
  headers.cookie = setCookie.split(';')[0];

  const { data } = await post(
    'mutation ($text: String!) { importBoards(input: { text: $text }) { boardIds } }',
    { text: `{ "name": "Large", "jumps": []${' '.repeat(2_000_000)}}` },
  );
  const [id] = data.importBoards.boardIds;

  const socket = new WebSocket(`${origin}/graphql`, 'graphql-transport-ws', { headers, ca });
  onTestFinished(() => socket.terminate());
  async function exchange(message) {
    socket.send(JSON.stringify(message));
    return JSON.parse((await once(socket, 'message'))[0]);
  }
  await once(socket, 'open');
  await exchange({ type: 'connection_init' });
  const query = `subscription { boardChanged(id: "${id}") { name url } }`;
  expect((await exchange({ id: '1', type: 'subscribe', payload: { query } })).payload).toEqual({
    data: { boardChanged: { name: 'Large', url: `${origin}/b/${id}` } },
  });
});
