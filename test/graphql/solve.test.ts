import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { jumpsOf, LEETCODE_GRID, LEETCODE_PAIRS } from '../support/boards.js';

const api = useApi();
const SOLVE = 'query ($input: PuzzleInput!) { solve(input: $input) { moves } }';
const puzzleQuery = (selection) =>
  `query ($input: PuzzleInput!) { puzzle(input: $input) { ${selection} } }`;
const puzzle = async (input, selection) =>
  (await api.data(puzzleQuery(selection), { input })).puzzle;
const EXAMPLE = { grid: LEETCODE_GRID };

describe('solve', () => {
  it("answers LeetCode 909's example, roll by roll", async () => {
    const { solve } = await puzzle(
      EXAMPLE,
      'solve { solvable moves farthestSquare path { roll from landed to jumps { from to kind } } }',
    );
    expect(solve).toMatchObject({ solvable: true, moves: 4, farthestSquare: 36 });
    expect(solve.path).toEqual([
      { roll: 6, from: 1, landed: 7, to: 7, jumps: [] },
      { roll: 6, from: 7, landed: 13, to: 13, jumps: [] },
      { roll: 1, from: 13, landed: 14, to: 35, jumps: [{ from: 14, to: 35, kind: 'LADDER' }] },
      { roll: 1, from: 35, landed: 36, to: 36, jumps: [] },
    ]);
  });

  it('shows the search by level, and where a player left the shortest games', async () => {
    const found = await puzzle(
      EXAMPLE,
      'solve { layers } replay(rolls: [1, 6, 1]) { firstMistake }',
    );
    expect(found.solve.layers.slice(0, 2)).toEqual([[1], [3, 4, 5, 6, 7, 15]]);
    expect(found.replay.firstMistake).toBe(2);
  });

  it('names the mistakes that get a board wrong, and generates one that exposes another', async () => {
    const found = await puzzle(
      EXAMPLE,
      'wrongAnswers { mistake moves } svg(overlay: DISTANCE) withRules(rules: { faces: 8 }) { wrongAnswers { moves } }',
    );
    expect(found.wrongAnswers).toContainEqual({ mistake: 'GREEDY', moves: 5 });
    expect(found.withRules.wrongAnswers).toBeNull();
    const { generatePuzzle } = await api.data(
      '{ generatePuzzle(input: { exposes: [CHAINS_JUMPS], seed: 1 }) { puzzle { wrongAnswers { mistake } } } }',
    );
    expect(generatePuzzle.puzzle.wrongAnswers).toContainEqual({ mistake: 'CHAINS_JUMPS' });
  });

  it('counts from 0 when told to, and tells what it guessed', async () => {
    expect(await puzzle({ text: '2 -> 21', countFrom: 0 }, 'jumps { from to }')).toEqual({
      jumps: [{ from: 3, to: 22 }],
    });
    const { parsePuzzles } = await api.data('{ parsePuzzles(text: "2 -> 21") { assumptions } }');
    expect(parsePuzzles.assumptions.join()).toContain('10 × 10');
  });

  it('gives -1, and where the token is blocked, on an unreachable board', async () => {
    const grid = [
      [1, 1, -1],
      [1, 1, 1],
      [-1, 1, 1],
    ];
    const { solve } = await puzzle(
      { grid },
      'solve { solvable moves path { roll } shortestPathCount farthestSquare }',
    );
    expect(solve).toEqual({
      solvable: false,
      moves: -1,
      path: [],
      shortestPathCount: '0',
      farthestSquare: 1,
    });
  });

  it('gives hints, with an id for each starting square', async () => {
    const found = await puzzle(
      EXAMPLE,
      'start: solve { id } one: solve(from: 1) { id } hint: solve(from: 13) { id moves } end: solve(from: 36) { moves }',
    );
    expect(found).toMatchObject({ hint: { moves: 2 }, end: { moves: 0 } });
    expect(found.one.id).toBe(found.start.id);
    expect(found.hint.id).not.toBe(found.start.id);
  });

  it('writes a count past 2^53 as digits, and fails only the count past 1,000 digits', async () => {
    // Squares 2 to 7 of every seven all lead to the eighth, so each move multiplies the count by 6.
    const funnels = (moves) => ({
      rows: 1,
      columns: 7 * moves + 1,
      jumps: Array.from({ length: 7 * moves }, (_, i) => ({
        from: i + 1,
        to: i - (i % 7) + 8,
      })).filter((_, i) => i % 7),
    });
    expect((await puzzle(funnels(30), 'solve { shortestPathCount }')).solve.shortestPathCount).toBe(
      String(6n ** 30n),
    );

    const reply = await api.ask(puzzleQuery('solve { moves shortestPathCount }'), {
      input: funnels(1_300),
    });
    expect(reply.data.puzzle.solve).toEqual({ moves: 1_300, shortestPathCount: null });
    expect(reply.errors).toMatchObject([
      { extensions: { code: 'LIMIT_EXCEEDED' }, path: ['puzzle', 'solve', 'shortestPathCount'] },
    ]);
  });

  it('solves a million squares', async () => {
    const input = { rows: 1_000, columns: 1_000, jumps: [] };
    expect(await api.data(SOLVE, { input })).toEqual({ solve: { moves: 166_667 } });
  });

  it('computes only what is selected', async () => {
    const { counts } = api.backend.results;
    const input = { rows: 7, columns: 9, jumps: [] };
    const before = counts.computed;
    await puzzle(input, 'hash grid jumps { from } analysis { id }');
    expect(counts.computed - before).toBe(0);
    await puzzle(input, 'solve { moves path { roll } }');
    expect(counts.computed - before).toBe(1);
  });
});

