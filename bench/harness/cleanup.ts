// The processes and folders of the running benchmark, so that none outlives it however it ends.
import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

const children = new Set<ChildProcess>();
const folders = new Set<string>();

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'ladderboard-bench-'));
  folders.add(folder);
  return folder;
}

export function adopt<Child extends ChildProcess>(child: Child): Child {
  children.add(child);
  return child.once('close', () => children.delete(child));
}

/** `kill -9`. Resolves once the process is gone. */
export async function kill(child: ChildProcess): Promise<void> {
  if (!children.has(child)) return;
  child.kill('SIGKILL');
  await new Promise((resolve) => child.once('close', resolve));
}

export async function cleanUp(): Promise<void> {
  await Promise.all([...children].map(kill));
  removeFolders();
}

function removeFolders(): void {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  folders.clear();
}

process.once('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  removeFolders();
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
