import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../dist/config/package-file.js';
import { adopt, scratchFolder } from './cleanup.js';

const COMMAND = packageFile('dist/ladderboard.js');

export interface Server {
  readonly child: ChildProcess;
  /** Its origin. */
  readonly url: string;
  /** The API token that requests to it carry. */
  readonly token?: string;
}

export interface Launch {
  readonly child: ChildProcess;
  readonly ready: Promise<Server>;
}

type Settings = Readonly<Record<string, string>>;

export function newDatabasePath(): string {
  return join(scratchFolder(), 'ladderboard.db');
}

/** Starts Node in an empty folder with only these settings, and its log in a file. */
export function launch(nodeArguments: readonly string[], settings: Settings): Launch {
  const cwd = scratchFolder();
  const logPath = join(cwd, 'stderr.log');
  const log = openSync(logPath, 'w');
  const child = adopt(
    spawn(process.execPath, nodeArguments, { cwd, env: settings, stdio: ['ignore', 'pipe', log] }),
  );
  closeSync(log);

  const ready = new Promise<Server>((resolve, reject) => {
    let printed = '';
    child.stdout!.setEncoding('utf8').on('data', (text: string) => {
      const url = /(http:\S+)\/graphql/.exec((printed += text))?.[1];
      if (url) resolve({ child, url });
    });
    child.once('close', () => {
      const lastWords = readFileSync(logPath, 'utf8').slice(-2_000);
      reject(new Error(`The server ended before it was ready. ${lastWords}`));
      if (!child.killed) console.error(`A server ended by itself. ${lastWords}`);
    });
  });
  return { child, ready };
}

interface LadderboardOptions {
  readonly database?: string;
  readonly settings?: Settings;
  readonly nodeFlags?: readonly string[];
}

/** What `npm start` runs, on a free port. */
export function launchLadderboard(options: LadderboardOptions = {}): Launch {
  const { database = newDatabasePath(), settings, nodeFlags = [] } = options;
  const place = { PORT: '0', DATABASE_URL: `file:${database}` };
  return launch([...nodeFlags, COMMAND, 'serve'], { ...place, ...settings });
}

export function startLadderboard(options?: LadderboardOptions): Promise<Server> {
  return launchLadderboard(options).ready;
}

/** Resident memory, workers included, now and at its peak. NaN where there is no /proc. */
export function memoryOf({ child }: Server): { nowMb: number; peakMb: number } {
  const path = `/proc/${child.pid}/status`;
  const status = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const read = (field: string): number =>
    Number(new RegExp(`${field}:\\s*(\\d+) kB`).exec(status)?.[1]) / 1_024;
  return { nowMb: read('VmRSS'), peakMb: read('VmHWM') };
}
