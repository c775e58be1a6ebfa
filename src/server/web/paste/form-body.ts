import { checkLimit } from '../../../common/refusal.js';

/** Tighter than the API's, because the text is escaped and sent back in the box. */
export const FORM_LIMITS = { bytes: 8 * 2 ** 20, fields: 32, escapes: 1_000_000 } as const;

const [PERCENT, PLUS, SPACE, TAB, LINE_FEED] = [0x25, 0x2b, 0x20, 0x09, 0x0a];

/** For each byte, 1 if a page has to escape it. */
const ESCAPED = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(
    byte < SPACE ? byte !== TAB && byte !== LINE_FEED : `&<>"'`.includes(String.fromCharCode(byte)),
  ),
);

/** For each byte, its value as a hexadecimal digit, or NaN. */
const HEX = Array.from({ length: 256 }, (_, byte) => parseInt(String.fromCharCode(byte), 16));

/** Reads a URL-encoded form in one pass. `URLSearchParams` makes a string for each `+` and `&`. */
export function parseForm(body: Buffer): Record<string, string> {
  const fields: [string, string][] = [];
  for (let start = 0; start < body.length;) {
    checkLimit('The number of fields read so far', fields.length + 1, FORM_LIMITS.fields);
    const ampersand = body.indexOf('&', start);
    const field = body.subarray(start, ampersand === -1 ? body.length : ampersand);
    const equals = field.indexOf('=');
    const nameLength = equals === -1 ? field.length : equals;
    fields.push([decode(field.subarray(0, nameLength)), decode(field.subarray(nameLength + 1))]);
    start += field.length + 1;
  }
  return Object.fromEntries(fields);
}

/** In place, since decoding only shortens. */
function decode(bytes: Buffer): string {
  let length = 0;
  let escapes = 0;
  for (let i = 0; i < bytes.length; i++) {
    let byte = bytes[i] === PLUS ? SPACE : bytes[i]!;
    if (byte === PERCENT && i + 2 < bytes.length) {
      const encoded = 16 * HEX[bytes[i + 1]!]! + HEX[bytes[i + 2]!]!;
      if (!Number.isNaN(encoded)) {
        byte = encoded;
        i += 2;
      }
    }
    escapes += ESCAPED[byte]!;
    bytes[length++] = byte;
  }
  const what = 'The number of quotes, angle brackets, ampersands and control characters';
  checkLimit(what, escapes, FORM_LIMITS.escapes);
  return bytes.toString('utf8', 0, length);
}
