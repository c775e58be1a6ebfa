import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseForm } from '../../../src/server/web/paste/form-body.js';
import { useApi } from '../../support/api.js';
import { seeded } from '../../support/arbitraries.js';
import { LEETCODE_GRID } from '../../support/boards.js';
import { MARKUP, paste, visit } from './support.js';

const api = useApi();
const leetCode = JSON.stringify(LEETCODE_GRID);

test('a pasted board is drawn and handed to the app, and not stored', async () => {
  const { status, body } = await paste(api, { text: leetCode, dice: '2', other: 'x' });
  expect(status).toBe(200);
  expect(body).toContain('data-jump="14 35"');
  expect(body).toContain(
    `hidden><input type="hidden" name="text" value="${leetCode}"><input type="hidden" name="dice" value="2"></form>`,
  );
  expect(body).not.toContain('4 rolls');
  expect((await paste(api, { text: leetCode, overlay: 'solution' })).body).toContain('4 rolls');
  expect(await api.prisma.puzzle.count()).toBe(0);
});

test.each([
  ['classic', '28 84'],
  ['leetcode', '14 35'],
  ['blocked', '30 18'],
])('the example %s has the jump %s', async (name, jump) => {
  expect((await visit(api, `/?example=${name}`)).body).toContain(`data-jump="${jump}"`);
});

test("the form's size and rules apply, and blank ones leave the text's alone", async () => {
  const text = JSON.stringify({ boards: [{ jumps: [], rules: { overshoot: 'WIN', faces: 4 } }] });
  const form = { text, rows: '3', columns: '5', dice: '2', faces: '', overshoot: '' };
  const { body } = await paste(api, {
    ...form,
    start: 'OFF_BOARD',
    chainJumps: 'on',
    download: 'json',
  });
  const rules = { start: 'OFF_BOARD', dice: 2, faces: 4, overshoot: 'WIN', chainJumps: true };
  expect(JSON.parse(body).boards).toMatchObject([{ rows: 3, columns: 5, rules }]);
});

test('of several boards, the page says which it shows', async () => {
  const text = `${leetCode}\n[[-1,-1],[-1,3]]`;
  expect((await paste(api, { text })).words).toContain('2 boards. This is board 1, from line 1.');
  expect((await paste(api, { text, board: '9' })).words).toContain('board 2, from line 2');
});

test('a download is of the chosen board, under the chosen rules', async () => {
  const form = { text: `${leetCode}\n[[-1,-1],[-1,3]]`, board: '2', dice: '2', download: 'json' };
  const { body, headers } = await paste(api, form);
  expect(JSON.parse(body).boards).toMatchObject([{ rows: 2, rules: { dice: 2 } }]);
  expect(headers['content-disposition']).toContain('Your-board.json');
});

test("a download keeps a pasted board's name, description and tags", async () => {
  const board = { name: 'Tiny', description: 'A first board', tags: ['easy'], jumps: [] };
  const { body } = await paste(api, {
    text: JSON.stringify({ boards: [board] }),
    download: 'json',
  });
  expect(JSON.parse(body).boards).toMatchObject([board]);
});

test.each([
  [{ text: '4 -> 140' }, 400, 'Line 1'],
  [{ text: '' }, 400, 'Found no board'],
  [{ text: '{"boards": []}' }, 400, 'The text holds no board'],
  [{ text: '4 -> 14', rows: 'ten' }, 400, 'a whole number of at least 1'],
  [{ text: '4 -> 14', format: 'xml' }, 400, 'it must be one of leetcode'],
  [{ text: '4 -> 14', dice: '5' }, 413, 'the limit is 4'],
  [{ text: '4 -> 14', rows: '2000', columns: '2000' }, 413, 'the limit is 1,000,000'],
])('%o is refused, and still handed to the app', async (form, status, message) => {
  const reply = await paste(api, form);
  expect(reply).toMatchObject({ status, words: expect.stringContaining(message) });
  expect(reply.body).toContain('<form id="posted"');
});

test('markup in a text or a field stays text', async () => {
  const board = { name: MARKUP, description: MARKUP, tags: [MARKUP], jumps: [] };
  const forms = [
    { text: JSON.stringify({ boards: [board] }) },
    { text: MARKUP, rows: '"><img src=x>' },
  ];
  for (const form of forms) {
    const { body } = await paste(api, form);
    expect(body).toContain('&lt;img src=x');
    expect(body).not.toContain('<img src=x');
  }
});

test.each([
  ['millions of fields', '&'.repeat(4e6), 'the limit is 32'],
  ['millions of quotes', `text=${'"'.repeat(2e6)}`, 'the limit is 1,000,000'],
  ['too many bytes', `text=${'1'.repeat(8 * 2 ** 20)}`, 'the limit of 8 MB'],
])('a body of %s is refused', async (_name, body, message) => {
  expect(await paste(api, body)).toMatchObject({
    status: 413,
    words: expect.stringContaining(message),
  });
});

test('a body that is not a form is refused, and one sent elsewhere finds nothing', async () => {
  const post = (path) => fetch(api.url + path, { method: 'POST', body: 'text=1' });
  expect((await post('/')).status).toBe(415);
  expect((await post('/elsewhere')).status).toBe(404);
});

test('a form is read as URLSearchParams reads it', () => {
  const piece = fc.constantFrom('a', 'b', '=', '&', '+', '%', '%2', '%26', '%C3%A9', '%zz', '%ff');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      const body = pieces.join('');
      const named = (fields) => ({
        ...Object.fromEntries(
          Object.entries(fields).map(([name, value]) => [name, [value].flat().at(-1)]),
        ),
        '': undefined,
      });
      expect(named(parseForm(Buffer.from(body)))).toEqual(
        named(Object.fromEntries(new URLSearchParams(body))),
      );
    }),
    seeded(),
  );
});
