import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { jumpsOf, LEETCODE_GRID } from '../support/boards.js';

const api = useApi();
const byName = async (name) =>
  (await api.data('query ($name: String!) { boardByName(name: $name) { id } }', { name }))
    .boardByName;
const update = async (input, selection) =>
  (await api.mutate('updateBoard', input, `board { ${selection} }`)).board;
const rowCounts = () =>
  Promise.all([api.prisma.board.count(), api.prisma.puzzle.count(), api.prisma.boardTag.count()]);

describe('createBoard', () => {
  it('stores a board that reads back the same by id, by name and as a node', async () => {
    const fields = `id name description tags visibility version createdAt updatedAt url owner { name }
      forkedFrom { id } grid solve { moves }`;
    const input = {
      name: '  Straße ',
      description: 'Two\nlines',
      tags: ['Easy', ' easy', 'short'],
    };
    const board = await api.createBoard(input, fields);
    expect(board).toMatchObject({
      name: 'Straße',
      description: 'Two\nlines',
      tags: ['Easy', 'short'],
      visibility: 'PRIVATE',
      version: 1,
      url: `${api.url}/b/${board.id}`,
      owner: { name: 'local' },
      forkedFrom: null,
      grid: LEETCODE_GRID,
      solve: { moves: 4 },
    });
    expect(await api.board(board.id, fields)).toEqual(board);
    expect(await byName('STRASSE')).toEqual({ id: board.id });

    const { viewer } = await api.data('{ viewer { id } }');
    const { nodes } = await api.data(
      'query ($ids: [ID!]!) { nodes(ids: $ids) { __typename ... on Playable { rows } } }',
      {
        ids: [board.id, 'nonsense\0', viewer.id],
      },
    );
    expect(nodes).toEqual([{ __typename: 'Board', rows: 6 }, null, { __typename: 'User' }]);
  });

  it('treats names as equal in any letter case and normal form', async () => {
    const { id } = await api.createBoard({ name: 'Café ΟΔΟΣ' });
    expect(await byName('cafe\u0301 οδοσ')).toEqual({ id });
    expect(
      await api.refusal('createBoard', { name: 'CAFE\u0301 οδος', puzzle: { jumps: [] } }),
    ).toEqual({
      code: 'CONFLICT',
      message: 'There is already a board named "CAFE\u0301 οδος"; choose another name.',
    });
    expect(await byName('nul\0')).toBeNull();
  });

  it.each([
    [{ name: '   ' }, 'BAD_USER_INPUT', 'The name is blank; give at least one visible character.'],
    [
      { name: '\u200b' },
      'BAD_USER_INPUT',
      'The name is blank; give at least one visible character.',
    ],
    [
      { name: 'a\0b' },
      'BAD_USER_INPUT',
      'The name has a control character (U+0000) at position 2; remove it.',
    ],
    [
      { name: 'a\ud800' },
      'BAD_USER_INPUT',
      'The name has half of a surrogate pair (U+D800) at position 2; remove it.',
    ],
    [
      { description: '\0' },
      'BAD_USER_INPUT',
      'The description has a control character (U+0000) at position 1; remove it.',
    ],
    [
      { tags: ['ok', ''] },
      'BAD_USER_INPUT',
      'The tag is blank; give at least one visible character.',
    ],
    [
      { name: 'n'.repeat(201) },
      'LIMIT_EXCEEDED',
      'The length of the name is 201; the limit is 200.',
    ],
    [
      { description: 'd'.repeat(10_001) },
      'LIMIT_EXCEEDED',
      'The length of the description is 10,001; the limit is 10,000.',
    ],
    [{ tags: ['t'.repeat(51)] }, 'LIMIT_EXCEEDED', 'The length of the tag is 51; the limit is 50.'],
    [
      { tags: [...'abcdefghijklmnopqrstu'] },
      'LIMIT_EXCEEDED',
      'The number of tags is 21; the limit is 20.',
    ],
  ])('refuses bad text, case %#, and stores nothing', async (input, code, message) => {
    const before = await rowCounts();
    const puzzle = { rows: 11, columns: 3, jumps: [] };
    expect(await api.refusal('createBoard', { name: 'Fine', puzzle, ...input })).toMatchObject({
      code,
      message,
    });
    expect(await rowCounts()).toEqual(before);
  });

  it('counts characters, not UTF-16 units', async () => {
    const name = '🐍'.repeat(200);
    expect((await api.createBoard({ name })).name).toBe(name);
  });

  it('marks every bad field at once', async () => {
    const { problems } = await api.refusal('createBoard', {
      name: '',
      tags: [' '],
      puzzle: { jumps: jumpsOf([[1, 101]]) },
    });
    expect(problems.map((problem) => problem.path.join('.'))).toEqual([
      'input.name',
      'input.tags.0',
      'input.puzzle.jumps.0.to',
    ]);
  });

  it('gives a name to exactly one of many at once, and fails none beside them', async () => {
    const names = Array.from({ length: 40 }, (_, index) =>
      index % 2 ? 'Contested' : `Beside ${index}`,
    );
    const replies = await Promise.all(
      names.map((name) => api.attempt('createBoard', { name, puzzle: { jumps: [] } })),
    );
    const codes = replies.flatMap((reply) => reply.errors?.[0].extensions.code ?? []);
    expect(codes).toEqual(new Array(19).fill('CONFLICT'));
    expect(await api.prisma.board.count({ where: { name: { in: names } } })).toBe(21);
  });

  it('keeps the board when a field below the payload fails', async () => {
    const reply = await api.attempt(
      'createBoard',
      { name: 'Kept', puzzle: { jumps: [] } },
      'board { solve(from: 999) { moves } }',
    );
    expect(reply.errors[0].extensions.problems[0].path).toEqual(['from']);
    expect(await byName('Kept')).not.toBeNull();
  });
});

