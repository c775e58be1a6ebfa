// Zeroed typed arrays. Small ones are cut from a shared slab: giving each a buffer of its own takes
// a fifth of the time of a classic board's mean. No part of a slab is handed out twice.

const SLAB_BYTES = 2 ** 17;
const LARGEST_SHARE = SLAB_BYTES / 8;

let slab = new ArrayBuffer(0);
let used = 0;

/** Returns the offset in `slab`, which it may replace. */
function reserve(bytes: number): number {
  if (used + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  const offset = used;
  used += (bytes + 7) & ~7;
  return offset;
}

export function floats(length: number): Float64Array {
  if (8 * length > LARGEST_SHARE) return new Float64Array(length);
  const offset = reserve(8 * length);
  return new Float64Array(slab, offset, length);
}

export function integers(length: number): Int32Array {
  if (4 * length > LARGEST_SHARE) return new Int32Array(length);
  const offset = reserve(4 * length);
  return new Int32Array(slab, offset, length);
}

export function marks(length: number): Uint8Array {
  if (length > LARGEST_SHARE) return new Uint8Array(length);
  const offset = reserve(length);
  return new Uint8Array(slab, offset, length);
}
