// What a board's words count for.
import { expect, it } from 'vitest';
import { ACCOUNTS, useApi } from '../support/api.js';

const api = useApi({ ...ACCOUNTS, STORAGE_QUOTA_MB: '1' });

/** 2,000 words in 10 KB, whose index takes about 340 KB. */
const WORDY = Array.from({ length: 2_000 }, (_, index) => 1_000 + index).join(' ');
const usedBy = async (client) =>
  (await client.data('{ viewer { storage { usedBytes } } }')).viewer.storage.usedBytes;

it('counts the index of words, whichever way a board is stored, and gives it back', async () => {
  const ann = await api.signIn('ann');
  const plain = await ann.createBoard({ description: '1000 '.repeat(2_000) });
  const before = await usedBy(ann);
  expect(before).toBeLessThan(20_000);

  const { id } = await ann.createBoard({ description: WORDY });
  await ann.mutate('forkBoard', { id });
  const full = await usedBy(ann);
  expect(full - before).toBeGreaterThan(2 * 340_000);
  for (const [name, input] of [
    ['createBoard', { name: 'More', description: WORDY, puzzle: { jumps: [] } }],
    ['updateBoard', { id: plain.id, description: WORDY.replaceAll(' ', '-') }],
    ['forkBoard', { id }],
    ['importBoards', { text: JSON.stringify({ boards: [{ description: WORDY, jumps: [] }] }) }],
  ]) {
    expect((await ann.refusal(name, input)).code, name).toBe('LIMIT_EXCEEDED');
  }

  // A challenge copies no description.
  await ann.mutate('createChallenge', { sourceId: id });
  await ann.mutate('updateBoard', { id, description: null });
  expect(await usedBy(ann)).toBeLessThan(full - 340_000);
});

it('lets a full account edit the boards whose words the first release did not count', async () => {
  const bob = await api.signIn('bob');
  const ids = [];
  for (let count = 0; count < 6; count++) {
    const { id } = await bob.createBoard({ name: `Old ${count}`, puzzle: { text: '2 -> 3' } });
    const data = { description: WORDY, quotaBytes: 6_200 + WORDY.length };
    ids.push((await api.prisma.board.update({ where: { id }, data })).id);
  }
  const puzzle = { text: '2 -> 4' };
  for (const id of ids.slice(0, 3)) await bob.mutate('updateBoard', { id, puzzle });
  expect(await usedBy(bob)).toBeGreaterThan(2 ** 20);

  await bob.mutate('updateBoard', { id: ids[3], name: 'New 3' });
  await bob.mutate('updateBoard', { id: ids[4], puzzle });
  await bob.mutate('updateBoard', { id: ids[5], description: null });
  expect(await api.prisma.board.count({ where: { quotaBytes: { lt: 1_024 } } })).toBe(0);
  expect((await bob.refusal('updateBoard', { id: ids[3], tags: ['more'] })).code).toBe(
    'LIMIT_EXCEEDED',
  );
});
