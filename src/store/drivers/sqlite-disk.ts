// A write goes to the log first and to the file later, so it needs its room twice. One that fills
// the disk in between leaves a log that cannot be emptied, and then not even a deletion can be made.
import { statfsSync, statSync } from 'node:fs';
import type { SqliteConnection } from './sqlite-connection.js';

/** Far more than one write adds. With this much free, nothing need be done. */
const AMPLE_BYTES = 2 ** 30;
/** Kept back, so that there is always room to log a deletion. */
const RESERVED_BYTES = 2 ** 20;
const SQLITE_MAX_PAGES = 2 ** 32 - 2;

export class DiskRoom {
  private isTight = false;

  constructor(
    private readonly writer: SqliteConnection,
    private readonly path: string,
  ) {}

  /** On a nearly full disk, lets the file grow only by what will fit there twice. */
  async beforeWrite(): Promise<void> {
    const wasTight = this.isTight;
    this.isTight = this.freeBytes() < AMPLE_BYTES;
    if (!this.isTight && !wasTight) return;
    await this.emptyLog();
    const bytes = statSync(this.path).size + Math.max(0, this.freeBytes() - RESERVED_BYTES) / 2;
    const [{ page_size }] = (await this.writer.all('PRAGMA page_size')) as [{ page_size: number }];
    const pages = this.isTight ? Math.floor(bytes / page_size) : SQLITE_MAX_PAGES;
    await this.writer.exec(`PRAGMA max_page_count=${pages}`);
  }

  /** Gives back the room that an undone write took in the log. */
  async afterRollback(): Promise<void> {
    if (this.isTight) await this.emptyLog();
  }

  private freeBytes(): number {
    const { bavail, bsize } = statfsSync(this.path);
    return bavail * bsize;
  }

  /** It fails where something else has filled the disk; the write will then say so itself. */
  private async emptyLog(): Promise<void> {
    this.writer.waitForLocks(0);
    await this.writer.exec('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => undefined);
  }
}