describe('updateBoard', () => {
  it('changes what is given and keeps the rest', async () => {
    const { id, hash } = await api.createBoard({ description: 'Old', tags: ['a'] });
    const selection = 'name description tags version hash';
    expect(await update({ id, name: 'Renamed' }, selection)).toEqual({
      name: 'Renamed',
      description: 'Old',
      tags: ['a'],
      version: 2,
      hash,
    });
    expect(await update({ id, name: 'RENAMED', description: null, tags: [] }, selection)).toEqual({
      name: 'RENAMED',
      description: null,
      tags: [],
      version: 3,
      hash,
    });
  });

  it('keeps the size and the rules that a new layout leaves out', async () => {
    const { id } = await api.createBoard({
      puzzle: { grid: LEETCODE_GRID, rules: { start: 'OFF_BOARD', dice: 2 } },
    });
    const selection = 'rows jumps { from } rules { start dice }';
    const expectAfter = async (change, rows, from, start, dice) =>
      expect(await update({ id, ...change }, selection)).toEqual({
        rows,
        jumps: [{ from }],
        rules: { start, dice },
      });

    await expectAfter({ puzzle: { jumps: jumpsOf([[3, 9]]) } }, 6, 3, 'OFF_BOARD', 2);
    await expectAfter({ puzzle: { text: '4 -> 9' }, rules: { dice: 3 } }, 6, 4, 'OFF_BOARD', 3);
    await expectAfter({ rules: { start: null } }, 6, 4, 'FIRST_SQUARE', 3);
    await expectAfter(
      {
        puzzle: {
          grid: [
            [-1, -1],
            [-1, 3],
          ],
        },
      },
      2,
      2,
      'FIRST_SQUARE',
      3,
    );
    await expectAfter({ rules: null }, 2, 2, 'FIRST_SQUARE', 1);
  });

  it.each([
    [{ name: null }, 'name'],
    [{ tags: null }, 'tags'],
    [{ visibility: null }, 'visibility'],
    [{ puzzle: null }, 'puzzle'],
    [{ rules: {}, puzzle: { jumps: [], rules: {} } }, 'rules'],
    [{ rules: { dice: 0 }, puzzle: { jumps: [] } }, 'rules.dice'],
    [{ description: 'New', puzzle: { jumps: jumpsOf([[2, 37]]) } }, 'puzzle.jumps.0.to'],
  ])('refuses %j and changes nothing', async (change, path) => {
    const { id } = await api.createBoard();
    const { problems } = await api.refusal('updateBoard', { id, ...change });
    expect(problems[0].path.join('.')).toBe(`input.${path}`);
    expect(await api.board(id, 'version description')).toEqual({ version: 1, description: null });
  });

  it('refuses a taken name', async () => {
    const [first, second] = [await api.createBoard(), await api.createBoard()];
    expect((await api.refusal('updateBoard', { id: first.id, name: second.name })).code).toBe(
      'CONFLICT',
    );
  });

  it('lets exactly one of several updates with one expectedVersion win', async () => {
    const { id } = await api.createBoard();
    const replies = await Promise.all(
      Array.from({ length: 10 }, (_, index) =>
        api.attempt('updateBoard', { id, expectedVersion: 1, rules: { faces: index + 2 } }),
      ),
    );
    expect(replies.flatMap((reply) => reply.errors?.[0].message ?? [])).toEqual(
      new Array(9).fill('The board is at version 2, not 1; read it again, then retry.'),
    );
    const faces = replies.findIndex((reply) => !reply.errors) + 2;
    expect(await api.board(id, 'version rules { faces }')).toEqual({
      version: 2,
      rules: { faces },
    });
  });

  it('loses none of several changes made at once without a version', async () => {
    const { id } = await api.createBoard();
    const changes = [
      { rules: { dice: 2 } },
      { rules: { faces: 4 } },
      { puzzle: { jumps: [] } },
      { description: 'Kept' },
    ];
    await Promise.all(changes.map((change) => update({ id, ...change }, 'id')));
    expect(await api.board(id, 'version description jumps { from } rules { dice faces }')).toEqual({
      version: 5,
      description: 'Kept',
      jumps: [],
      rules: { dice: 2, faces: 4 },
    });
  });
});

describe('deleting', () => {
  it('checks the version, then frees the name', async () => {
    const { id, name } = await api.createBoard({ tags: ['gone'] });
    expect((await api.refusal('deleteBoard', { id, expectedVersion: 2 })).code).toBe('CONFLICT');
    expect(await api.mutate('deleteBoard', { id, expectedVersion: 1 }, 'deletedId')).toEqual({
      deletedId: id,
    });
    expect(await api.board(id, 'id')).toBeNull();
    expect((await api.refusal('deleteBoard', { id })).code).toBe('NOT_FOUND');
    expect((await api.createBoard({ name })).id).not.toBe(id);
  });

  it('deletes many, or none', async () => {
    const text = '[[-1,-1],[-1,3]]\n'.repeat(250);
    const { boardIds: ids } = await api.mutate('importBoards', { text }, 'boardIds');
    const left = () => api.prisma.board.count({ where: { id: { in: ids } } });
    expect((await api.refusal('deleteBoards', { ids: [...ids, 'missing'] })).code).toBe(
      'NOT_FOUND',
    );
    expect(await left()).toBe(250);
    expect(await api.mutate('deleteBoards', { ids: [...ids, ids[0]] }, 'deletedIds')).toEqual({
      deletedIds: ids,
    });
    expect(await left()).toBe(0);
  });
});