describe('a puzzle', () => {
  it('is the same as a grid, as jumps and as text', async () => {
    const selection = 'hash rows columns grid jumps { from to }';
    const fromGrid = await puzzle(EXAMPLE, selection);
    expect(fromGrid).toMatchObject({
      rows: 6,
      columns: 6,
      grid: LEETCODE_GRID,
      jumps: jumpsOf(LEETCODE_PAIRS),
    });
    expect(
      await puzzle({ rows: 6, columns: 6, jumps: jumpsOf(LEETCODE_PAIRS).reverse() }, selection),
    ).toEqual(fromGrid);
    expect(await puzzle({ text: `board = ${JSON.stringify(LEETCODE_GRID)}` }, selection)).toEqual(
      fromGrid,
    );
  });

  it('reports every rule', async () => {
    const input = { jumps: [], rules: { start: 'OFF_BOARD', weights: [2, 4], overshoot: null } };
    expect(
      await puzzle(
        input,
        'rows rules { start overshoot chainJumps dice faces weights rollAgainOnHighest }',
      ),
    ).toEqual({
      rows: 10,
      rules: {
        start: 'OFF_BOARD',
        overshoot: 'STAY',
        chainJumps: false,
        dice: 1,
        faces: 2,
        weights: [0.5, 1],
        rollAgainOnHighest: false,
      },
    });
  });

  it('warns of surprises', async () => {
    const { warnings } = await puzzle(
      {
        jumps: jumpsOf([
          [1, 20],
          [20, 30],
          [100, 2],
        ]),
      },
      'warnings { code squares }',
    );
    expect(warnings).toEqual([
      { code: 'JUMP_ON_START', squares: [1] },
      { code: 'JUMP_ON_LAST_SQUARE', squares: [100] },
      { code: 'JUMP_ENDS_ON_JUMP', squares: [20] },
      { code: 'UNSOLVABLE', squares: [1] },
    ]);
  });

  it("grades a player's rolls", async () => {
    const grade = 'square finished optimal path { to }';
    const found = await puzzle(
      EXAMPLE,
      `best: replay(rolls: [1, 2, 1, 1]) { ${grade} } slow: replay(rolls: [1, 6, 6, 6, 3]) { ${grade} }
       begun: replay(rolls: [1]) { ${grade} } hinted: replay(rolls: [1, 1], from: 13) { optimal }`,
    );
    expect(found.best).toEqual({
      square: 36,
      finished: true,
      optimal: true,
      path: [15, 13, 35, 36].map((to) => ({ to })),
    });
    expect(found.slow).toMatchObject({ finished: true, optimal: false });
    expect(found.begun).toMatchObject({ square: 15, finished: false, optimal: false });
    expect(found.hinted.optimal).toBe(true);
  });

  it('takes variables inside a literal, given or not', async () => {
    const query = `query ($grid: [[Int!]!], $rules: RulesInput, $from: Int = 13) {
      puzzle(input: { grid: $grid, rules: $rules }) { solve(from: $from) { moves } } }`;
    expect((await api.data(query, EXAMPLE)).puzzle.solve.moves).toBe(2);
    expect((await api.data(query, { ...EXAMPLE, from: null })).puzzle.solve.moves).toBe(4);
  });
});

