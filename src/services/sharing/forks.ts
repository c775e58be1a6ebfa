import { chunksOf } from '../../store/batching.js';
import type { BoardRow, Transaction } from '../../store/database.js';
import {
  ifVisibleMember,
  notFound,
  requireViewer,
  type Board,
  type Collection,
} from '../access.js';
import { findBoard, tagsOf } from '../boards/find.js';
import { freeBoardNames, insertBoards, newBoardRow, summaryOf } from '../boards/insert.js';
import { COST } from '../../limits/budget.js';
import type { Caller } from '../caller.js';
import { findCollection, insertCollection } from '../collections/collections.js';
import { appendEntries } from '../collections/entries.js';
import { memberIds } from '../collections/members.js';
import { refuseTakenName } from '../free-names.js';
import { checkQuota } from '../quota.js';
import { findBoardUnderLink, isBoard, openShareLink } from './share-links.js';
import { checkName } from '../text.js';

export interface ForkRequest {
  readonly id: string;
  readonly name?: string | null;
  /** Of a share link that shows the original. */
  readonly token?: string | null;
}

export async function forkBoard(caller: Caller, { id, name, token }: ForkRequest): Promise<Board> {
  const ownerId = requireViewer(caller);
  const givenName = name == null ? undefined : checkName(name);
  const original =
    (await findBoard(caller, id)) ??
    (token == null ? null : await findBoardUnderLink(caller, token, id));
  if (!original) throw notFound('board', id);

  return caller.backend.database
    .write(ownerId, async (tx) => {
      if (!(await tx.board.findUnique({ where: { id }, select: { id: true } })))
        throw notFound('board', id);
      const [fork] = await copyBoards(tx, ownerId, [original], givenName);
      await checkQuota(caller.backend, tx, ownerId);
      return fork!;
    })
    .catch(refuseTakenName('a board', givenName));
}

export async function forkCollection(
  caller: Caller,
  { id, name, token }: ForkRequest,
): Promise<Collection> {
  const ownerId = requireViewer(caller);
  const givenName = name == null ? undefined : checkName(name);
  // The link comes first: it shows more of a public collection than the public sees.
  const shared = token == null ? null : await openShareLink(caller, token);
  const original =
    shared?.id === id && !isBoard(shared) ? shared : await findCollection(caller, id);
  if (!original) throw notFound('collection', id);
  const boardIds = await memberIds(caller, original);
  caller.budget.spend(boardIds.length * COST.boardWritten);

  return caller.backend.database
    .write(ownerId, async (tx) => {
      if (!(await tx.collection.findUnique({ where: { id } }))) throw notFound('collection', id);
      const fork = await insertCollection(tx, {
        ownerId,
        name: givenName ?? original.name,
        numberIfTaken: givenName === undefined,
        description: original.description,
        visibility: 'PRIVATE',
        forkedFromId: id,
      });
      const copyIds: string[] = [];
      for (const ids of chunksOf(boardIds)) {
        const rows = await tx.board.findMany({ where: { id: { in: ids } } });
        const byId = new Map(rows.map((row) => [row.id, row]));
        const boards = ids.flatMap(
          (boardId) => ifVisibleMember(caller, original, byId.get(boardId)) ?? [],
        );
        copyIds.push(...(await copyBoards(tx, ownerId, boards)).map((copy) => copy.id));
      }
      await appendEntries(tx, fork.id, copyIds);
      await checkQuota(caller.backend, tx, ownerId);
      return fork;
    })
    .catch(refuseTakenName('a collection', givenName));
}

/** A copy shares its original's stored puzzle and results. */
async function copyBoards(
  tx: Transaction,
  ownerId: string,
  originals: readonly Board[],
  givenName?: string,
): Promise<BoardRow[]> {
  const names = givenName
    ? [givenName]
    : await freeBoardNames(
        tx,
        ownerId,
        originals.map((board) => board.name),
      );
  const copies = originals.map((board, index) => {
    const text = { name: names[index]!, description: board.description, tags: tagsOf(board) };
    return newBoardRow(
      { ownerId, ...text, visibility: 'PRIVATE', forkedFromId: board.id },
      summaryOf(board),
    );
  });
  await insertBoards(tx, copies);
  return copies;
}
