import axe from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from './browser.js';

/**
 * Gives `open(path, options)`: the built app, served by `api`, in a browser with nothing stored.
 * `as` is a client from `api.signIn`, `at` is another server, and other options go to Playwright.
 * The test fails on an exception, a console error or a request to another host.
 */
export function useApp(api) {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  return async (path, { as = undefined, at = api, ...options } = {}) => {
    const context = await browser.newContext(options);
    if (as) await startSession(context, at.url, as.token);
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    const troubles = [];
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (message) => {
      // The browser logs each 404 and each lost connection, which tests bring about on purpose.
      const isFault =
        message.type() === 'error' &&
        !/^(Failed to load resource|WebSocket connection)/.test(message.text());
      if (isFault) troubles.push(message.text());
    });
    page.on('request', (sent) => sent.url().includes(at.url) || troubles.push(sent.url()));
    onTestFinished(async () => {
      await context.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(at.url + path);
    return page;
  };
}

async function startSession(context, origin, token) {
  const query = 'mutation ($token: String) { signIn(input: { token: $token }) { user { id } } }';
  const reply = await context.request.post(`${origin}/graphql`, {
    headers: { origin },
    data: { query, variables: { token } },
  });
  expect((await reply.json()).errors).toBeUndefined();
}

/** `within` is a page, or a part of one. */
export const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
export const follow = (within, name) => within.getByRole('link', { name, exact: true }).click();
export const fill = (within, label, text) => within.getByLabel(label, { exact: true }).fill(text);
export const see = (within, text) => within.getByText(text).first().waitFor();

const LOOKS = [
  { colorScheme: 'light', width: 320 },
  { colorScheme: 'dark', width: 1280 },
];

/** The screen has no axe violation and no sideways scrolling, narrow and light or wide and dark. */
export async function expectAccessible(page) {
  const size = page.viewportSize();
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  for (const { colorScheme, width } of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    const { violations } = await page.evaluate(
      'axe.run({ preload: false, resultTypes: ["violations"] })',
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
  }
  await page.emulateMedia({ colorScheme: null });
  await page.setViewportSize(size);
}

/** Waits until the cards on the screen have these names, in this order. */
export const expectNames = (page, names) =>
  expect.poll(() => page.locator('.tile h2').allTextContents(), { timeout: 20_000 }).toEqual(names);
