import { badInput } from '../../common/refusal.js';

/** A place in an order. It outlives its item, so deleting that item moves no later page. */
export interface Cursor {
  readonly key: string | number;
  readonly id: string;
}

export function encodeCursor(scope: string, { key, id }: Cursor): string {
  return Buffer.from(JSON.stringify([scope, key, id])).toString('base64url');
}

export function decodeCursor(text: string, scope: string, keyType: 'string' | 'number'): Cursor {
  const [foundScope, key, id] = readParts(text);
  const keyFits =
    keyType === 'string'
      ? isStorable(key)
      : Number.isInteger(key) && Math.abs(key as number) < 2 ** 31;
  if (foundScope === scope && keyFits && isStorable(id)) return { key: key as Cursor['key'], id };
  throw badInput(
    ['after'],
    'after is not a cursor of this list in this order; pass one that it gave you.',
  );
}

const isStorable = (value: unknown): value is string =>
  typeof value === 'string' && value.isWellFormed() && !value.includes('\0');

function readParts(text: string): unknown[] {
  if (text.length > 8_192) return [];
  try {
    const parts: unknown = JSON.parse(Buffer.from(text, 'base64url').toString());
    return Array.isArray(parts) ? parts : [];
  } catch {
    return [];
  }
}
