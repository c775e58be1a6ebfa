// A SQLite database as files on a disk, for backing up and restoring.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';

/** Those that exist, of a database's file and its journals. */
export function withJournals(file: string): string[] {
  return [file, `${file}-wal`, `${file}-journal`].filter((name) => existsSync(name));
}

/** Where to write a file until it is whole. */
export function partialName(file: string): string {
  return resolve(`${file}.${randomBytes(4).toString('hex')}.partial`);
}

export const syncFile = (file: string): Promise<void> => sync(file, 'r+');

/** Makes a file's new name last. Windows cannot sync a folder, and needs no such step. */
export async function syncFolderOf(file: string): Promise<void> {
  if (process.platform !== 'win32') await sync(dirname(file), 'r');
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}
