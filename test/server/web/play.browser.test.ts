import { expect, test } from 'vitest';
import { squareAnchor } from '../../../src/engine/picture/geometry.js';
import { useApi } from '../../support/api.js';
import { jumpsOf } from '../../support/boards.js';
import { describeWithBrowser } from '../../support/browser.js';
import { CLASSIC, press, tokenSquare, useBrowser } from './support.js';

describeWithBrowser('a board in a browser', () => {
  const api = useApi();
  const open = useBrowser(api);
  const status = (page) => page.getByRole('status').textContent();
  const pathOf = async (puzzle?) => `/b/${(await api.createBoard(puzzle && { puzzle })).id}`;

  test('steps through the solution by buttons, keys and the list', async () => {
    const page = await open(await pathOf(CLASSIC));
    expect(await tokenSquare(page)).toBe(0);
    await press(page, 'Next');
    expect(await status(page)).toBe('Move 1 of 7. Roll 4: to 4, up a ladder to 14.');

    const squares = [];
    for (const key of ['ArrowRight', 'ArrowLeft', 'End', 'ArrowRight', 'Home', 'ArrowLeft']) {
      await page.keyboard.press(key);
      squares.push(await tokenSquare(page));
    }
    expect(squares).toEqual([20, 14, 100, 100, 0, 0]);
    await page.getByText('up a ladder to 84').click();
    await press(page, 'Back');
    expect(await page.textContent('[aria-current=step]')).toBe('Roll 6 to 26');
  });

  test('puts the token on its square, even in a picture that an overlay has widened', async () => {
    const page = await open('/?example=leetcode', { reducedMotion: 'reduce' });
    await page.fill('#text', '[[-1,-1],[-1,-1],[-1,-1],[-1,-1],[-1,-1]]');
    await Promise.all([page.waitForEvent('load'), press(page, 'Heat map')]);
    await press(page, 'End');
    const [token, square] = await page.evaluate(
      ({ x, y }) =>
        [
          ['#token', 0, 0],
          ['.in-light > svg', x, y],
        ].map(([selector, ...at]) => {
          const matrix = document.querySelector(selector).getScreenCTM();
          return new DOMPoint(...at).matrixTransform(matrix).toJSON();
        }),
      squareAnchor({ rows: 5, columns: 2 }, 10),
    );
    expect(Math.hypot(token.x - square.x, token.y - square.y)).toBeLessThan(1);
  });

  test('follows the token on a zoomed board', async () => {
    const path = await pathOf({ rows: 30, columns: 30, jumps: [] });
    const page = await open(path, { reducedMotion: 'reduce' });
    await page.getByLabel('Zoom in').check();
    const scrolled = () => page.locator('#viewport').evaluate((viewport) => viewport.scrollTop);
    expect(await scrolled()).toBeGreaterThan(1_000);
    await press(page, 'End');
    expect(await scrolled()).toBe(0);
  });

  test('tells a player whether each roll, and the game, was the best', async () => {
    const page = await open(await pathOf());
    await press(page, 'Try it yourself');
    await page.keyboard.type('1');
    expect(await status(page)).toContain('up a ladder to 15. No roll was better.');
    await press(page, 'Roll 1');
    expect(await status(page)).toContain('That cost you 1 roll.');
    await press(page, 'Undo');
    await press(page, 'Hint');
    expect(await status(page)).toBe('Try rolling 2.');
    await page.keyboard.type('2116');
    expect(await status(page)).toContain('You finished in 4 rolls. That is the best possible!');
    await press(page, 'Restart');
    await page.keyboard.type('11111');
    expect(await status(page)).toContain('You finished in 5 rolls. The best is 4.');
  });

  test.each([
    [{ overshoot: 'STAY' }, [6, 6, 6, 2]],
    [{ overshoot: 'BOUNCE' }, [6, 6, 5, 2]],
    [{ overshoot: 'WIN', start: 'OFF_BOARD' }, [1, 6, 6]],
    [{ chainJumps: true }, [2, 1]],
    [{ dice: 2, weights: [1, 0, 1, 1], rollAgainOnHighest: true }, [8, 6, 2]],
  ])('moves as the server does under %o', async (rules, rolls) => {
    // prettier-ignore
    const jumps = jumpsOf([[1, 5], [3, 8], [8, 12], [14, 4]]);
    const { id } = await api.createBoard({ puzzle: { rows: 4, columns: 4, jumps, rules } });
    const { replay } = await api.board(id, `replay(rolls: [${rolls}]) { path { to } }`);
    const page = await open(`/b/${id}`);
    await press(page, 'Try it yourself');
    const path = [];
    for (const roll of rolls) {
      await press(page, `Roll ${roll}`);
      path.push({ to: await tokenSquare(page) });
    }
    expect(path).toEqual(replay.path);
  });

  test('without JavaScript, lists the solution and shows no dead button', async () => {
    const page = await open(await pathOf(CLASSIC), { javaScriptEnabled: false });
    const moves = page.getByRole('list', { name: 'A shortest game' }).getByRole('listitem');
    expect(await moves.count()).toBe(7);
    expect(await page.getByRole('button').count()).toBe(0);
  });
});
