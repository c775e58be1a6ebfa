import { expect, it, onTestFinished, vi } from 'vitest';
import { FailedAttempts } from '../../src/limits/failed-attempts.js';

function setUp() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const attempts = new FailedAttempts('passwords');
  return (address, name, isRight) => attempts.try(address, name, async () => isRight);
}

it('allows ten failures for a name in any ten minutes', async () => {
  const attempt = setUp();
  await attempt('here', 'ada', false);
  vi.setSystemTime(Date.now() + 9 * 60_000);
  for (let count = 1; count < 10; count++) await attempt('here', 'ada', false);
  await expect(attempt('here', 'ada', true)).rejects.toMatchObject({ retryAfterSeconds: 60 });
  expect([await attempt('here', 'bob', true), await attempt('there', 'ada', true)]).toEqual([
    true,
    true,
  ]);

  vi.setSystemTime(Date.now() + 60_000);
  expect(await attempt('here', 'ada', false)).toBe(false);
  await expect(attempt('here', 'ada', true)).rejects.toMatchObject({ retryAfterSeconds: 540 });
});

it('allows a hundred failures for any names, and any number of successes', async () => {
  const attempt = setUp();
  for (let count = 0; count < 100; count++) {
    expect([
      await attempt('here', 'ada', true),
      await attempt('here', `name ${count}`, false),
    ]).toEqual([true, false]);
  }
  await expect(attempt('here', 'ada', true)).rejects.toMatchObject({ code: 'RATE_LIMITED' });
});
