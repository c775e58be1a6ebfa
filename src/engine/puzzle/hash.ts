import { createHash } from 'node:crypto';
import type { Puzzle } from './puzzle.js';
import { changedRules } from './rules.js';

/**
 * A stored format: docs/architecture.md specifies it, and a test pins known hashes. Rules at
 * their default are left out, so that a rule added later leaves every old hash alone.
 */
export function hashPuzzle({ rows, columns, rules, jumpPairs }: Omit<Puzzle, 'hash'>): string {
  const header = `ladderboard 1\n${rows}x${columns}\n${JSON.stringify(changedRules(rules))}\n`;
  return createHash('sha256').update(header).update(encodeJumps(jumpPairs)).digest('hex');
}

/** Little-endian 32-bit integers, on any machine. */
export function encodeJumps(jumpPairs: Int32Array): Uint8Array<ArrayBuffer> {
  const bytes = Buffer.allocUnsafe(jumpPairs.byteLength);
  for (let i = 0; i < jumpPairs.length; i++) bytes.writeInt32LE(jumpPairs[i]!, 4 * i);
  return bytes;
}

export function decodeJumps(bytes: Uint8Array): Int32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return new Int32Array(bytes.byteLength / 4).map((_, i) => view.getInt32(4 * i, true));
}
