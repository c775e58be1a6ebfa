import { chunksOf } from '../../store/batching.js';
import type { CollectionRow, Transaction, Visibility } from '../../store/database.js';
import { ifVisible, requireOwned, requireViewer, type Collection } from '../access.js';
import { distinctBoardIds } from '../boards/bulk.js';
import type { Caller } from '../caller.js';
import { checkFields, ifGiven, notNull, staleVersion } from '../check-fields.js';
import { freeNames, refuseTakenName } from '../free-names.js';
import { isId, newId } from '../ids.js';
import { checkQuota } from '../quota.js';
import { checkDescription, checkName, foldQuery, foldText } from '../text.js';
import { appendVisibleBoards } from './entries.js';

export async function findCollection(caller: Caller, id: string): Promise<Collection | null> {
  return isId('collection', id)
    ? ifVisible(caller, await caller.backend.load.collection(id))
    : null;
}

/** Among the viewer's own collections. */
export async function findCollectionByName(
  { backend, viewerId }: Caller,
  name: string,
): Promise<Collection | null> {
  const nameKey = foldQuery(name.trim());
  if (viewerId === null || nameKey === undefined) return null;
  return backend.database.prisma.collection.findUnique({
    where: { ownerId_nameKey: { ownerId: viewerId, nameKey } },
  });
}

export interface CreateCollectionRequest {
  readonly name: string;
  readonly description?: string | null;
  readonly visibility?: Visibility | null;
  readonly boardIds?: readonly string[] | null;
}

export async function createCollection(
  caller: Caller,
  request: CreateCollectionRequest,
): Promise<Collection> {
  const ownerId = requireViewer(caller);
  const text = await checkFields({
    name: () => checkName(request.name),
    description: () => checkDescription(request.description ?? null),
  });
  const boardIds = distinctBoardIds(caller, request.boardIds ?? []);
  return caller.backend.database
    .write(ownerId, async (tx) => {
      const collection = await insertCollection(tx, {
        ownerId,
        ...text,
        visibility: request.visibility ?? 'PRIVATE',
      });
      await appendVisibleBoards(caller, tx, collection.id, boardIds);
      await checkQuota(caller.backend, tx, ownerId);
      return collection;
    })
    .catch(refuseTakenName('a collection', text.name));
}

interface NewCollection extends Pick<
  CollectionRow,
  'ownerId' | 'name' | 'description' | 'visibility'
> {
  readonly forkedFromId?: string;
  /** For a name that came from a file or a fork. */
  readonly numberIfTaken?: boolean;
}

export async function insertCollection(
  tx: Transaction,
  { numberIfTaken, ...details }: NewCollection,
): Promise<CollectionRow> {
  const { ownerId } = details;
  const [name = details.name] = await freeNames(numberIfTaken ? [details.name] : [], (keys) =>
    tx.collection.findMany({
      where: { ownerId, nameKey: { in: keys } },
      select: { nameKey: true },
    }),
  );
  return tx.collection.create({
    data: { id: newId('collection'), ...details, name, nameKey: foldText(name) },
  });
}

export interface UpdateCollectionRequest {
  readonly id: string;
  readonly expectedVersion?: number | null;
  readonly name?: string | null;
  readonly description?: string | null;
  readonly visibility?: Visibility | null;
  readonly publishBoards?: boolean | null;
}

export async function updateCollection(
  caller: Caller,
  request: UpdateCollectionRequest,
): Promise<Collection> {
  const { id, expectedVersion } = request;
  requireViewer(caller);
  const changes = await checkFields({
    name: () => ifGiven(request.name, checkName),
    description: () => checkDescription(request.description),
    visibility: () => notNull('visibility', request.visibility),
  });
  return editCollection(caller, id, async (tx, { ownerId, version }) => {
    const [updated] = await tx.collection.updateManyAndReturn({
      where: { id, version: expectedVersion ?? undefined },
      data: { ...changes, nameKey: ifGiven(changes.name, foldText), version: { increment: 1 } },
    });
    if (!updated) throw staleVersion('collection', expectedVersion!, version);
    if (request.publishBoards) await publishOwnBoards(tx, updated);
    if (changes.description) await checkQuota(caller.backend, tx, ownerId);
    return updated;
  }).catch(refuseTakenName('a collection', changes.name));
}

async function publishOwnBoards(tx: Transaction, { id, ownerId }: CollectionRow): Promise<void> {
  const entries = await tx.collectionEntry.findMany({
    where: { collectionId: id, board: { ownerId, visibility: 'PRIVATE' } },
    select: { boardId: true },
  });
  for (const ids of chunksOf(
    entries.map((entry) => entry.boardId),
    1_000,
  )) {
    const data = { visibility: 'PUBLIC' as const, version: { increment: 1 } };
    await tx.board.updateMany({ where: { id: { in: ids } }, data });
  }
}

export async function deleteCollection(
  caller: Caller,
  id: string,
  expectedVersion?: number | null,
): Promise<void> {
  await editCollection(caller, id, async (tx, { version }) => {
    const { count } = await tx.collection.deleteMany({
      where: { id, version: expectedVersion ?? undefined },
    });
    if (count === 0) throw staleVersion('collection', expectedVersion!, version);
  });
}

/** Runs `edit` in a transaction, on a collection that the viewer owns. */
export async function editCollection<T>(
  caller: Caller,
  id: string,
  edit: (tx: Transaction, collection: CollectionRow) => Promise<T>,
): Promise<T> {
  return caller.backend.database.write(requireViewer(caller), async (tx) => {
    const found = isId('collection', id) ? await tx.collection.findUnique({ where: { id } }) : null;
    return edit(tx, requireOwned(caller, 'collection', id, found));
  });
}
