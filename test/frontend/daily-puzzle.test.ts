import { expect, it } from 'vitest';
import { ACCOUNTS, ownApi } from '../support/api.js';
import { runSnippet } from './snippets.js';

it("runs the manual's daily puzzle, on its second day", async () => {
  const api = await ownApi(ACCOUNTS);
  const ann = await api.signIn('ann');
  const boardIds = [];
  for (const columns of [7, 13, 19])
    boardIds.push((await ann.createBoard({ puzzle: { rows: 1, columns, jumps: [] } })).id);
  const { id } = await ann.createCollection({ boardIds });
  const site = await runSnippet('A daily puzzle', { uri: `${api.url}/graphql`, token: ann.token });

  const { code } = (await site.setUp(id, new Date(Date.now() - 30 * 3_600_000).toISOString()))
    .challenge;
  await site.join(code, 'Bo');
  const { playerToken } = await site.join(code, 'Cy');
  const today = { number: 2, rows: 1, columns: 13, jumps: [], solution: null };
  expect((await site.load(code, playerToken)).puzzles.at(-1)).toEqual(today);

  expect(await site.handIn(playerToken, 2, [6, 6], 'one')).toEqual({ attempt: { optimal: true } });
  const { puzzles, standings } = await site.load(code, playerToken);
  expect(puzzles.at(-1).solution).toEqual({ path: [{ roll: 6 }, { roll: 6 }] });
  expect(standings.nodes).toEqual([
    { name: 'Cy', solved: 1 },
    { name: 'Bo', solved: 0 },
  ]);
});
