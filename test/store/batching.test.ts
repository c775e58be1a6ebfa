import { expect, it } from 'vitest';
import { batched } from '../../src/store/batching.js';

it('gathers calls, keeps nothing, and fails only the batch that failed', async () => {
  const batches = [];
  const double = batched(async (numbers) => {
    batches.push(numbers);
    if (numbers.includes(0)) throw new Error('zero');
    return numbers.map((number) => 2 * number);
  });
  expect(await Promise.all([1, 2, 1].map(double))).toEqual([2, 4, 2]);
  await expect(double(0)).rejects.toThrow('zero');
  expect(await double(1)).toBe(2);
  expect(batches).toEqual([[1, 2, 1], [0], [1]]);
});

it('goes on past a batch that never ends', async () => {
  const started = [];
  const load = batched((keys) => {
    started.push(...keys);
    return keys.includes('stuck') ? new Promise(() => {}) : Promise.resolve(keys);
  });
  void load('stuck');
  await expect.poll(() => started).toEqual(['stuck']);
  expect(await load('next')).toBe('next');
});
