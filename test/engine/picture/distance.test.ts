import { expect, it } from 'vitest';
import { distanceOverlay } from '../../../src/engine/picture/distance.js';
import { LIGHT } from '../../../src/engine/picture/palette.js';
import { puzzleOf } from '../../support/boards.js';

it('marks each square with the least rolls to it, and not the foot of a ladder', () => {
  const { noteOf, paintOf, caption } = distanceOverlay(puzzleOf(4, 5, [[2, 12]]), LIGHT);
  expect([1, 2, 7, 8, 12, 18, 20].map(noteOf)).toEqual([
    '0 rolls',
    undefined,
    '1 roll',
    '2 rolls',
    '1 roll',
    '2 rolls',
    '3 rolls',
  ]);
  expect([1, 2, 20].map(paintOf)).toEqual([LIGHT.heat[0], LIGHT.unvisited, LIGHT.heat.at(-1)]);
  expect(caption.detail).toContain('The finish takes 3 rolls.');
});

it('says when no game can finish', () => {
  const wall = [2, 3, 4, 5, 6, 7].map((from) => [from, 1]);
  expect(distanceOverlay(puzzleOf(3, 3, wall), LIGHT).caption.detail).toContain(
    'No game can finish',
  );
});
