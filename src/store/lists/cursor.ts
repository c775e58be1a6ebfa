import { badInput } from '../../common/refusal.js';

/** A place in an order. It outlives its item, so deleting that item moves no later page. */
export interface Cursor {
  readonly key: string | number;
  readonly id: string;
}

/** A time is held in milliseconds. */
export type KeyType = 'string' | 'number' | 'time';

export function encodeCursor(scope: string, { key, id }: Cursor): string {
  return Buffer.from(JSON.stringify([scope, key, id])).toString('base64url');
}

export function decodeCursor(
  text: string,
  scope: string,
  keyType: KeyType,
  argument: 'after' | 'before',
): Cursor {
  const [foundScope, key, id] = readParts(text);
  if (foundScope === scope && fits(key, keyType) && isStorable(id)) return { key, id };
  throw badInput(
    [argument],
    `${argument} is not a cursor of this list in this order; pass one that it gave you.`,
  );
}

function fits(key: unknown, keyType: KeyType): key is Cursor['key'] {
  if (keyType === 'string') return isStorable(key);
  if (typeof key !== 'number' || !Number.isInteger(key)) return false;
  return keyType === 'time' ? key >= 0 && key < Date.UTC(10_000) : Math.abs(key) < 2 ** 31;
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
