import type { Puzzle } from '../../dist/engine/puzzle/puzzle.js';
import { ask } from '../harness/client.js';
import type { Server } from '../harness/server.js';
import { fileOf } from './boards.js';

const IMPORT =
  'mutation ($input: ImportBoardsInput!) { importBoards(input: $input) { collection { id } } }';
const CREATE =
  'mutation ($input: CreateChallengeInput!) { createChallenge(input: $input) { challenge { id code } } }';

interface Made {
  readonly id: string;
  readonly code: string;
}

/** `owner` must carry a token. */
export async function newChallenge(owner: Server, puzzles: readonly Puzzle[]): Promise<Made> {
  const input = { text: fileOf(puzzles), collectionName: 'Challenge' };
  const { importBoards } = await ask<{ importBoards: { collection: { id: string } } }>(
    owner,
    IMPORT,
    { input },
  );
  const { createChallenge } = await ask<{ createChallenge: { challenge: Made } }>(owner, CREATE, {
    input: { sourceId: importBoards.collection.id },
  });
  return createChallenge.challenge;
}
