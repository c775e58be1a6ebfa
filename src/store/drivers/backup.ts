import { link, rename, rm, stat, writeFile } from 'node:fs/promises';
import { Refusal } from '../../common/refusal.js';
import { openReadOnly } from './read-only.js';
import { partialName, syncFile, syncFolderOf, withJournals } from './sqlite-files.js';

/**
 * Writes one moment of a database, which others may go on writing to, into a new file. The file
 * gets its name only when it is whole and on disk. Resolves to its size in bytes.
 */
export async function backUpSqlite(
  path: string,
  file: string,
  lockTimeoutMs: number,
): Promise<number> {
  refuseOverwriting(file);
  const partial = partialName(file);
  const { connection } = await openReadOnly(path, lockTimeoutMs);
  try {
    // Made here to be private, since it will hold everyone's private boards.
    await writeFile(partial, '', { flag: 'wx', mode: 0o600 });
    await connection.run('VACUUM INTO ?', [partial]).catch((error: Error) => {
      throw new Refusal('UNAVAILABLE', `Cannot back up to ${file}: ${error.message}.`);
    });
    await syncFile(partial);
    await publish(partial, file);
  } finally {
    await connection.close();
    for (const leftover of withJournals(partial)) await rm(leftover);
  }
  await syncFolderOf(file);
  return (await stat(file)).size;
}

function refuseOverwriting(file: string): void {
  // SQLite would take a stale journal of this name for the backup's own, and replay it.
  const [taken] = withJournals(file);
  if (taken === undefined) return;
  throw new Refusal(
    'CONFLICT',
    `${taken} exists, and a backup never overwrites; choose a new name.`,
  );
}

/** A link, unlike a rename, fails if the name was taken meanwhile. Not every file system has them. */
async function publish(partial: string, file: string): Promise<void> {
  await link(partial, file).catch(async () => {
    refuseOverwriting(file);
    await rename(partial, file);
  });
}
