import { badInput, checkLimit, limitExceeded, type Refusal } from '../common/refusal.js';
import { withCommas } from '../common/wording.js';

export const BODY_LIMITS = {
  bytes: 32 * 2 ** 20,
  values: 1_100_000,
  containers: 100_000,
  depth: 32,
} as const;

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const SPACE = 0x20;

/** Counts a body's values without parsing it, since `JSON.parse` can run out of memory on 32 MB. */
export function countJsonValues(body: Buffer): number {
  let values = 1;
  let containers = 0;
  let depth = 0;
  let justOpened = false;
  const { values: maxValues, containers: maxContainers } = BODY_LIMITS;
  for (let i = 0; i < body.length && values <= maxValues && containers <= maxContainers; i++) {
    const byte = body[i]!;
    if (byte <= SPACE) continue;
    const closes = byte === CLOSE_LIST || byte === CLOSE_OBJECT;
    if (byte === COMMA || (justOpened && !closes)) values++;
    justOpened = byte === OPEN_LIST || byte === OPEN_OBJECT;
    if (byte === QUOTE) {
      for (i++; i < body.length && body[i] !== QUOTE; i++) if (body[i] === BACKSLASH) i++;
    } else if (justOpened) {
      containers++;
      checkLimit("The depth of the body's JSON", ++depth, BODY_LIMITS.depth);
    } else if (closes) {
      depth--;
    }
  }
  if (containers > maxContainers) throw tooMany(maxContainers, 'JSON objects and arrays');
  if (values > maxValues) throw tooMany(maxValues, 'JSON values');
  return values;
}

function tooMany(limit: number, what: string): Refusal {
  return limitExceeded(
    `The body has too many ${what}; the limit is ${withCommas(limit)}. Send a large board, or many, as text.`,
  );
}

export function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString().replace(/^\uFEFF/, ''));
  } catch (error) {
    throw badInput([], `The body is not JSON: ${(error as Error).message.toWellFormed()}.`);
  }
}
