// Legal requests that are wide, or that come many at once. Each case gets a new server.
import { strict as assert } from 'node:assert';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { classicBoard, inputOf } from '../data/boards.js';
import { IMPORT } from '../data/operations.js';
import { kill } from '../harness/cleanup.js';
import { bodyOf, checkAlive, post, replyOf, type Response } from '../harness/client.js';
import { probeDuring } from '../harness/probe.js';
import { printHead, printMeasuredRow } from '../harness/report.js';
import { listOf } from '../harness/rounds.js';
import { memoryOf, type Server } from '../harness/server.js';
import { largest } from '../harness/statistics.js';
import { aliased } from './attacks.js';
import { HEAP_MB, startCappedServer } from './capped-server.js';
import { largeStore, TAGS, type LargeStore } from './large-store.js';

export const MAX_PEAK_MB = 600;
export const MAX_HOLD_MS = 1_000;

type Case = (server: Server, store: LargeStore) => Promise<Response[]>;

async function inSequence(server: Server, bodies: Buffer[]): Promise<Response[]> {
  const responses: Response[] = [];
  for (const body of bodies) responses.push(await post(server, body));
  return responses;
}

const onCollection = (server: Server, id: string, selection: string): Promise<Response[]> =>
  inSequence(server, [bodyOf(`{ collection(id: "${id}") { ${selection} } }`)]);

const CASES: Record<string, Case> = {
  async '300 different queries, each with a 900 KB comment'(server) {
    const responses: Response[] = [];
    for (let index = 0; index < 300; index++) {
      const query = `{ boardByName(name: "A long enough literal ${index}") { id } } #${'x'.repeat(900_000)}`;
      responses.push(await post(server, bodyOf(query)));
    }
    return responses;
  },
  '100 exports of 1,000 boards with long descriptions': (server, { wordy }) =>
    onCollection(
      server,
      wordy,
      aliased(100, () => 'export'),
    ),
  'Importing twice 2,000 long names that differ at the end'(server, { token }) {
    const boards = listOf(2_000, (index) => ({
      name: 'n'.repeat(196) + (1_000 + index),
      jumps: [],
    }));
    const body = bodyOf(IMPORT, { input: { text: JSON.stringify({ boards }) } });
    return inSequence({ ...server, token }, [body, body]);
  },
  '200 pages of a collection, each filtered by 20 tags': (server, { tagged }) =>
    onCollection(
      server,
      tagged,
      aliased(200, () => `boards(filter: { tags: ${JSON.stringify(TAGS)} }) { nodes { id } }`),
    ),
  '900 long descriptions of each of 100 boards': (server, { wordy }) =>
    onCollection(
      server,
      wordy,
      `boards(first: 100) { nodes { ${aliased(900, () => 'description')} } }`,
    ),
  async '30 uploads that stall at 31 MB'(server) {
    const part = Buffer.alloc(31 * 2 ** 20, ' ');
    const headers = { 'content-type': 'application/json', 'content-length': part.length + 1 };
    const uploads = listOf(30, () => request(`${server.url}/graphql`, { method: 'POST', headers }));
    await Promise.all(
      uploads.map((upload) =>
        Promise.race([
          sleep(10_000, 0, { ref: false }),
          new Promise((sent) => upload.on('error', sent).write(part, sent)),
        ]),
      ),
    );
    const responses = await inSequence(server, [bodyOf('{ __typename }')]);
    for (const upload of uploads) upload.destroy();
    return responses;
  },
  'Eight of the largest nested pages at once'(server) {
    const fields = `id ${aliased(90, () => 'rows')}`;
    const body = bodyOf(
      `{ collections(first: 100) { nodes { boards(first: 100) { nodes { ${fields} } } } } }`,
    );
    return Promise.all(listOf(8, () => post(server, body)));
  },
  '80 new puzzles for one board at once'(server, { token, boardIds }) {
    const update =
      'mutation ($input: UpdateBoardInput!) { updateBoard(input: $input) { board { version } } }';
    const bodies = listOf(80, (index) =>
      bodyOf(update, { input: { id: boardIds.at(-1), puzzle: inputOf(classicBoard(-index)) } }),
    );
    return Promise.all(bodies.map((body) => post({ ...server, token }, body)));
  },
};

/** What the replies came to. Fails on a bug. */
export function outcomeOf(responses: readonly Response[]): string {
  const errors = responses.flatMap((response) => replyOf(response).errors ?? []);
  const codes = [...new Set(errors.map((error) => error.extensions?.code))];
  assert(!codes.includes('INTERNAL_SERVER_ERROR'), 'The server met a bug.');
  return errors.length === 0 ? 'answered' : `${errors.length} × ${codes.join(', ')}`;
}

export async function measureCrowds(): Promise<void> {
  const store = await largeStore();
  printHead(
    `Wide requests and crowds, with the heap capped at ${HEAP_MB} MB and no rate limit`,
    ...['Case', 'Outcome', 'ms in all', 'Longest hold, ms', 'Peak MB', 'Target', 'Result'],
  );
  for (const [name, send] of Object.entries(CASES)) {
    // The rate limit would refuse much of this, and hide what it takes.
    const server = await startCappedServer({ AUTH: 'accounts', RATE_LIMIT: '0' }, store.database);
    await printMeasuredRow(name, async () => {
      const started = performance.now();
      const { result, waits } = await probeDuring(
        () => send(server, store),
        10,
        () => checkAlive(server),
      );
      const ms = performance.now() - started;
      const [hold, { peakMb }] = [largest(waits), memoryOf(server)];
      const isMet = hold < MAX_HOLD_MS && peakMb < MAX_PEAK_MB;
      return [outcomeOf(result), ms, hold, peakMb, '< 1 s, < 600 MB', isMet ? 'met' : 'MISSED'];
    });
    await kill(server.child);
  }
}
