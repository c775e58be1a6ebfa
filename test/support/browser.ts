import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { describe } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const MISSING = `Chromium was not found: set CHROMIUM, or put one of ${NAMES.join(', ')} on PATH.`;

function findOnPath() {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

/** Undefined when there is no Chromium. */
const chromiumPath = process.env.CHROMIUM || findOnPath();

function skipWithNotice(name, suite) {
  // A skip in CI would pass for a green run.
  if (process.env.CI) throw new Error(MISSING);
  process.stderr.write(`Skipping "${name}". ${MISSING}\n`);
  return describe.skip(name, suite);
}

/** `describe`, for tests that need a browser. */
export const describeWithBrowser = chromiumPath ? describe : skipWithNotice;

/** A headless Chromium, which the caller closes. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: chromiumPath,
    args: ['--disable-gpu', '--disable-quic'],
  });
}
