// Wide and deep queries built from the schema itself, so that a field added later is tried too.
// Each goes down a random path of fields, and is then made as wide as the limits admit.
import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, getNullableType, isAbstractType, isEnumType } from 'graphql';
import { isLeafType, isListType, isRequiredArgument } from 'graphql';
import type {
  GraphQLArgument,
  GraphQLCompositeType,
  GraphQLField,
  GraphQLObjectType,
} from 'graphql';
import { packageFile } from '../../dist/config/package-file.js';
import { Random } from '../../dist/engine/generator/random.js';
import type { Options } from '../harness/benchmark.js';
import { kill } from '../harness/cleanup.js';
import { bodyOf, checkAlive, post, type Response } from '../harness/client.js';
import { probeDuring } from '../harness/probe.js';
import { atMost, printHead, printRow, reportFault, VERDICT_COLUMNS } from '../harness/report.js';
import { listOf } from '../harness/rounds.js';
import { memoryOf, type Server } from '../harness/server.js';
import { largest } from '../harness/statistics.js';
import { aliased } from './attacks.js';
import { HEAP_MB, startCappedServer } from './capped-server.js';
import { MAX_HOLD_MS, MAX_PEAK_MB, outcomeOf } from './crowds.js';
import { largeStore, TAGS, type LargeStore } from './large-store.js';

const schema = buildSchema(readFileSync(packageFile('schema.graphql'), 'utf8'));
const MAX_DEPTH = 8;

/** A field with its arguments, and the type that it is selected on. */
interface Step {
  readonly on: string;
  readonly field: string;
}

/** Values that reach much data, by the argument's name or else by its type. */
function valuesFor(
  { name, type }: GraphQLArgument,
  field: string,
  store: LargeStore,
): string[] | undefined {
  const collections = [store.wordy, store.tagged, store.huge];
  const ids =
    field === 'collection'
      ? collections
      : field === 'board'
        ? store.boardIds
        : [...collections, ...store.boardIds];
  const named = getNamedType(type);
  const byName: Record<string, unknown[]> = {
    id: [...ids],
    ids: [listOf(100, (index) => ids[index % ids.length])],
    first: [100],
    turns: [10_000],
    players: [16],
    rolls: [[1]],
    p: [0.99],
    text: ['[[-1,-1],[-1,3]]\n'.repeat(20)],
  };
  const byType: Record<string, string[]> = {
    PuzzleInput: [
      '{ rows: 1000, columns: 1000, jumps: [] }',
      '{ rows: 100, columns: 100, jumps: [] }',
    ],
    BoardFilter: ['{}', `{ tags: ${JSON.stringify(TAGS)} }`, '{ search: "9" }'],
    RulesInput: ['{ dice: 2 }'],
  };
  const values =
    byName[name]?.map((value) => JSON.stringify(value)) ??
    (isEnumType(named) ? named.getValues().map((value) => value.name) : byType[named.name]);
  if (values || !isRequiredArgument({ name, type } as GraphQLArgument)) return values;
  if (isListType(getNullableType(type))) return ['[]'];
  return isLeafType(named) ? [/^(Int|Float)$/.test(named.name) ? '1' : '"Wordy"'] : ['{}'];
}

function randomPath(random: Random, store: LargeStore): Step[] {
  const steps: Step[] = [];
  for (let type: GraphQLCompositeType = schema.getQueryType()!; steps.length < MAX_DEPTH;) {
    const on: GraphQLObjectType = isAbstractType(type)
      ? random.pick(schema.getPossibleTypes(type))
      : type;
    const fields = Object.values(on.getFields());
    // Fields that lead on, or that return a text or a list, are where a reply grows.
    const growing = fields.filter(
      (field) => !/^(Int|Float|Boolean|ID|DateTime)!?$/.test(String(field.type)),
    );
    const field: GraphQLField<unknown, unknown> = random.pick(
      growing.length > 0 && random.fraction() < 0.9 ? growing : fields,
    );
    const args = field.args.flatMap((argument) => {
      const values = valuesFor(argument, field.name, store);
      return values ? [`${argument.name}: ${random.pick(values)}`] : [];
    });
    steps.push({
      on: on.name,
      field: field.name + (args.length > 0 ? `(${args.join(', ')})` : ''),
    });
    const next = getNamedType(field.type);
    if (isLeafType(next)) return steps;
    type = next as GraphQLCompositeType;
  }
  return [...steps, { on: '', field: '__typename' }];
}

function queryOf(steps: readonly Step[], wideAt: number, width: number): string {
  return steps.reduceRight((inner, { on, field }, depth) => {
    const selections = aliased(depth === wideAt ? width : 1, () => field + inner);
    return on ? `{ ... on ${on} { ${selections} } }` : `{ ${selections} }`;
  }, '');
}

/** Halves the width until the query is let in. */
async function sendWidest(
  server: Server,
  steps: readonly Step[],
  wideAt: number,
): Promise<[number, Response]> {
  for (let width = Math.floor(980 / (steps.length - wideAt)); ; width = Math.ceil(width / 2)) {
    const response = await post(server, bodyOf(queryOf(steps, wideAt, width)));
    if (response.status !== 400 || width === 1) return [width, response];
  }
}

export async function measureRandomOperations({ quick }: Options): Promise<void> {
  const store = await largeStore();
  const random = new Random(Number(process.env.SEED ?? 909));
  const count = quick ? 20 : 150;
  const started = await startCappedServer({ AUTH: 'accounts', RATE_LIMIT: '0' }, store.database);
  const server = { ...started, token: store.token };
  const rows: { path: string; outcome: string; ms: number; hold: number; peakMb: number }[] = [];

  while (rows.length < count) {
    const steps = randomPath(random, store);
    const wideAt = random.between(0, steps.length - 1);
    const path = (width: number | string): string =>
      steps
        .map(({ field }, depth) => field.split('(')[0] + (depth === wideAt ? ` × ${width}` : ''))
        .join(' › ');
    try {
      const { result, waits } = await probeDuring(
        () => sendWidest(server, steps, wideAt),
        10,
        () => checkAlive(server),
      );
      const [width, response] = result;
      const { peakMb } = memoryOf(server);
      rows.push({
        path: path(width),
        outcome: outcomeOf([response]),
        ms: response.ms,
        hold: largest(waits),
        peakMb,
      });
    } catch (error) {
      return reportFault(`${path('many')}: ${(error as Error).message}`);
    }
  }
  await kill(server.child);

  const answered = rows.filter(({ outcome }) => outcome === 'answered').length;
  printHead(
    `${count} random queries on one server with a ${HEAP_MB} MB heap, ${answered} of them answered in full. The longest holds`,
    ...['Path', 'Outcome', 'ms in all', 'Peak MB so far', 'Longest hold, ms', ...VERDICT_COLUMNS],
  );
  for (const { path, outcome, ms, peakMb, hold } of rows
    .toSorted((a, b) => b.hold - a.hold)
    .slice(0, 6)) {
    printRow(path, outcome, ms, peakMb, hold, ...atMost(hold, MAX_HOLD_MS, ' ms'));
  }
  const { peakMb } = rows.at(-1)!;
  const heaviest = rows.find((row) => row.peakMb === peakMb)!;
  printRow(
    `The peak: ${heaviest.path}`,
    heaviest.outcome,
    heaviest.ms,
    peakMb,
    heaviest.hold,
    ...atMost(peakMb, MAX_PEAK_MB, ' MB'),
  );
}
