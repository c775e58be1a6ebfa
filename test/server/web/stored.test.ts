import { describe, expect, test } from 'vitest';
import { parsePuzzle } from '../../../src/engine/formats/parse.js';
import { useApi } from '../../support/api.js';
import { BLOCKED, CLASSIC, MARKUP, visit } from './support.js';

const api = useApi();
const pageOf = async (puzzle, query = '') =>
  visit(api, `/b/${(await api.createBoard({ puzzle })).id}${query}`);
const slides = (count, jumpAt) => Array.from({ length: count }, (_, i) => jumpAt(i));

describe("a board's page", () => {
  test('has the rules, a shortest game and the published figures', async () => {
    const { words, headers } = await pageOf(CLASSIC);
    expect(words).toContain('10 × 10 · 9 ladders · 10 snakes');
    expect(words).toContain('7 rolls at best');
    expect(words).toContain('Roll 2 to 28, up a ladder to 84');
    expect(words).toContain('Start off the board, and finish on square 100.');
    expect(words).toContain('Average turns39.2 Half end by turn32');
    expect(words).toContain('Turns it adds Ladder 80 → 100 0.48−19.8');
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers['cache-control']).toContain('private, no-cache');
  });

  test.each([
    [{ overshoot: 'BOUNCE' }, 'bounces back'],
    [{ overshoot: 'WIN' }, 'passes square 36 wins too'],
    [{ chainJumps: true }, 'takes that one too'],
    [{ dice: 2, rollAgainOnHighest: true }, 'Rolling 12 earns another roll'],
    [{ weights: [1, 3] }, 'the chances 25.0%, 75.0%'],
    [{ dice: 2 }, 'get to square 35, and never finish from there'],
  ])('puts %o in words', async (rules, sentence) => {
    expect((await pageOf({ rows: 6, columns: 6, jumps: [], rules })).words).toContain(sentence);
  });

  test('shows where an unsolvable board is blocked', async () => {
    const { words, body } = await pageOf(BLOCKED);
    expect(words).toContain('the token never rests beyond square 10.');
    expect(body).toContain('.svg?overlay=solution');
  });

  test('of one square is already won', async () => {
    expect((await pageOf({ grid: [[-1]] })).words).toContain('0 rolls at best');
  });

  test('says what is too large, and shows the rest', async () => {
    const { status, words } = await pageOf({ rows: 200, columns: 200, jumps: [] });
    expect(status).toBe(200);
    expect(words).toContain('Too large to draw. The number of squares to draw is 40,000');
    expect(words).toContain('Too large to analyse.');
    expect(words).toContain('6,667 rolls at best');
    expect(words).toContain('The API lists the other 4,667 rolls.');
    expect(words).toContain('Download');
  });

  test('does not start on figures that a cruel board would refuse', async () => {
    const jumps = slides(90, (i) => ({ from: i + 7, to: i + 2 }));
    const { words } = await pageOf({ jumps });
    expect(words).toMatch(/Average turns\d\.\de\+\d+/);
    expect(words).toContain('Games on this board last too long to chart.');
    expect(words).toContain('Rides a game');
  });

  test('shows the rest when the mean is past the largest number', async () => {
    const jumps = slides(890, (i) => ({ from: i + 7, to: i + 2 }));
    const { status, words } = await pageOf({ rows: 30, columns: 30, jumps }, '?overlay=heat_map');
    expect(status).toBe(200);
    expect(words).toContain('too large for a Float');
    expect(words).toContain('888 rolls at best');
  });

  test('shares its cache with the API', async () => {
    const { id } = await api.createBoard({ puzzle: { text: '3 -> 57, 91 -> 8' } });
    await visit(api, `/b/${id}`);
    const { computed } = api.backend.results.counts;
    await api.board(id, 'svg analysis { expectedTurns quantile(p: 0.5) }');
    expect(api.backend.results.counts.computed).toBe(computed);
  });
});

