// The first four are the trials that Prisma's own SQLite adapters failed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Database } from '../../../src/store/database.js';
import { scratchFolder } from '../../support/scratch.js';

async function open() {
  const path = join(scratchFolder(), 'trial.db');
  const database = await Database.open({
    location: { provider: 'sqlite', path },
    lockTimeoutMs: 30_000,
  });
  onTestFinished(() => database.close());
  return { path, prisma: database.prisma };
}

const account = (id) => ({ data: { id, name: id } });

it('loses no acknowledged write beside transactions that fail', async () => {
  const { prisma } = await open();
  const twice = { id: 'same', label: 'x', secretHash: 'same' };
  const outcomes = await Promise.allSettled(
    Array.from({ length: 200 }, (_, index) =>
      index % 2
        ? prisma.account.create(account(`plain ${index}`))
        : prisma.account.create({
            data: { id: `nested ${index}`, name: 'x', apiTokens: { create: [twice, twice] } },
          }),
    ),
  );
  expect(outcomes.map((outcome) => outcome.reason?.code)).toEqual(
    outcomes.map((_, index) => (index % 2 ? undefined : 'P2002')),
  );
  expect([
    await prisma.account.count(),
    await prisma.account.count({ where: { id: { startsWith: 'plain' } } }),
  ]).toEqual([100, 100]);
});

it("does not show a read another request's uncommitted rows", async () => {
  const { prisma } = await open();
  await prisma.$transaction(async (tx) => {
    await tx.account.create(account('pending'));
    expect([await tx.account.count(), await prisma.account.count()]).toEqual([1, 0]);
  });
  expect(await prisma.account.count()).toBe(1);
});

it.skipIf(process.platform === 'win32')(
  'holds no more files after 1,000 transactions',
  async () => {
    const { prisma } = await open();
    const write = (id) => prisma.$transaction((tx) => tx.account.create(account(id)));
    await write('first');
    const before = readdirSync('/dev/fd').length;
    for (let index = 0; index < 1_000; index++) await write(`row ${index}`);
    expect(readdirSync('/dev/fd').length).toBeLessThanOrEqual(before);
  },
);

it('waits to read and then write while another process holds the lock', async () => {
  const { prisma, path } = await open();
  const script = `const db = new (require('sqlite3').Database)(process.argv[1]);
    db.exec("BEGIN IMMEDIATE; INSERT INTO Account (id, name) VALUES ('theirs', 'x')", () => {
      console.log('locked');
      setTimeout(() => db.exec('COMMIT'), 500);
    });`;
  const other = spawn(process.execPath, ['-e', script, path]);
  const closed = once(other, 'close');
  await once(other.stdout, 'data');
  await prisma.$transaction(async (tx) =>
    tx.account.create(account(`after ${await tx.account.count()}`)),
  );
  await closed;
  expect((await prisma.account.findMany({ orderBy: { id: 'asc' } })).map((row) => row.id)).toEqual([
    'after 1',
    'theirs',
  ]);
});

it('rolls back when the commit fails, and goes on', async () => {
  const { prisma } = await open();
  const orphan = prisma.$transaction(async (tx) => {
    await tx.$executeRawUnsafe('PRAGMA defer_foreign_keys=ON');
    await tx.apiToken.create({
      data: { id: 'orphan', ownerId: 'nobody', label: 'x', secretHash: 'x' },
    });
  });
  await expect(orphan).rejects.toThrow(/foreign ?key/i);
  await prisma.$transaction((tx) => tx.account.create(account('next')));
  expect([await prisma.apiToken.count(), await prisma.account.count()]).toEqual([0, 1]);
});

it('frees the writer when a transaction gives up waiting for it', async () => {
  const { prisma } = await open();
  await prisma.$transaction(async () => {
    await expect(prisma.$transaction(async () => {}, { maxWait: 10 })).rejects.toMatchObject({
      code: 'P2028',
    });
  });
  await prisma.account.create(account('next'));
  expect(await prisma.account.count()).toBe(1);
});

it('syncs every commit, in WAL mode, with foreign keys on', async () => {
  const { prisma } = await open();
  const pragma = async (name) => String((await prisma.$queryRawUnsafe(`PRAGMA ${name}`))[0][name]);
  expect(
    await Promise.all(['synchronous', 'fullfsync', 'journal_mode', 'foreign_keys'].map(pragma)),
  ).toEqual(['2', '1', 'wal', '1']);
});
