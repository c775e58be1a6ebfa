import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { ACCOUNTS, useApi } from '../../support/api.js';
import { describeWithBrowser } from '../../support/browser.js';
import { accessibilityFaults, CLASSIC, MARKUP, navigate, press, useBrowser } from './support.js';

describeWithBrowser('the pages in a browser', () => {
  const api = useApi(ACCOUNTS);
  const open = useBrowser(api);
  const title = (page) => page.getByRole('heading', { level: 1 }).textContent();

  async function share(name) {
    const owner = await api.signIn('owner');
    const about = { name, description: name };
    const board = await owner.createBoard({ ...about, tags: [name], puzzle: CLASSIC });
    const collection = await owner.createCollection({ ...about, boardIds: [board.id] });
    const { token, shareLink } = await owner.createLink(collection.id);
    const revoke = () => owner.mutate('revokeShareLink', { id: shareLink.id });
    return { path: `/s/${token}`, boardPath: `/s/${token}/b/${board.id}`, revoke };
  }

  test('an ambiguous paste stays in the box until a format settles it', async () => {
    const page = await open('/', { expected: ['400'], javaScriptEnabled: false });
    const text = '\n[[2, 3],\n [4, 1]]';
    await page.getByLabel('Paste a board').fill(text);
    await navigate(page, 'Solve it');
    expect(await page.getByRole('alert').textContent()).toContain('two jumps (JUMP_LIST)');
    expect(await page.inputValue('#text')).toBe(text);

    await page.getByLabel('Format', { exact: true }).selectOption('Jump list');
    await navigate(page, 'Solve it');
    expect(await page.getByRole('heading', { name: '17 rolls at best' }).count()).toBe(1);
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Jump list')]);
    expect(await readFile(await download.path(), 'utf8')).toContain('4 -> 1');
  });

  test('a link opens its boards until it is revoked', async () => {
    const { path, revoke } = await share('Homework');
    const page = await open(path, { expected: ['404'] });
    await navigate(page, 'Homework', 'link');
    const picture = page.getByRole('img', { name: /A board of 10 rows/ });
    expect(await picture.evaluate((img) => img.decode().then(() => img.naturalWidth))).toBe(671);
    expect(await page.evaluate('document.referrer')).toBe('');
    await revoke();
    await page.reload();
    expect(await title(page)).toBe('Nothing here');
  });

  test('a name full of markup is shown as it was written', async () => {
    const { path, boardPath } = await share(MARKUP);
    for (const page of [await open(path), await open(boardPath)]) {
      expect(await title(page)).toBe(MARKUP);
      expect(await page.title()).toBe(`${MARKUP} · Ladderboard`);
      expect(await page.locator('img[src=x]').count()).toBe(0);
    }
  });

  test.each([
    ['light', 1280],
    ['dark', 320],
  ])('every page is accessible, and fits, in %s at %i pixels', async (colorScheme, width) => {
    const { path, boardPath } = await share(`${colorScheme}${'W'.repeat(40)}`);
    const viewport = { width, height: 800 };
    const page = await open('/', { colorScheme, viewport, expected: ['404'] });
    const check = async () => {
      expect(await accessibilityFaults(page), page.url()).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth'), page.url()).toBe(width);
    };
    for (const next of ['/', '/?example=blocked', '/nowhere', path, boardPath]) {
      await page.goto(api.url + next);
      await check();
    }
    await press(page, 'Try it yourself');
    await check();
    const shown = await page.locator('.sheet img').evaluate((img) => img.currentSrc);
    expect(shown.includes('theme=dark')).toBe(colorScheme === 'dark');
  });
});
