// Each limit that a page can meet, beside those on the form's body and on pictures.
import { expect, test } from 'vitest';
import { ownApi, useApi } from '../../support/api.js';
import { paste, visit } from './support.js';

const api = useApi();
const MILLION = { rows: 1_000, columns: 1_000, jumps: [] };
const fileOf = (count, board, about = {}) =>
  JSON.stringify({ ...about, boards: Array(count).fill(board) });
const refusedFor = (limit) => ({ status: 413, words: expect.stringMatching(limit) });

test.each([
  ['squares in all', { text: fileOf(11, MILLION) }, /limit is 10,000,000/],
  ['boards', { text: '[[-1,-1],[-1,-1]]\n'.repeat(20_001) }, /limit is 20,000/],
  ['faces', { text: '4 -> 14', faces: '101' }, /faces is 101; the limit is 100/],
  ['squares to draw', { text: fileOf(1, MILLION), download: 'svg' }, /limit is 10,000\./],
  ['squares in a PNG', { text: '4 -> 14', rows: 51, columns: 50, download: 'png' }, /is 2,500\./],
])('the form limits %s', async (_what, form, limit) => {
  expect(await paste(api, form)).toMatchObject(refusedFor(limit));
});

test('a download stops at 24 MB', async () => {
  const text = fileOf(9, MILLION, { name: 'Large' });
  const { collection } = await api.mutate('importBoards', { text }, 'collection { id }');
  expect(await visit(api, `/c/${collection.id}?download=csv`)).toMatchObject(
    refusedFor(/limit of 24 MB; `ladderboard export` has no limit/),
  );
});

test('a computation stops at the time budget', async () => {
  const hurried = await ownApi({ TIME_BUDGET_MS: '1' });
  expect(
    await paste(hurried, {
      text: '4 -> 14',
      rows: 100,
      columns: 100,
      dice: '4',
      faces: '100',
      overlay: 'heat_map',
    }),
  ).toMatchObject(refusedFor(/time budget of 1 ms|its 3 ms of work/));
});
