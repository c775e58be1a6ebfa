import type { Options } from '../harness/benchmark.js';
import { kill } from '../harness/cleanup.js';
import { post } from '../harness/client.js';
import { atMost, printHead, printMeasuredRow, shown, VERDICT_COLUMNS } from '../harness/report.js';
import { memoryOf } from '../harness/server.js';
import { median } from '../harness/statistics.js';
import { startCappedServer } from './capped-server.js';
import {
  classicImport,
  gridInAndOut,
  jumpsInAndOut,
  MOST_JUMPS,
  paddedText,
} from './legal-requests.js';
import type { LegalRequest } from './legal-requests.js';

interface Input {
  readonly unit: string;
  readonly fullSize: number;
  readonly request: (size: number, seed: number) => LegalRequest<unknown>;
}

const INPUTS: Input[] = [
  { unit: 'cells of a grid', fullSize: 1_000_000, request: gridInAndOut },
  { unit: 'jumps', fullSize: MOST_JUMPS, request: jumpsInAndOut },
  { unit: 'bytes of text', fullSize: 32_000_000, request: paddedText },
  { unit: 'boards to import', fullSize: 20_000, request: classicImport },
];

/** Ten would be exactly in step, and a hundred quadratic. */
const ALLOWED_GROWTH = 15;

/** On a new server, since a process seldom hands back the memory of an earlier request. */
async function costOf(
  { request }: Input,
  size: number,
  rounds: number,
): Promise<{ ms: number; mb: number }> {
  const server = await startCappedServer();
  const atRest = memoryOf(server).nowMb;
  const times: number[] = [];
  let mb: number | undefined;
  for (let seed = 0; seed < rounds; seed++) {
    const { body, check } = request(size, seed);
    const response = await post(server, body);
    mb ??= memoryOf(server).peakMb - atRest;
    check(response);
    times.push(response.ms);
  }
  await kill(server.child);
  return { ms: median(times), mb: mb! };
}

export async function measureGrowth({ quick }: Options): Promise<void> {
  printHead(
    'Median time, and the peak memory that one request adds, at 1× and 10× the input',
    ...['At 1×', 'ms at 1×', 'ms at 10×', 'Ratio', 'MB at 1×', 'MB at 10×', 'Ratio'],
    ...VERDICT_COLUMNS,
  );
  for (const input of INPUTS) {
    const size = Math.floor(input.fullSize / (quick ? 100 : 10));
    await printMeasuredRow(`${shown(size)} ${input.unit}`, async () => {
      const small = await costOf(input, size, quick ? 1 : 3);
      const large = await costOf(input, 10 * size, quick ? 1 : 3);
      const [time, memory] = [large.ms / small.ms, large.mb / small.mb];
      const verdict = atMost(Math.max(time, memory), ALLOWED_GROWTH, '×');
      return [small.ms, large.ms, time, small.mb, large.mb, memory, ...verdict];
    });
  }
}
