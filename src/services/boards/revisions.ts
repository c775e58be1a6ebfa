import { Refusal } from '../../common/refusal.js';
import type { Board, Revision } from '../../store/model.js';
import { countRevisions, presentRevision, readRevisions } from '../../store/revisions.js';
import { owns } from '../access.js';
import type { Caller } from '../caller.js';
import type { Listing } from '../listing.js';
import { plainListing, type PageRequest } from '../plain-listing.js';
import { puzzleOf } from '../play/compute.js';
import { graded } from './grades.js';
import { changeBoard, type BoardAtVersion } from './update.js';

/** Newest first, the present version included. Anyone but the owner sees none. */
export function listRevisions(
  caller: Caller,
  board: Board,
  request: PageRequest,
): Listing<Revision> {
  const { database } = caller.backend;
  const isOwner = owns(caller, board);
  return plainListing(caller, request, {
    scope: `${board.id}:revisions`,
    keyType: 'number',
    cursorOf: ({ version }) => ({ key: version, id: board.id }),
    lengthOf: (revision) => revision.description?.length,
    count: async () =>
      isOwner ? 1 + (await countRevisions(database, board.id, board.version)) : 0,
    async read(limit, after) {
      if (!isOwner) return [];
      const below = Number(after?.key ?? Infinity);
      const present = below > board.version ? [presentRevision(board)] : [];
      if (board.version === 1) return present;
      return [
        ...present,
        ...(await readRevisions(database, board.id, Math.min(below, board.version), limit)),
      ];
    },
  });
}

export interface RevertRequest extends BoardAtVersion {
  readonly toVersion: number;
}

export function revertBoard(caller: Caller, request: RevertRequest): Promise<Board> {
  const { toVersion } = request;
  return changeBoard(caller, request, async (board) => {
    const [revision] =
      toVersion >= board.version
        ? [presentRevision(board)]
        : await readRevisions(caller.backend.database, board.id, toVersion + 1, 1);
    if (revision?.version !== toVersion) {
      throw new Refusal(
        'NOT_FOUND',
        `The board has no revision ${toVersion}; \`revisions\` lists those that are kept.`,
      );
    }
    const { name, description, tags } = revision;
    return {
      name,
      description,
      tags,
      layout: await graded(caller, await puzzleOf(caller, revision)),
    };
  });
}
