import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('ladderboard/package.json'));

/** A file of this package, whether the code runs from src/, from dist/ or from the bundle. */
export function packageFile(path: string): string {
  return join(root, path);
}
