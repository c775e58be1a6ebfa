import { parse } from 'node:querystring';
import { checkLimit } from '../../../common/refusal.js';
import type { Parameters } from '../parameters.js';

/** Tighter than the API's, because the text is escaped and sent back in the page. */
export const FORM_LIMITS = { bytes: 8 * 2 ** 20, fields: 32, escapes: 1_000_000 } as const;

const [PLUS, SPACE] = [0x2b, 0x20];

export function parseForm(body: Buffer): Parameters {
  const { fields, escapes } = FORM_LIMITS;
  // The parser would make a string for each `+`: hundreds of megabytes for the largest form.
  const text = body.map((byte) => (byte === PLUS ? SPACE : byte)).toString();
  checkLimit('The number of fields read so far', text.split('&', fields + 1).length, fields);
  const form = parse(text);
  const pieces = Object.values(form)
    .join('')
    .split(/[&<>"']|[^\t\n -\uffff]/, escapes + 2);
  const what = 'The number of quotes, angle brackets, ampersands and control characters so far';
  checkLimit(what, pieces.length - 1, escapes);
  return form;
}
