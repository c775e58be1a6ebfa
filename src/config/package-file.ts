import { fileURLToPath } from 'node:url';

/** A file of this package, whether the code runs from src/ or from dist/. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
