// The machine's own Chromium, for the browser tests and the app's benchmark.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
export const NO_CHROMIUM = `Chromium was not found: set CHROMIUM, or put one of ${NAMES.join(', ')} on PATH.`;

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || candidates.find((path) => existsSync(path));
}

/** A headless Chromium, which the caller closes. */
export function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
