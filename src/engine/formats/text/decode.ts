import { badInput, type Refusal } from '../../../common/refusal.js';

const SIGNATURES: readonly (readonly [start: string, what: string])[] = [
  ['PK\x03\x04', 'a workbook (.xlsx, .ods) or another zip archive'],
  ['\xd0\xcf\x11\xe0', 'an Excel or Word file (.xls, .doc)'],
  ['\x1f\x8b', 'a gzip archive'],
  ['%PDF-', 'a PDF document'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
];

const SAMPLE_BYTES = 4096;

/** A file's text, from UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const sample = String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  const known = SIGNATURES.find(([start]) => sample.startsWith(start));
  if (known) throw notText(known[1]);

  const utf16 = utf16Encoding(sample);
  const text = utf16
    ? decodeStrictly(bytes, utf16)
    : (decodeStrictly(bytes, 'utf-8') ?? decodeWindows1252(bytes));
  // eslint-disable-next-line no-control-regex -- control characters are what mark a binary file
  if (text === undefined || /[\0-\x08\x0e-\x19]/.test(text))
    throw notText('binary, damaged or in another encoding');
  return text;
}

/** Without a byte-order mark, the zero half of each digit and comma tells the byte order. */
function utf16Encoding(sample: string): string | undefined {
  if (sample.startsWith('\xff\xfe')) return 'utf-16le';
  if (sample.startsWith('\xfe\xff')) return 'utf-16be';
  const zeros: [even: number, odd: number] = [0, 0];
  for (let i = 0; i < sample.length; i++) if (sample[i] === '\0') zeros[i % 2]!++;
  if (Math.max(...zeros) <= sample.length / 8) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeWindows1252(bytes: Uint8Array): string {
  // Unless it streams, Node 20 decodes this as Latin-1, which loses the dashes and quotes at 0x80 to 0x9F.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true }).replace(/^ï»¿/, '');
}

function notText(what: string): Refusal {
  return badInput(
    ['text'],
    `The file is ${what}; save it as CSV or plain text, in UTF-8, UTF-16 or Windows-1252.`,
  );
}
