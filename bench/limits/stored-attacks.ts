// Attacks that need something stored first.
import { fileOf, randomBoard } from '../data/boards.js';
import { importBoards } from '../data/operations.js';
import { listOf } from '../harness/rounds.js';
import type { Server } from '../harness/server.js';
import { attack, type Attack } from './attacks.js';

const TINY = randomBoard(2, 0);

export async function storeTargets(server: Server): Promise<Attack[]> {
  const collect = async (collectionName: string, text: string): Promise<{ id: string }> =>
    (await importBoards(server, { text, collectionName })).collection!;
  const full = await collect('Full', fileOf(listOf(20_000, () => TINY)));
  const description = 'd'.repeat(10_000);
  const wordy = await collect(
    'Wordy',
    fileOf(
      listOf(2_600, () => TINY),
      { description },
    ),
  );
  const { boardIds } = await importBoards(server, { text: fileOf([TINY]) });
  // Stored last, so that they are the newest page. One operation may hold ten of them.
  for (let batch = 0; batch < 10; batch++) {
    const huge = listOf(10, (index) => randomBoard(1_000, 1_000, 10 * batch + index));
    await importBoards(server, { text: fileOf(huge) });
  }

  const hugePage = (fields: string): Attack =>
    attack(
      `A page of 100 million-square boards, with \`${fields}\``,
      /cost is at least|10,000,000/,
      `{ boards(first: 100) { nodes { ${fields} } } }`,
    );
  return [
    hugePage('grid'),
    hugePage('solve(from: 2) { moves }'),
    hugePage('export(format: CSV)'),
    attack(
      'Bytes in an export',
      /ladderboard export/,
      'query ($id: ID!) { collection(id: $id) { export } }',
      wordy,
    ),
    attack(
      'Boards in one collection',
      /20,000/,
      'mutation ($input: AddBoardsToCollectionInput!) { addBoardsToCollection(input: $input) { collection { id } } }',
      { input: { collectionId: full.id, boardIds } },
    ),
  ];
}
