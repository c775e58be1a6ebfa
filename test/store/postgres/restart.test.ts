import { expect, it, onTestFinished } from 'vitest';
import { createDatabase, startPostgres } from '../../../scripts/scratch-postgres.js';
import { serveCommand } from '../../support/command.js';

it('two servers are UNAVAILABLE while PostgreSQL is down, and carry on after', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const DATABASE_URL = await createDatabase(postgres.url);
  const servers = await Promise.all([
    serveCommand({ DATABASE_URL }),
    serveCommand({ DATABASE_URL }),
  ]);
  const { id } = await servers[0].createBoard();
  const statuses = (server) =>
    Promise.all(
      ['healthz', 'readyz'].map(async (path) => (await fetch(`${server.url}/${path}`)).status),
    );
  const create = (server, name) => server.attempt('createBoard', { name, puzzle: { jumps: [] } });

  // Some of these are inside a transaction when the database goes.
  const interrupted = Array.from({ length: 40 }, (_, index) =>
    create(servers[index % 2], `During ${index}`),
  );
  await Promise.race(interrupted);
  postgres.pause();
  const codes = (await Promise.all(interrupted)).map((reply) => reply.errors?.[0].extensions.code);
  expect(codes.filter((code) => code && code !== 'UNAVAILABLE')).toEqual([]);

  for (const server of servers) {
    for (const query of [`{ board(id: "${id}") { id } }`, '{ boards { totalCount } }']) {
      expect((await server.error(query)).code).toBe('UNAVAILABLE');
    }
    expect((await create(server, 'While down')).errors[0].extensions.code).toBe('UNAVAILABLE');
    expect(await server.data('{ solve(input: { jumps: [] }) { moves } }')).toEqual({
      solve: { moves: 17 },
    });
    expect(await statuses(server)).toEqual([200, 503]);
  }

  postgres.resume();
  for (const server of servers) {
    expect(await statuses(server)).toEqual([200, 200]);
    await server.createBoard();
    const { boards } = await server.data('{ boards(first: 100) { nodes { name } } }');
    const acknowledged = codes.flatMap((code, index) => (code ? [] : { name: `During ${index}` }));
    expect(boards.nodes).toEqual(expect.arrayContaining(acknowledged));
  }
});
