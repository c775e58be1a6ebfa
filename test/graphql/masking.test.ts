import { expect, it } from 'vitest';
import { ownApi } from '../support/api.js';

it('tells a client nothing of a fault but the id under which it is logged', async () => {
  const api = await ownApi();
  const { id } = await api.createBoard();
  await api.prisma.$executeRaw`DROP TABLE "ShareLink"`;

  const query = `{ board(id: "${id}") { shareLinks { id } } solve(input: { jumps: [] }) { moves } }`;
  const response = await api.post({ query });
  const requestId = response.headers.get('x-request-id');
  expect(await response.json()).toEqual({
    data: { board: null, solve: { moves: 17 } },
    errors: [
      {
        message: `Something went wrong on the server (request ${requestId}).`,
        extensions: { code: 'INTERNAL_SERVER_ERROR' },
        locations: [{ line: 1, column: query.indexOf('shareLinks') + 1 }],
        path: ['board', 'shareLinks'],
      },
    ],
  });
  expect(api.logs.find((line) => line.level === 'error')).toMatchObject({
    requestId,
    err: { message: expect.stringContaining('ShareLink') },
  });
});
