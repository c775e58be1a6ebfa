import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of a program that some tests need. Without it they are skipped, except in CI. */
export function findProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (!found && process.env.CI) throw new Error(`CI needs ${name}; .ci/run installs it.`);
  if (!found) process.stderr.write(`Skipping the tests that need ${name}.\n`);
  return found;
}
