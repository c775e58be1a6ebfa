import { expect, test } from 'vitest';
import { useApi } from '../support/api.js';

const api = useApi();

test('one board of a text can be asked for, with its words', async () => {
  const { id: first } = await api.createBoard();
  const about = { name: 'Second', description: 'Short', tags: ['small'] };
  const { id: second } = await api.createBoard({ ...about, puzzle: { text: '3 x 4\n2 -> 9' } });
  const { id } = await api.createCollection({ boardIds: [first, second] });
  const { export: text } = await api.collection(id, 'export');

  const { parsePuzzles } = await api.data(
    `query ($text: String!) {
      parsePuzzles(text: $text) {
        count
        board(number: 2) { name description tags puzzle { rows columns } }
        before: board(number: 0) { line }
        past: board(number: 3) { line }
      }
    }`,
    { text },
  );
  const board = { ...about, puzzle: { rows: 3, columns: 4 } };
  expect(parsePuzzles).toEqual({ count: 2, board, before: null, past: null });
});
