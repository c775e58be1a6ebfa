// The largest legal requests. How long /healthz waits meanwhile shows how long each holds the
// main thread.
import { strict as assert } from 'node:assert';
import { countBoards } from '../data/operations.js';
import type { Options } from '../harness/benchmark.js';
import { ask, checkAlive, post } from '../harness/client.js';
import { probeDuring } from '../harness/probe.js';
import { atMost, printHead, printMeasuredRow, shown } from '../harness/report.js';
import { VERDICT_COLUMNS } from '../harness/report.js';
import { listOf } from '../harness/rounds.js';
import { memoryOf, type Server } from '../harness/server.js';
import { largest } from '../harness/statistics.js';
import { HEAP_MB, startCappedServer } from './capped-server.js';
import { aliased } from './attacks.js';
import { COSTLIEST } from './costliest.js';
import { classicImport, denseText, gridInAndOut, jumpsInAndOut } from './legal-requests.js';
import { legalRequest, MOST_JUMPS, paddedText, type LegalRequest } from './legal-requests.js';

const PING_EVERY_MS = 10;

interface Page<Item> {
  readonly nodes: Item[];
}

/** Undefined when the request failed. */
async function measure<Result>(
  server: Server,
  name: string,
  { body, check }: LegalRequest<Result>,
): Promise<Result | undefined> {
  let checked: Result | undefined;
  await printMeasuredRow(name, async () => {
    const send = () => post(server, body);
    const { result, waits } = await probeDuring(send, PING_EVERY_MS, () => checkAlive(server));
    checked = check(result);
    const replyBytes = result.chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    const megabytes = [body.length, replyBytes].map((bytes) => (bytes / 2 ** 20).toFixed(1));
    const hold = largest(waits);
    return [...megabytes, result.ms, hold, memoryOf(server).peakMb, ...atMost(hold, 1_000, ' ms')];
  });
  return checked;
}

function fullPage(): LegalRequest {
  const query = `{ boards(first: 100) { nodes {
    name solve { moves path { roll to } } analysis { finishProbability expectedTurns } svg
  } } }`;
  return legalRequest(query, {}, ({ boards }: { boards: Page<{ svg: string }> }) => {
    assert.equal(boards.nodes.filter(({ svg }) => svg.includes('</svg>')).length, 100);
  });
}

async function pagesOfPages(server: Server, boardIds: string[]): Promise<LegalRequest> {
  const create = `mutation ($input: CreateCollectionInput!) {
    createCollection(input: $input) { collection { id } }
  }`;
  const members = listOf(100, (page) =>
    listOf(100, (index) => boardIds[(100 * page + index) % boardIds.length]!),
  );
  for (const [page, ids] of members.entries()) {
    await ask(server, create, { input: { name: `Page ${page}`, boardIds: ids } });
  }
  const fields = `id ${aliased(90, () => 'rows')}`;
  const query = `{ collections(first: 100) { nodes { boards(first: 100) { nodes { ${fields} } } } } }`;
  type Data = { collections: Page<{ boards: Page<{ id: string }> }> };
  return legalRequest(query, {}, ({ collections }: Data) => {
    const found = collections.nodes.map(({ boards }) => boards.nodes.map(({ id }) => id));
    assert.deepEqual(found, members.toReversed());
  });
}

async function measureBulk(server: Server, count: number): Promise<void> {
  const boards = `${shown(count)} boards`;
  const imported = await measure(server, `Import ${boards}`, classicImport(count, 0));
  if (!imported) return;
  const { boardIds, collection } = imported;

  await measure(
    server,
    `Export ${boards}`,
    legalRequest(
      'query ($id: ID!) { collection(id: $id) { export } }',
      collection!,
      (data: { collection: { export: string } }) =>
        assert.equal((JSON.parse(data.collection.export) as { boards: [] }).boards.length, count),
    ),
  );
  await measure(
    server,
    `Fork ${boards}`,
    legalRequest(
      'mutation ($id: ID!) { fork: forkCollection(input: { id: $id }) { collection { boards { totalCount } } } }',
      collection!,
      (data) => assert.deepEqual(data, { fork: { collection: { boards: { totalCount: count } } } }),
    ),
  );
  await measure(server, '100 boards with `solve`, `analysis` and `svg`', fullPage());
  await measure(
    server,
    '100 collections of 100 boards, with 91 fields each',
    await pagesOfPages(server, boardIds),
  );

  const before = await countBoards(server);
  await measure(
    server,
    `Delete ${boards}`,
    legalRequest(
      'mutation ($ids: [ID!]!) { deleteBoards(input: { ids: $ids }) { deletedIds } }',
      { ids: boardIds },
      (data) => assert.deepEqual(data, { deleteBoards: { deletedIds: boardIds } }),
    ),
  );
  assert.equal(await countBoards(server), before - count);
}

export async function measureLargest({ quick }: Options): Promise<void> {
  // A longer time budget, so that a slow machine still shows each request's time and hold.
  const server = await startCappedServer({ TIME_BUDGET_MS: '60000' });
  printHead(
    `The largest legal requests, once each, on one server with the heap capped at ${HEAP_MB} MB`,
    ...['Request', 'MB in', 'MB out', 'ms in all', 'Longest hold, ms', 'Peak MB so far'],
    ...VERDICT_COLUMNS,
  );
  await measure(server, 'A million-cell grid, in and out', gridInAndOut(1_000_000, 1));
  await measure(server, `${shown(MOST_JUMPS)} jumps, in and out`, jumpsInAndOut(MOST_JUMPS, 2));
  for (const [name, request] of Object.entries(COSTLIEST)) await measure(server, name, request);
  await measure(server, 'The largest text, as a matrix', paddedText(32_000_000, 3));
  await measure(server, 'The largest text, as jumps in words', denseText(4));
  await measureBulk(server, quick ? 1_000 : 20_000);
}
