import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EXPORT_FORMATS } from '../../../src/engine/formats/format.js';
import { parseBoards } from '../../../src/engine/formats/parse.js';
import { writeBoardChunks, writeBoards } from '../../../src/engine/formats/write.js';
import { anyPuzzle, seeded } from '../../support/arbitraries.js';
import { puzzleOf } from '../../support/boards.js';
import { read, sketch } from './support.js';

const fileOf = (...puzzles) => ({ boards: puzzles.map((puzzle) => ({ puzzle })) });

/** A jump from every square, so that no -1 tells that its grid is one. */
const crowded = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 4 }))
  .chain(([rows, columns]) => {
    const last = rows * columns;
    const steps = fc.array(fc.integer({ min: 1, max: Math.max(1, last - 1) }), {
      minLength: last,
      maxLength: last,
    });
    return steps.map((all) =>
      puzzleOf(
        rows,
        columns,
        all.map((step, i) => [i + 1, ((i + step) % last) + 1]),
      ),
    );
  });

describe.each(EXPORT_FORMATS)('an export as %s', (format) => {
  it('reads back the layouts that it wrote, with or without the format', () => {
    const puzzles = fc.array(fc.oneof(anyPuzzle(2), anyPuzzle(6), crowded), { maxLength: 3 });
    const property = fc.property(puzzles, (puzzles) => {
      const text = writeBoards(fileOf(...puzzles), format);
      const layouts = puzzles.map(sketch).join(' | ');
      expect(read(text)).toBe(layouts);
      expect(read(text, { format })).toBe(layouts);
    });
    fc.assert(property, seeded(300));
  });

  it('is written lazily', () => {
    const unready = {
      get puzzle() {
        throw new Error('Written too soon.');
      },
    };
    const [chunk] = writeBoardChunks({ boards: [{ puzzle: puzzleOf(2, 2) }, unready] }, format);
    expect(chunk).not.toBe('');
  });
});

describe('exports', () => {
  const puzzle = puzzleOf(2, 2, [[2, 3]]);

  it.each([
    ['LEETCODE', '[[-1,-1],[-1,3]]\n'],
    ['CSV', '-1,-1\n-1,3\n'],
    ['JUMP_LIST', 'Size: 2 x 2\n2 -> 3\n'],
  ])('as %s hold the layout and nothing that a user wrote', (format, text) => {
    const about = { name: '=SUM(A1)', description: '*/\n4 -> 1' };
    expect(writeBoards({ ...about, boards: [{ ...about, tags: ['@x'], puzzle }] }, format)).toBe(
      text,
    );
  });

  it('as JSON lose nothing', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('"boards": [{', '/*', '\\'),
    );
    const tags = fc.array(text, { minLength: 1 });
    const board = fc.record({ name: text, description: text, tags, puzzle: anyPuzzle(5) });
    const file = fc.record({
      name: text,
      description: text,
      boards: fc.array(board, { maxLength: 3 }),
    });
    const property = fc.property(file, (file) => {
      expect(parseBoards(writeBoards(file, 'JSON'))).toMatchObject(file);
    });
    fc.assert(property, seeded(200));
  });
});
