import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { drawBoard, OVERLAYS, retitle } from '../../../src/engine/picture/draw.js';
import { anyPuzzle, seeded } from '../../support/arbitraries.js';
import { MILTON_BRADLEY_PAIRS, puzzleOf } from '../../support/boards.js';
import { describeWithBrowser, launchBrowser } from '../../support/browser.js';

const classic = puzzleOf(10, 10, MILTON_BRADLEY_PAIRS);
const samples = [classic, puzzleOf(1, 1), ...fc.sample(anyPuzzle(), seeded(20))].flatMap((puzzle) =>
  OVERLAYS.map((overlay) => drawBoard(puzzle, { overlay })),
);

describeWithBrowser('a picture in Chromium', () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage();
  });
  afterAll(() => browser?.close());

  const parseAsXml = (svg) =>
    page.evaluate((source) => {
      const parsed = new DOMParser().parseFromString(source, 'image/svg+xml');
      return {
        error: parsed.querySelector('parsererror')?.textContent,
        title: parsed.querySelector('title')?.textContent,
        elements: parsed.querySelectorAll('*').length,
      };
    }, svg);

  it('is well-formed XML', async () => {
    for (const svg of samples) expect((await parseAsXml(svg)).error).toBeUndefined();
  });

  it.each([
    ['</title><script>alert(1)</script>'],
    ['"><img src=x onerror=alert(1)>'],
    [']]> <!-- &lt; &nbsp; $& 🐍\r\n'],
    ['\0\x08\ufffe\udc00', '\ufffd'.repeat(4)],
  ])('keeps the title %j as text', async (title, expected = title) => {
    const plain = drawBoard(classic);
    const { elements } = await parseAsXml(plain);
    for (const svg of [drawBoard(classic, { title }), retitle(plain, title)]) {
      expect(await parseAsXml(svg)).toEqual({ error: undefined, title: expected, elements });
      await page.setContent(svg);
      expect(await page.locator('svg > title').textContent()).toBe(expected);
      expect(await page.locator('body *').count()).toBe(elements);
    }
  });

  it('sits inline beside others under a strict policy, with all its text in the frame', async () => {
    const strict = await browser.newPage();
    const complaints = [];
    strict.on('console', (message) => complaints.push(message.text()));
    const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'">`;
    await strict.setContent(policy + drawBoard(classic, { title: 'Mine' }) + samples.join(''));

    const clipped = await strict.evaluate(() =>
      [...document.querySelectorAll('text')]
        .filter((text) => {
          const inner = text.getBoundingClientRect();
          const outer = text.ownerSVGElement.getBoundingClientRect();
          return (
            inner.left < outer.left || inner.right > outer.right || inner.bottom > outer.bottom
          );
        })
        .map((text) => text.textContent),
    );
    expect(clipped).toEqual([]);
    expect(complaints).toEqual([]);
    expect(await strict.getByRole('img').count()).toBe(samples.length + 1);
    expect(await strict.getByRole('img', { name: 'Mine' }).count()).toBe(1);
  });
});
