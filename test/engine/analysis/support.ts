import { expect } from 'vitest';
import { MILTON_BRADLEY_PAIRS, puzzleOf } from '../../support/boards.js';

export const total = (values) => values.reduce((sum, value) => sum + value, 0);

export const miltonBradley = (rules = {}) =>
  puzzleOf(10, 10, MILTON_BRADLEY_PAIRS, { start: 'OFF_BOARD', ...rules });

/** Every square but the first and the last slides back 5, or to square 1. */
export const cruelBoard = (rows, columns, rules = {}) =>
  puzzleOf(
    rows,
    columns,
    Array.from({ length: rows * columns - 2 }, (_, i) => [i + 2, Math.max(1, i - 3)]),
    rules,
  );

/** Numbers, nulls or lists of them agree to a relative error. A zero or a null must be exact. */
export function expectClose(found, wanted, tolerance = 1e-11) {
  if (Array.isArray(wanted)) {
    expect(found).toHaveLength(wanted.length);
    wanted.forEach((entry, index) => expectClose(found[index], entry, tolerance));
  } else if (wanted === null || wanted === 0) {
    expect(found).toBe(wanted);
  } else {
    expect(Math.abs(found / wanted - 1), `${found} for ${wanted}`).toBeLessThanOrEqual(tolerance);
  }
}
