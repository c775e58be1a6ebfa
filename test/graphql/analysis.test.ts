import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { jumpsOf, MILTON_BRADLEY_PAIRS } from '../support/boards.js';

const api = useApi();
const ask = (input, selection) =>
  api.ask(`query ($input: PuzzleInput!) { puzzle(input: $input) { ${selection} } }`, { input });
const analysis = async (input, selection) =>
  (await ask(input, `analysis { ${selection} }`)).data.puzzle.analysis;
const codesByField = (reply) =>
  Object.fromEntries(reply.errors.map((error) => [error.path.at(-1), error.extensions.code]));
const CLASSIC = { jumps: jumpsOf(MILTON_BRADLEY_PAIRS), rules: { start: 'OFF_BOARD' } };

describe('analysis', () => {
  it('gives the published figures (Althoen, King and Schilling, 1993; VanderPlas, 2017)', async () => {
    const found = await analysis(
      CLASSIC,
      `finishProbability traps expectedRolls expectedTurns mode quantile(p: 0.5) distribution winOdds
       jumps { jump { from to kind } expectedUses turnsAddedIfRemoved } squares { square expectedVisits expectedRollsLeft }`,
    );
    const mean = expect.closeTo(39.225122308234916, 9);
    expect(found).toMatchObject({
      finishProbability: 1,
      traps: [],
      expectedRolls: mean,
      expectedTurns: mean,
      mode: 22,
      quantile: 32,
    });
    expect([found.distribution.length, found.winOdds.length, found.jumps.length]).toEqual([
      200, 2, 19,
    ]);
    expect(found.squares[0]).toEqual({
      square: 0,
      expectedVisits: expect.closeTo(1, 12),
      expectedRollsLeft: mean,
    });
    expect(found.jumps[0]).toMatchObject({
      jump: { from: 1, to: 38, kind: 'LADDER' },
      expectedUses: expect.closeTo(1 / 6, 12),
    });

    const without = await analysis({ ...CLASSIC, jumps: CLASSIC.jumps.slice(1) }, 'expectedTurns');
    expect(found.jumps[0].turnsAddedIfRemoved).toBeCloseTo(
      without.expectedTurns - found.expectedTurns,
      9,
    );
  });

  it('tells solvable from always finishing, with null and no error for what is infinite', async () => {
    const reply = await ask(
      { jumps: [], rules: { dice: 2 } },
      'solve { solvable } analysis { traps expectedTurns quantile(p: 0.999) }',
    );
    expect(reply).toEqual({
      data: {
        puzzle: {
          solve: { solvable: true },
          analysis: { traps: [99], expectedTurns: null, quantile: null },
        },
      },
    });
  });

  it('fails only the figure that is too large', async () => {
    const jumps = Array.from({ length: 898 }, (_, i) => ({ from: i + 2, to: Math.max(1, i - 3) }));
    const reply = await ask(
      { rows: 30, columns: 30, jumps },
      'analysis { finishProbability expectedTurns }',
    );
    expect(reply.data.puzzle.analysis).toEqual({ finishProbability: 1, expectedTurns: null });
    expect(codesByField(reply)).toEqual({ expectedTurns: 'LIMIT_EXCEEDED' });
  });

  it('checks its arguments', async () => {
    const reply = await ask(
      CLASSIC,
      `analysis { p: quantile(p: 1) none: winOdds(players: 0) crowd: winOdds(players: 17)
      never: distribution(turns: 0) long: distribution(turns: 10001) }`,
    );
    const [bad, limit] = ['BAD_USER_INPUT', 'LIMIT_EXCEEDED'];
    expect(codesByField(reply)).toEqual({
      p: bad,
      none: bad,
      never: bad,
      crowd: limit,
      long: limit,
    });
  });

  it('still solves a board that is too large to analyse or draw', async () => {
    const reply = await ask(
      { rows: 101, columns: 100, jumps: [] },
      'solve { moves } analysis { id } svg',
    );
    expect(reply.data.puzzle).toEqual({ solve: { moves: 1_684 }, analysis: null, svg: null });
    expect(codesByField(reply)).toEqual({ analysis: 'LIMIT_EXCEEDED', svg: 'LIMIT_EXCEEDED' });
  });
});

describe('generatePuzzle', () => {
  const GENERATE = `query ($input: GeneratePuzzleInput!) { generatePuzzle(input: $input) {
    seed puzzle { hash jumps { kind } solve { moves } analysis { expectedTurns } } } }`;

  it('meets its targets, and gives the same board for its seed', async () => {
    const input = { moves: 6, expectedTurns: 45, seed: 7 };
    const { generatePuzzle: made } = await api.data(GENERATE, { input });
    expect([made.puzzle.jumps.length, made.puzzle.solve.moves]).toEqual([19, 6]);
    expect(Math.abs(made.puzzle.analysis.expectedTurns / 45 - 1)).toBeLessThanOrEqual(0.01);

    const { generatePuzzle: random } = await api.data(GENERATE, { input: {} });
    expect(await api.data(GENERATE, { input: { seed: random.seed } })).toEqual({
      generatePuzzle: random,
    });
  });

  it('says so when it cannot', async () => {
    const { code, problems } = await api.error(GENERATE, {
      input: { snakes: 0, ladders: 0, moves: 3, seed: 1 },
    });
    expect([code, problems[0].path]).toEqual(['BAD_USER_INPUT', ['input', 'moves']]);
    expect(problems[0].message).toContain('17');
  });
});

it("titles a board's picture with its name of the moment, as text", async () => {
  const { id } = await api.createBoard({ name: 'Before' });
  expect((await api.board(id, 'svg')).svg).toContain('<title>Before</title>');
  await api.mutate('updateBoard', { id, name: '<b>$&' });
  const { svg, dark } = await api.board(id, 'svg dark: svg(theme: DARK, overlay: HEAT_MAP)');
  expect(svg).toContain('<title>&lt;b&gt;$&amp;</title>');
  expect(dark).not.toBe(svg);
});
