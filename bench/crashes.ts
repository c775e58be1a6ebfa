// kill -9 at bad moments. Each round kills a server as it migrates a new database, kills the next
// among writes and imports, and asks a third for everything that was acknowledged.
import { existsSync } from 'node:fs';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../dist/engine/generator/random.js';
import { checkIntegrity, hasTables, killAndSeeIfWriting } from './crashes/inspect.js';
import { Ledger } from './crashes/ledger.js';
import type { Benchmark } from './harness/benchmark.js';
import { kill } from './harness/cleanup.js';
import { atLeast, atMost, NO_TARGET, printHead, printRow, reportFault } from './harness/report.js';
import { VERDICT_COLUMNS } from './harness/report.js';
import { listOf, millisecondsOf } from './harness/rounds.js';
import { launchLadderboard, newDatabasePath, startLadderboard } from './harness/server.js';

const WRITERS = 8;
const random = new Random(9);

/** Tells whether the kill fell inside the migration's transaction. */
async function killWhileMigrating(database: string): Promise<boolean> {
  const { child, ready } = launchLadderboard({ database });
  let starting = true;
  const stopWatching = (): boolean => (starting = false);
  void ready.then(stopWatching, stopWatching);
  // The log file appears as the transaction begins, and the transaction takes a few milliseconds.
  while (starting && !existsSync(database)) await sleep(1);
  while (starting && !existsSync(`${database}-wal`)) await nextTurn();
  await sleep(random.between(1, 5));
  const wasWriting = await killAndSeeIfWriting(child, database);
  return wasWriting && !(await hasTables(database));
}

/**
 * Tells whether the kill fell inside a transaction. With `importAlone` the other writers stop
 * shortly before it, so that such a transaction can only be an import's.
 */
async function killWhileWriting(
  database: string,
  ledger: Ledger,
  importAlone: boolean,
): Promise<boolean> {
  const server = await startLadderboard({ database });
  const repeat = async (write: () => Promise<void>, goOn: () => boolean): Promise<void> => {
    try {
      while (goOn()) await write();
    } catch (error) {
      // Only the kill may fail a request.
      if (!server.child.killed) reportFault(error);
    }
  };
  let writing = true;
  const writers = listOf(WRITERS, () =>
    repeat(
      () => ledger.writeBoard(server),
      () => writing,
    ),
  );
  await sleep(200);
  const importMs = await millisecondsOf(() => ledger.importBoards(server));
  const importer = repeat(
    () => ledger.importBoards(server),
    () => true,
  );
  if (importAlone) {
    writing = false;
    await Promise.all(writers);
  }
  await sleep(random.fraction() * importMs);
  const wasWriting = await killAndSeeIfWriting(server.child, database);
  await Promise.all([importer, ...writers]);
  return wasWriting;
}

async function survived(database: string, ledger: Ledger): Promise<boolean> {
  const server = await startLadderboard({ database });
  try {
    await ledger.checkAgainst(server);
    await checkIntegrity(database);
    return true;
  } catch (error) {
    reportFault(error);
    return false;
  } finally {
    await kill(server.child);
  }
}

export const run: Benchmark = async ({ quick }) => {
  const rounds = quick ? 2 : 20;
  const total = { inMigration: 0, inImport: 0, amongWrites: 0, writes: 0, imports: 0, failed: 0 };
  for (let round = 0; round < rounds; round++) {
    const database = newDatabasePath();
    const ledger = new Ledger();
    const importAlone = round % 2 === 0;
    if (await killWhileMigrating(database)) total.inMigration++;
    if (await killWhileWriting(database, ledger, importAlone)) {
      total[importAlone ? 'inImport' : 'amongWrites']++;
    }
    if (!(await survived(database, ledger))) total.failed++;
    total.writes += ledger.acknowledgedWrites;
    total.imports += ledger.acknowledgedImports;
  }

  printHead(`${rounds} rounds, with two kills in each`, 'What', 'Count', ...VERDICT_COLUMNS);
  const printHits = (where: string, hits: number): void =>
    printRow(`Kills inside ${where}`, hits, ...atLeast(hits, 1, ''));
  printHits("a migration's transaction", total.inMigration);
  printHits("an import's transaction", total.inImport);
  printHits(`a transaction, with ${WRITERS} writers and an import under way`, total.amongWrites);
  printRow('Acknowledged creates, updates and deletes', total.writes, ...NO_TARGET);
  printRow('Acknowledged imports', total.imports, ...NO_TARGET);
  const failure = 'Rounds with a lost write, half an import or a damaged file';
  printRow(failure, total.failed, ...atMost(total.failed, 0, ''));
};
