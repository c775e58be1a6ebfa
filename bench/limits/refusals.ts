import { strict as assert } from 'node:assert';
import { classicBoard, inputOf, randomBoard } from '../data/boards.js';
import { checkExchange, solves } from '../data/operations.js';
import type { Options } from '../harness/benchmark.js';
import { kill } from '../harness/cleanup.js';
import { post, replyOf } from '../harness/client.js';
import { atMost, printHead, printMeasuredRow, VERDICT_COLUMNS } from '../harness/report.js';
import type { Server } from '../harness/server.js';
import { largest, median } from '../harness/statistics.js';
import { AMPLIFIERS, attack, PAST_EACH_LIMIT, type Attack } from './attacks.js';
import { HEAP_MB, startCappedServer } from './capped-server.js';
import { storeTargets } from './stored-attacks.js';

/** Far below the default, so that a computation which overruns it can be refused within a second. */
const TIME_BUDGET_MS = 100;

const SLOW_COMPUTATION = attack(
  `Time for one computation, with a budget of ${TIME_BUDGET_MS} ms`,
  /time budget/,
  'query ($input: PuzzleInput!) { puzzle(input: $input) { analysis { distribution(turns: 10000) } } }',
  { input: { ...inputOf(randomBoard(100, 2_000)), rules: { dice: 4, faces: 100 } } },
);

const nextSmallQuery = solves(classicBoard);

async function timeRefusal(server: Server, { body, message, status }: Attack): Promise<number> {
  const response = await post(server, body());
  const { errors = [] } = replyOf(response);
  assert(errors.length > 0, 'It was not refused.');
  for (const error of errors) {
    assert.equal(error.extensions?.code, 'LIMIT_EXCEEDED', error.message);
  }
  assert.match(errors[0]!.message, message);
  if (status) assert.equal(response.status, status);
  await checkExchange(server, nextSmallQuery());
  return response.ms;
}

export async function measureRefusals({ quick }: Options): Promise<void> {
  const refuseAll = async (server: Server, attacks: Attack[]): Promise<void> => {
    for (const each of attacks) {
      await printMeasuredRow(each.name, async () => {
        // No warm-up: the first try, which no cache has seen, must meet the target too.
        const times: number[] = [];
        while (times.length < (quick ? 1 : 3)) times.push(await timeRefusal(server, each));
        return [median(times), largest(times), ...atMost(largest(times), 1_000, ' ms')];
      });
    }
    await kill(server.child);
  };

  const title = `Time to refuse, in ms, with the heap capped at ${HEAP_MB} MB`;
  printHead(title, 'Request', 'Median', 'Slowest', ...VERDICT_COLUMNS);
  const server = await startCappedServer();
  await refuseAll(server, [...AMPLIFIERS, ...PAST_EACH_LIMIT, ...(await storeTargets(server))]);
  const hurried = await startCappedServer({ TIME_BUDGET_MS: String(TIME_BUDGET_MS) });
  await refuseAll(hurried, [SLOW_COMPUTATION]);
}
