import type { ShareLinkRow } from '../../store/database.js';
import { badInput, checkLimit } from '../../common/refusal.js';
import { isLive, notFound, owns, requireOwned, requireViewer } from '../access.js';
import type { Board, Collection } from '../access.js';
import type { Caller } from '../caller.js';
import { checkFields } from '../check-fields.js';
import { findMember } from '../collections/members.js';
import { isId, newId } from '../ids.js';
import { checkQuota } from '../quota.js';
import { hashSecret, newSecret } from '../secrets.js';
import { checkLabel } from '../text.js';

const MAX_LINKS_EACH = 1_000;

export interface ShareLinkRequest {
  /** A board or a collection. */
  readonly id: string;
  readonly label?: string | null;
  readonly expiresAt?: Date | null;
}

export async function createShareLink(
  caller: Caller,
  request: ShareLinkRequest,
): Promise<{ shareLink: ShareLinkRow; token: string }> {
  const ownerId = requireViewer(caller);
  const { label, expiresAt } = await checkFields({
    label: () => (request.label == null ? null : checkLabel(request.label)),
    expiresAt: () => (request.expiresAt == null ? null : checkExpiry(request.expiresAt)),
  });
  const { id } = request;
  const { token, secretHash } = newSecret('shareLink');

  const shareLink = await caller.backend.database.write(ownerId, async (tx) => {
    const board = isId('board', id) ? await tx.board.findUnique({ where: { id } }) : null;
    const collection = isId('collection', id)
      ? await tx.collection.findUnique({ where: { id } })
      : null;
    requireOwned(caller, 'board or collection', id, board ?? collection);
    const target = board ? { boardId: id } : { collectionId: id };
    const links = await tx.shareLink.count({ where: target });
    checkLimit('The number of links to one board or collection', links + 1, MAX_LINKS_EACH);
    const data = { id: newId('shareLink'), ownerId, ...target, label, expiresAt, secretHash };
    const created = await tx.shareLink.create({ data });
    await checkQuota(caller.backend, tx, ownerId);
    return created;
  });
  return { shareLink, token };
}

function checkExpiry(expiresAt: Date): Date {
  if (expiresAt.getTime() > Date.now() && expiresAt.getUTCFullYear() <= 9_999) return expiresAt;
  const message = `expiresAt is ${expiresAt.toISOString()}; it must be in the future, before the year 10000.`;
  throw badInput(['expiresAt'], message);
}

export async function revokeShareLink(caller: Caller, id: string): Promise<void> {
  const where = { id, ownerId: requireViewer(caller) };
  const { shareLink } = caller.backend.database.prisma;
  const revoked = isId('shareLink', id) && (await shareLink.deleteMany({ where })).count > 0;
  if (!revoked) throw notFound('share link', id);
}

/** Oldest first, expired ones included. */
export async function shareLinksOf(
  caller: Caller,
  thing: Board | Collection,
): Promise<ShareLinkRow[]> {
  return owns(caller, thing) ? caller.backend.load.shareLinksOf(thing.id) : [];
}

/** What a token opens; null when it is unknown, expired or revoked. */
export async function openShareLink(
  caller: Caller,
  token: string,
): Promise<Board | Collection | null> {
  const { load } = caller.backend;
  const link = await load.shareLinkByHash(hashSecret(token));
  if (!link || !isLive(link)) return null;
  const target = await (link.boardId
    ? load.board(link.boardId)
    : load.collection(link.collectionId!));
  return target ? { ...target, link: { token, targetId: target.id } } : null;
}

export function isBoard(thing: Board | Collection): thing is Board {
  return 'hash' in thing;
}

/** The board, if the link is to it or to a collection that shows it. */
export async function findBoardUnderLink(
  caller: Caller,
  token: string,
  id: string,
): Promise<Board | null> {
  const target = await openShareLink(caller, token);
  if (!target) return null;
  if (isBoard(target)) return target.id === id ? target : null;
  return findMember(caller, target, id);
}