describe('bad input', () => {
  it.each([
    [{}, [], 'Found no layout; give exactly one of grid, jumps and text.'],
    [
      { grid: [[-1]], jumps: [] },
      [],
      'Found grid and jumps; give exactly one of grid, jumps and text.',
    ],
    [{ jumps: [], format: 'CSV' }, ['format'], 'Found format with jumps; it goes only with text.'],
    [{ jumps: [], rows: 5 }, ['columns'], 'Found rows without columns; give both or neither.'],
    [
      {
        grid: [
          [-1, 9],
          [-1, -1],
        ],
      },
      ['grid', 0, 1],
      'Row 1, column 2 (square 3) holds 9; a cell must be -1 or a square from 1 to 4.',
    ],
    [{ grid: [-1, -1, -1, -1] }, ['grid'], expect.stringContaining('what a flat list turns into')],
    [
      { jumps: [], rules: { dice: 0 } },
      ['rules', 'dice'],
      'dice is 0; it must be a whole number of at least 1.',
    ],
    [
      { grid: [[-1, 'x']] },
      ['grid', 0, 1],
      expect.stringContaining('Int cannot represent non-integer value'),
    ],
    [{ jumps: [], rules: [] }, ['rules'], expect.stringContaining('to be an object')],
  ])('refuses %j', async (input, path, message) => {
    expect(await api.error(SOLVE, { input })).toEqual({
      code: 'BAD_USER_INPUT',
      message,
      problems: [{ path: ['input', ...path], message }],
    });
  });

  it('lists up to 20 problems', async () => {
    const { message, problems } = await api.error(SOLVE, {
      input: { grid: [new Array(30).fill(0)] },
    });
    expect(problems).toHaveLength(20);
    expect(message).toMatch(/\(and at least 19 more problems\)$/);
  });

  it('fails only the field that is at fault', async () => {
    const reply = await api.ask(
      puzzleQuery('rows solve(from: 37) { moves } replay(rolls: [1, 7]) { square }'),
      { input: EXAMPLE },
    );
    expect(reply.data.puzzle).toEqual({ rows: 6, solve: null, replay: null });
    expect(
      reply.errors
        .map((error) => error.extensions.problems[0])
        .sort((a, b) => a.path.length - b.path.length),
    ).toEqual([
      { path: ['from'], message: 'from is 37; it must be a square from 1 to 36.' },
      { path: ['rolls', 1], message: 'Roll 2 is 7; these rules can roll 1 to 6.' },
    ]);
  });

  it('blames the client for a subscription', async () => {
    expect((await api.error('subscription { boardChanged(id: "x") { id } }')).code).toBe(
      'BAD_USER_INPUT',
    );
  });

  it('blames the client for a null that a variable slips into a required argument', async () => {
    const query = 'query ($id: ID = "x") { board(id: $id) { name } }';
    expect(await api.error(query, { id: null })).toMatchObject({ code: 'BAD_USER_INPUT' });
  });
});
