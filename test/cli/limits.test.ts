// Each limit that a command can meet, with the heap capped. Exit code 4 is a limit.
import { describe, expect, it } from 'vitest';
import { jumpsOf } from '../support/boards.js';
import { failureOf, folderWith, outputOf, run } from './support.js';

const nodeFlags = ['--max-old-space-size=512'];
const fileOf = (...boards) =>
  JSON.stringify({ boards: boards.map((board) => ({ jumps: [], ...board })) });
const MILLION = { rows: 1_000, columns: 1_000 };
const TOO_DETAILED = { rows: 101, columns: 100 };

// prettier-ignore
it.each([
  ['squares to solve', 'solve -', fileOf({ rows: 1_001, columns: 1_000 }), /limit is 1,000,000/],
  ['squares to store', 'import -', fileOf({ rows: 1_001, columns: 1_000 }), /limit is 1,000,000/],
  ['squares to draw', 'draw -', fileOf(TOO_DETAILED), /limit is 10,000\./],
  ['squares to generate', 'generate --rows 101 --columns 100', '', /limit is 10,000\./],
  ['squares in all', 'convert -', fileOf(...Array(11).fill(MILLION)), /limit is 10,000,000/],
  ['faces', 'solve - --faces 101', fileOf({}), /faces is 101; the limit is 100/],
  ['players', 'analyze - --players 17', fileOf({}), /players is 17; the limit is 16/],
  ['turns', 'analyze - --distribution 10001', fileOf({}), /turns is 10,001; the limit is 10,000/],
  ['boards', 'solve -', '[[-1,-1],[-1,-1]]\n'.repeat(20_001), /limit is 20,000/],
  ['a name', 'import -', fileOf({ name: 'n'.repeat(201) }), /limit is 200/],
  ['a description', 'import -', fileOf({ description: 'd'.repeat(10_001) }), /limit is 10,000/],
  ['tags', 'import -', fileOf({ tags: [...Array(21).keys()].map(String) }), /limit is 20/],
  ['a tag', 'import -', fileOf({ tags: ['t'.repeat(51)] }), /limit is 50/],
])('limits %s', async (_what, line, input, limit) => {
  const failure = await failureOf(line, { input, nodeFlags });
  expect([failure[0], failure]).toEqual(['4', expect.stringMatching(limit)]);
});

it('limits the digits of the count of shortest games', async () => {
  // Every roll takes a ladder to the same square, 1,400 times over.
  const pairs = Array.from({ length: 8_400 }, (_, i) => {
    const start = 1 + 7 * Math.floor(i / 6);
    return [start + 1 + (i % 6), start + 7];
  });
  const input = fileOf({ ...TOO_DETAILED, jumps: jumpsOf(pairs) });
  const { code, stdout } = await run('analyze - --json', { input });
  expect([code, JSON.parse(stdout)[0].refused.shortestPathCount]).toEqual([
    4,
    expect.stringContaining('1,000 digits'),
  ]);
});

describe('the time budget', () => {
  const OVERRUN = /ran past the time budget of \d+ ms; set TIME_BUDGET_MS to allow more/;
  const MANY_DICE = '--dice 4 --faces 100';

  // Each takes many times the budget.
  it.each([
    ['reading', 'convert -', 'A ladder from 2 to 9.\n'.repeat(900_000)],
    [
      'drawing',
      `draw - --overlay heat-map ${MANY_DICE}`,
      fileOf({
        rows: 100,
        columns: 100,
        jumps: jumpsOf(Array.from({ length: 1_500 }, (_, i) => [8_000 + i, 2 + i])),
      }),
    ],
    ['generating', 'generate --rows 30 --columns 30 --snakes 40 --moves 900', ''],
  ])('stops %s', async (_what, line, input) => {
    const failure = await failureOf(line, { input, env: { TIME_BUDGET_MS: '20' } });
    expect([failure[0], failure]).toEqual(['4', expect.stringMatching(OVERRUN)]);
  });

  it('is for each board, so that those after a slow one are still solved', async () => {
    const slow = { ...MILLION, rules: { dice: 4, faces: 100 } };
    const cwd = folderWith({ '.env': 'TIME_BUDGET_MS=300\n' });
    const { code, stdout, stderr } = await run('solve -', {
      cwd,
      input: fileOf(slow, TOO_DETAILED),
    });
    expect([code, stdout]).toEqual([4, 'refused\n1684\n']);
    expect(stderr).toMatch(OVERRUN);
  });

  it('is for each figure, so that those after a slow one are still given', async () => {
    const input = fileOf({
      rows: 100,
      columns: 100,
      jumps: jumpsOf([
        [9_990, 2],
        [9_991, 3],
        [9_992, 4],
        [9_993, 5],
      ]),
    });
    const line = 'analyze - --json --quantiles 0.001 --distribution 5';
    const { stdout } = await run(line, { input, env: { TIME_BUDGET_MS: '300' } });
    const [report] = JSON.parse(stdout);
    expect(report.refused.winOdds).toMatch(OVERRUN);
    expect(report.distribution).toEqual([0, 0, 0, 0, 0]);
  });

  it('is checked as the server checks it', async () => {
    const options = (TIME_BUDGET_MS) => ({ input: '2 -> 99', env: { TIME_BUDGET_MS } });
    expect(await failureOf('solve -', options('soon'))).toBe(
      '1 TIME_BUDGET_MS is "soon"; it must be a whole number from 1 to 3600000.',
    );
    expect(await outputOf('solve -', options(' '))).toBe('2\n');
  });
});
