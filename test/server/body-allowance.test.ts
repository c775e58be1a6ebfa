import { expect, it } from 'vitest';
import { BodyAllowance } from '../../src/server/body-allowance.js';
import { BODY_LIMITS } from '../../src/server/json-body.js';
import { ownApi } from '../support/api.js';
import { refusalOf } from '../support/boards.js';

const requestFrom = (address) => ({ caller: { viewerId: null, address } });

it('holds one largest body for a client, two in all, and any number of small ones', () => {
  const bodies = new BodyAllowance();
  const holdLargest = (request) => bodies.hold(request, BODY_LIMITS.bytes, BODY_LIMITS.values);
  const first = requestFrom('ann');
  holdLargest(first);
  expect(refusalOf(() => holdLargest(requestFrom('ann'))).code).toBe('UNAVAILABLE');
  holdLargest(requestFrom('bob'));
  expect(refusalOf(() => holdLargest(requestFrom('cat'))).code).toBe('UNAVAILABLE');
  for (let small = 0; small < 1_000; small++) bodies.hold(requestFrom('ann'), 10_000, 1_000);

  bodies.release(first);
  holdLargest(requestFrom('ann'));
});

it('gives the room back, also after a client has hung up', async () => {
  const api = await ownApi();
  const body = (query) =>
    JSON.stringify({ query, variables: { padding: 'x'.repeat(30 * 2 ** 20) } });
  const slow =
    '{ solve(input: { rows: 1000, columns: 1000, jumps: [], rules: { dice: 2, faces: 20 } }) { moves } }';
  const hangUp = new AbortController();
  const headers = { 'content-type': 'application/json' };
  const abandoned = fetch(`${api.url}/graphql`, {
    method: 'POST',
    headers,
    body: body(slow),
    signal: hangUp.signal,
  });
  await expect
    .poll(() => api.backend.results.counts.computed, { timeout: 30_000, interval: 5 })
    .toBe(1);
  hangUp.abort();
  await abandoned.catch(() => undefined);

  const status = async () => (await api.post(body('{ __typename }'))).status;
  await expect.poll(status, { timeout: 30_000, interval: 500 }).toBe(200);
  expect(await status()).toBe(200);
});