describe('a picture', () => {
  test("is the API's, with a policy of its own", async () => {
    const { id } = await api.createBoard();
    expect(await visit(api, `/b/${id}.svg?overlay=heat_map&theme=DARK`)).toMatchObject({
      body: (await api.board(id, 'svg(overlay: HEAT_MAP, theme: DARK)')).svg,
      headers: {
        'content-type': 'image/svg+xml; charset=utf-8',
        'content-security-policy': "default-src 'none'; sandbox",
        'cache-control': 'private, no-cache',
      },
    });
  });

  test('is not sent again until it changes', async () => {
    const { id } = await api.createBoard();
    const { etag } = (await visit(api, `/b/${id}.svg`)).headers;
    const again = (query = '') =>
      visit(api, `/b/${id}.svg${query}`, { headers: { 'if-none-match': `"other", W/${etag}` } });
    expect(await again()).toMatchObject({ status: 304, body: '', headers: { etag } });
    expect((await again('?theme=dark')).status).toBe(200);
    await api.mutate('updateBoard', { id, name: 'Renamed' });
    expect((await again()).status).toBe(200);
  });

  test('is refused in words', async () => {
    expect(await pageOf(CLASSIC, '.svg?theme=pink')).toMatchObject({
      status: 400,
      words: expect.stringContaining('it must be one of light, dark.'),
    });
    expect(await pageOf({ rows: 101, columns: 100, jumps: [] }, '.svg')).toMatchObject({
      status: 413,
      words: expect.stringContaining('the limit is 10,000.'),
    });
  });
});

describe('a download', () => {
  test.each(['json', 'leetcode', 'csv', 'jump_list'])('as %s reads back', async (format) => {
    const { id, hash } = await api.createBoard();
    expect(parsePuzzle((await visit(api, `/b/${id}?download=${format}`)).body).hash).toBe(hash);
  });

  test.each([
    ['../a"; filename="b.exe', 'a-filename-b-exe.json', 'a-filename-b-exe.json'],
    ['Échelle 蛇', '_chelle-_.json', '%C3%89chelle-%E8%9B%87.json'],
    ['***', 'ladderboard.json', 'ladderboard.json'],
  ])('of %s gets a harmless name', async (name, ascii, encoded) => {
    const { id } = await api.createBoard({ name });
    expect((await visit(api, `/b/${id}?download=json`)).headers['content-disposition']).toBe(
      `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`,
    );
  });
});

describe("a collection's page", () => {
  test('lists the boards in order, 24 at a time', async () => {
    const boards = await Promise.all(slides(26, (i) => api.createBoard({ name: `Nr ${i}` })));
    boards.reverse();
    const { id } = await api.createCollection({ boardIds: boards.map((board) => board.id) });
    const first = await visit(api, `/c/${id}`);
    const second = await visit(api, /rel="next" href="(.*?)"/.exec(first.body)[1]);
    const [names, rest] = [first, second].map(({ words }) => words.match(/Nr \d+/g));
    expect(names).toHaveLength(24);
    expect([...names, ...rest]).toEqual(boards.map((board) => board.name));
    expect(second.words).not.toContain('Next page');
  });

  test('grades boards, and loads no heavy picture', async () => {
    const sizes = [100, 200].map((side) => ({ rows: side, columns: side, text: '2 -> 900' }));
    const puzzles = [CLASSIC, BLOCKED, ...sizes];
    const boards = await Promise.all(puzzles.map((puzzle) => api.createBoard({ puzzle })));
    const { id } = await api.createCollection({ boardIds: boards.map((board) => board.id) });
    const { words, body } = await visit(api, `/c/${id}`);
    expect(words).toContain('7 rolls at best 39.2 turns on average 10 × 10 Medium');
    expect(words).toContain('Unsolvable');
    expect(words).toContain('Too large to draw');
    expect(body.match(/<picture>|class="sketch"/g)).toEqual([
      '<picture>',
      '<picture>',
      'class="sketch"',
    ]);
  });
});

test('markup in names, descriptions, tags and parameters stays text', async () => {
  const about = { name: MARKUP, description: MARKUP };
  const board = await api.createBoard({ ...about, tags: [MARKUP] });
  const { id } = await api.createCollection({ ...about, boardIds: [board.id] });
  const asked = `/b/${board.id}?overlay=${encodeURIComponent('<img src=x>')}`;
  for (const path of ['/', `/b/${board.id}`, `/b/${board.id}.svg`, `/c/${id}`, asked]) {
    const { body } = await visit(api, path);
    expect(body, path).toContain('&lt;img src=x');
    expect(body, path).not.toContain('<img src=x');
  }
});
