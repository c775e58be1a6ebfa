import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { packageFile } from '../../src/config/package-file.js';
import { clientFor } from './client.js';
import { scratchFolder } from './scratch.js';

/**
 * Starts the built `ladderboard` with only the settings given, in an empty folder by default.
 * `through` is a command that ends by becoming it.
 */
export function spawnCommand(
  args,
  { env = {}, cwd = scratchFolder(), nodeFlags = [], through = [] } = {},
) {
  const [program, ...rest] = [
    ...through,
    process.execPath,
    ...nodeFlags,
    packageFile('dist/ladderboard.js'),
    ...args,
  ];
  const child = spawn(program, rest, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const done = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await done;
  });
  return { child, output, done };
}

/** Runs a command to its end: `{ code, stdout, stderr }`. */
export function runCommand(args, { input = '', ...options } = {}) {
  const { child, done } = spawnCommand(args, options);
  // A command that is refused ends without reading its input.
  child.stdin.on('error', () => undefined).end(input);
  return done;
}

/** `ladderboard serve` in a process of its own, once it is ready. It is also a client. */
export async function serveCommand(env = {}, options = {}) {
  const started = spawnCommand(['serve'], { ...options, env: { PORT: '0', ...env } });
  const url = await new Promise((resolve, reject) => {
    started.child.stdout.on('data', () => {
      const found = /(http:\S+)\/graphiql/.exec(started.output.stdout);
      if (found) resolve(found[1]);
    });
    started.done.then(({ stderr }) => reject(new Error(`The server ended: ${stderr}`)));
  });
  return { ...started, ...clientFor(url), url };
}
