import axe from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { jumpsOf, MILTON_BRADLEY_PAIRS } from '../../support/boards.js';
import { launchBrowser } from '../../support/browser.js';

export const CLASSIC = { jumps: jumpsOf(MILTON_BRADLEY_PAIRS), rules: { start: 'OFF_BOARD' } };
export const BLOCKED = { text: '11 -> 2, 12 -> 2, 13 -> 2, 14 -> 2, 15 -> 2, 16 -> 2' };
export const MARKUP = `</title></textarea>"'><img src=x onerror=alert(1)>`;

/** What a reader sees of some HTML, near enough. */
const wordsOf = (html) =>
  html
    .replace(/<svg.*?<\/svg>/gs, '')
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ');

async function read(response) {
  const body = await response.text();
  const headers = Object.fromEntries(response.headers);
  return { status: response.status, headers, body, words: wordsOf(body) };
}

/** A GET, as whoever `token` is. */
export const visit = async (api, path, { token, headers = {} } = {}) =>
  read(
    await fetch(api.url + path, {
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    }),
  );

/** Sends the paste form, from its fields or as a finished body. */
export const paste = async (api, form) =>
  read(
    await fetch(`${api.url}/`, {
      method: 'POST',
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body: typeof form === 'string' ? form : new URLSearchParams(form),
    }),
  );

/** Gives `open(path)`. Its test fails on a console error, a dialog or a request to another host. */
export function useBrowser(api) {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  return async (path, { expected = [], ...options } = {}) => {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(20_000);
    const troubles = [];
    page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('dialog', (dialog) => (troubles.push('A dialog opened.'), dialog.dismiss()));
    page.on('request', (sent) => sent.url().startsWith(api.url) || troubles.push(sent.url()));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual(expected.map((text) => expect.stringContaining(text)));
    });
    await page.goto(api.url + path);
    return page;
  };
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Presses a button or follows a link, and waits for the page that it leads to. */
export const navigate = (page, name, role = 'button') =>
  Promise.all([page.waitForEvent('load'), page.getByRole(role, { name, exact: true }).click()]);

export const tokenSquare = async (page) => Number(await page.getAttribute('#token', 'data-square'));

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
