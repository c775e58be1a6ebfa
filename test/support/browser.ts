import { describe } from 'vitest';
import { findChromium, NO_CHROMIUM } from '../../scripts/chromium.js';

export { launchBrowser } from '../../scripts/chromium.js';

function skipWithNotice(name, suite) {
  // A skip in CI would pass for a green run.
  if (process.env.CI) throw new Error(NO_CHROMIUM);
  process.stderr.write(`Skipping "${name}". ${NO_CHROMIUM}\n`);
  return describe.skip(name, suite);
}

/** `describe`, for tests that need a browser. */
export const describeWithBrowser = findChromium() ? describe : skipWithNotice;
