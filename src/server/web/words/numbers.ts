import { withCommas } from '../../../common/wording.js';
import type { Size } from '../../../engine/puzzle/puzzle.js';

/** About three digits: 0.25, 39.2, 2,862, 1.7e+266. */
export function amount(value: number): string {
  if (value >= 1e9) return value.toExponential(1);
  if (value >= 100) return withCommas(Math.round(value));
  if (value < 0.01) return value === 0 ? '0' : '< 0.01';
  return value.toFixed(value >= 1 ? 1 : 2);
}

/** Never rounds a small chance to none, or a large one to certainty. */
export function percent(share: number): string {
  if (share > 0.999 && share < 1) return '> 99.9%';
  return `${amount(100 * share)}%`;
}

export function sizeInWords({ rows, columns }: Size): string {
  return `${withCommas(rows)} × ${withCommas(columns)}`;
}
