import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { streamBoards } from '../../src/cli/write-boards.js';
import { EXPORT_FORMATS } from '../../src/engine/formats/format.js';
import { writeBoards } from '../../src/engine/formats/write.js';
import { puzzleOf } from '../support/boards.js';

const boardsOf = (length) =>
  Array.from({ length }, (_, i) => ({ name: `B${i}`, puzzle: puzzleOf(4, 4, [[2, 3 + i]]) }));

describe.each(EXPORT_FORMATS)('streaming %s', (format) => {
  it.each([0, 1, 2, 3, 4, 9])('gives the text of writeBoards for %i boards', async (length) => {
    const file = { name: 'All', boards: boardsOf(length) };
    expect(await text(streamBoards(file, format))).toBe(writeBoards(file, format));
  });

  it('writes before it has read all', async () => {
    const boards = boardsOf(9).values();
    await streamBoards({ boards }, format).next();
    expect([...boards]).toHaveLength(7);
  });
});
