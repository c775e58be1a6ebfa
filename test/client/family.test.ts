import { expect, test } from 'vitest';
import { RULES } from '../../src/engine/puzzle/rule-table.js';
import { useApi } from '../support/api.js';
import { expectAccessible, fill, press, see, useApp } from '../support/app.js';
import { describeWithBrowser } from '../support/browser.js';
import { CLASSIC, drawnJumps, eventually, status } from './board-support.js';

describeWithBrowser('the game as families play it', () => {
  const api = useApi();
  const open = useApp(api);
  const classic = async (suffix = '') =>
    open(`/b/${(await api.createBoard({ puzzle: CLASSIC })).id}${suffix}`);

  test('lengths are for as many as play, and rules can be compared', async () => {
    const page = await classic();
    await press(page, 'Compare rules');
    const dialog = page.getByRole('dialog');
    await dialog.getByText('Add your own rules').click();
    await fill(dialog, RULES.entryRolls.label, '6');
    await page.keyboard.press('Enter');
    await dialog.getByRole('row', { name: 'Your own 7 40.9' }).waitFor();
    await dialog
      .getByRole('row', { name: 'Three sixes send you back to the start 7 34.8' })
      .waitFor();
    await dialog.getByLabel(RULES.rollAgainOnDoubles.label).click();
    await see(dialog, `“${RULES.rollAgainOnDoubles.label}” needs two dice or more`);
    await expectAccessible(page);

    await dialog.getByLabel('How many play').selectOption('4');
    await press(dialog, 'Close');
    await page.reload();
    await see(page.locator('.figures'), 'Average rounds19.3');
    await see(page, 'they win 26.0%, 25.3%, 24.7%, 24.0% of games');
  });

  test('people take turns under the board’s rules, and a reload keeps their game', async () => {
    const rules = 'start=off_board&rollAgainOnHighest=true&streakLimit=2&streakPenalty=undo_turn';
    const page = await open(`/new?play#size=4x4&jumps=3-10&${rules}`);
    async function roll(player, face) {
      await page.evaluate((face) => void (Math.random = () => (face - 0.5) / 6), face);
      await press(page, `Roll for ${player}`);
      return status(page);
    }
    await press(page, 'Play together');
    expect(await roll('Red', 3)).toBe('Red rolled 3: to 3, up a ladder to 10. Blue is next.');
    expect(await roll('Blue', 6)).toBe('Blue rolled 6: to 6. Blue rolls again.');
    await page.reload();
    expect(await roll('Blue', 6)).toContain(
      'one too many in a row, so back to the start. Red is next.',
    );
    await roll('Red', 2);

    const { puzzle } = await api.data(`{
      puzzle(input: { rows: 4, columns: 4, jumps: [{ from: 3, to: 10 }], rules: {
        start: OFF_BOARD, rollAgainOnHighest: true, streakLimit: 2, streakPenalty: UNDO_TURN
      } }) { analysis { race(from: [0, 12]) { winOdds } } }
    }`);
    const redsChance = (100 * puzzle.analysis.race.winOdds[1]).toFixed(1);
    await page.getByRole('row', { name: `1. Red 12 ${redsChance}%` }).waitFor();
    await expectAccessible(page);
    await roll('Blue', 1);
    expect(await roll('Red', 4)).toContain('Red wins!');
  });

  test('a roll in the middle of a streak is judged by what is left of the turn', async () => {
    const page = await open('/new?play#size=1x13&rollAgainOnHighest=true&streakLimit=2');
    await see(page, '3 rolls at best');
    await page.keyboard.type('6');
    expect(await status(page)).toContain('No roll was better. 1 roll made, at least 2 to go.');
  });

  test('tuning shows its changes before they are made', async () => {
    const page = await classic('/edit?players=3');
    await press(page, 'Tune');
    const before = await drawnJumps(page);
    await fill(page, 'Average rounds wanted', '14');
    await press(page, 'Find the changes');
    await page.getByRole('list', { name: 'Changes' }).waitFor();
    await see(page, 'No changes yet');
    await page.getByRole('button', { name: /^Make \d changes?$/ }).click();
    await see(page.locator('.figures'), /^(13\.9|14\.[01])$/);
    await press(page, 'Undo');
    await eventually(() => drawnJumps(page)).toEqual(before);
  });
});
