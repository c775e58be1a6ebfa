// Installs the package outside the checkout, as a user would, and tries it.
// `npm run check:package -- tarball` packs the working tree; `-- git` installs the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../src/config/package-file.js';

const checkout = packageFile('');
const scratch = mkdtempSync(join(tmpdir(), 'ladderboard-package-'));
const project = join(scratch, 'project');

/** What to give `npm install`. */
const SOURCES: Record<string, () => string> = {
  tarball() {
    run('npm', ['pack', '--loglevel=warn', '--pack-destination', scratch], { cwd: checkout });
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz'))!,
    );
  },
  git: () => `git+${pathToFileURL(checkout).href.replace(/\/$/, '')}`,
};

/** Whatever the caller's settings say, only a new database on loopback is used. */
const env = {
  ...process.env,
  DATABASE_URL: 'file:./ladderboard.db',
  AUTH: 'local',
  HOST: '127.0.0.1',
  PORT: '0',
  LOG_LEVEL: 'warn',
};
/** With --no, npx fails where it would have fetched a missing command from the registry. */
const LADDERBOARD = ['--no', '--', 'ladderboard'];

function run(program: string, args: string[], { cwd = project, input = '' } = {}): string {
  return execFileSync(program, args, { cwd, env, input, encoding: 'utf8' });
}

function install(source: string): void {
  mkdirSync(project);
  // The strict flag fails on any other install script, which docs/command.md would have to name.
  const allowScripts = { sqlite3: true, '@apollo/protobufjs': false, [source]: true };
  const manifest = { private: true, type: 'module', allowScripts };
  writeFileSync(join(project, 'package.json'), JSON.stringify(manifest));
  run('npm', ['install', '--strict-allow-scripts', '--allow-git=root', source]);
}

function checkCommand(): void {
  assert.equal(run('npx', [...LADDERBOARD, 'solve', '-'], { input: '2 -> 99' }), '2\n');
  run('npx', [...LADDERBOARD, 'draw', '-', '--output', 'board.png'], { input: '2 -> 99' });
  assert.equal(readFileSync(join(project, 'board.png'), 'latin1').slice(1, 4), 'PNG');
  assert.match(run('npx', [...LADDERBOARD, 'seed']), /^Stored /);
}

const PROGRAM = `
  import { analyze, parsePuzzle, solve, type Puzzle } from 'ladderboard';
  const puzzle: Puzzle = parsePuzzle('2 -> 99');
  console.log(solve(puzzle).moves, analyze(puzzle).finishProbability());
  // @ts-expect-error Were the types missing or loose, this would pass.
  export const wrong = () => solve('2 -> 99');
`;

function checkLibrary(): void {
  writeFileSync(join(project, 'use.ts'), PROGRAM);
  const tsc = packageFile('node_modules/typescript/bin/tsc');
  run(process.execPath, [tsc, '--strict', '--module', 'nodenext', 'use.ts']);
  assert.equal(run(process.execPath, ['use.js']), '2 1\n');
}

async function checkServer(): Promise<void> {
  // In a process group of its own, so that the signal also reaches the server below npx.
  const server = spawn('npx', [...LADDERBOARD, 'serve'], {
    cwd: project,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    for await (const line of createInterface(server.stdout)) {
      const origin = /(http:\S+)\/graphiql/.exec(line)?.[1];
      if (!origin) continue;
      await checkApi(origin);
      for (const path of ['/', '/graphiql']) await checkPage(new URL(path, origin));
      return;
    }
    assert.fail('The server ended before it was ready.');
  } finally {
    server.stdout.resume();
    if (server.exitCode === null) process.kill(-server.pid!, 'SIGTERM');
    await closed;
  }
}

async function checkApi(origin: string): Promise<void> {
  // The generator always runs in the worker pool.
  const query = `{
    generatePuzzle(input: { moves: 6, seed: 1 }) { puzzle { solve { moves } } }
    boards(first: 1) { totalCount }
  }`;
  const response = await fetch(`${origin}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });
  const { data, errors } = await response.json();
  assert.equal(errors, undefined);
  assert.equal(data.generatePuzzle.puzzle.solve.moves, 6);
  assert.ok(data.boards.totalCount > 0, 'The server does not see the seeded boards.');
}

async function checkPage(url: URL): Promise<void> {
  const html = await download(url);
  const assets = [...html.matchAll(/(?:src|href)="(\/assets\/[^"]+)"/g)];
  assert.ok(assets.length > 0, `${url} names no script or style.`);
  for (const [, path] of assets) await download(new URL(path!, url));
}

async function download(url: URL): Promise<string> {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url} answers ${response.status}.`);
  return response.text();
}

try {
  const mode = process.argv[2] ?? 'tarball';
  assert.ok(Object.hasOwn(SOURCES, mode), `The mode is "${mode}"; it must be tarball or git.`);
  console.log(`Installing from ${mode}; this takes minutes where sqlite3 has to compile.`);
  install(SOURCES[mode]!());
  checkCommand();
  checkLibrary();
  await checkServer();
  console.log('The command, the library and the server all work.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
