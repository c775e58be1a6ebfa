import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { packageFile } from '../../dist/config/package-file.js';
import type { Grid } from '../../dist/engine/puzzle/grid.js';
import { scratchFolder } from '../harness/cleanup.js';

export interface Timing {
  /** For one search. */
  readonly microseconds: number;
  readonly answers: readonly number[];
}

/** Searches square grids of one size, over and over for about `ms`. */
export type NativeSearch = (grids: readonly Grid[], ms: number) => Timing;

/** Null when there is no g++. */
export function compileNativeSearch(): NativeSearch | null {
  if (spawnSync('g++', ['--version']).error) return null;
  const program = join(scratchFolder(), 'textbook');
  execFileSync('g++', [
    '-O2',
    '-std=c++17',
    '-o',
    program,
    packageFile('bench/search/textbook.cpp'),
  ]);

  return (grids, ms) => {
    const side = grids[0]!.length;
    const input = new Int32Array(grids.length * side * side);
    grids.flat().forEach((row, index) => input.set(row, index * side));
    const printed = execFileSync(program, [String(side), String(ms)], { input, encoding: 'utf8' });
    const [microseconds, ...answers] = printed.split(' ').map(Number);
    return { microseconds: microseconds!, answers };
  };
}
