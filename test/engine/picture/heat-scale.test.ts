import { describe, expect, it } from 'vitest';
import { formatVisits, heatScale } from '../../../src/engine/picture/heat-scale.js';

describe('heatScale', () => {
  it('takes equal steps from 0 when the values are alike', () => {
    const scale = heatScale([0.5, 1, 4], 4);
    expect(scale).toMatchObject({ logarithmic: false, bounds: [0, 1, 2, 3, 4] });
    expect([0, 0.5, 1, 2.5, 4, Infinity].map(scale.shadeOf)).toEqual([0, 0, 1, 2, 3, 3]);
  });

  it('takes equal ratios when they span more than a number can hold', () => {
    const scale = heatScale([1e-300, 1e300], 3);
    expect(scale.bounds.map(formatVisits)).toEqual(['1e-300', '1e-100', '1e100', '1e300']);
    expect([0, 1e-300, 1, 1e300].map(scale.shadeOf)).toEqual([0, 0, 1, 2]);
  });
});

describe('formatVisits', () => {
  it.each([
    [0, '0'],
    [0.000123, '1.2e-4'],
    [1 / 6, '0.17'],
    [1, '1'],
    [1296, '1300'],
    [4.07e87, '4.1e87'],
  ])('writes %d as %s', (visits, text) => {
    expect(formatVisits(visits)).toBe(text);
  });
});
