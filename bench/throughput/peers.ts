import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { packageFile } from '../../dist/config/package-file.js';
import { launch, type Server } from '../harness/server.js';

/** They have their own package.json, so that installing Ladderboard does not install them. */
export function installPeers(): void {
  // npm writes this file last, so an install that was cut short is done again.
  if (existsSync(packageFile('bench/peers/node_modules/.package-lock.json'))) return;
  execSync('npm ci --no-audit --no-fund', {
    cwd: packageFile('bench/peers'),
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

/** For timing a start, so without tsx. */
export function startBarePeer(database: string): Promise<Server> {
  const settings = { NODE_ENV: 'production', DATABASE_PATH: database };
  return launch([packageFile('bench/peers/bare.js')], settings).ready;
}

export function startPeer(
  name: 'express' | 'mercurius' | 'fixed-reply',
  settings: Record<string, string>,
): Promise<Server> {
  const script = packageFile(`bench/peers/${name}.ts`);
  return launch(['--import', import.meta.resolve('tsx'), script], {
    NODE_ENV: 'production',
    TSX_TSCONFIG_PATH: packageFile('bench/tsconfig.json'),
    ...settings,
  }).ready;
}
