// Every decision about who may see or change what. Anyone sees public things, so a rule for reading
// only has to say whose private things show too. Look-ups and lists both go by that.
import { Refusal } from '../common/refusal.js';
import type { Board, Collection, Owned, ShareLink } from '../store/model.js';
import { deleteShareLink } from '../store/secrets.js';
import type { Caller } from './caller.js';

type Viewer = Pick<Caller, 'viewerId'>;

export function owns({ viewerId }: Viewer, { ownerId }: { readonly ownerId: string }): boolean {
  return ownerId === viewerId;
}

/** A viewer sees their own. */
export function privateOf({ viewerId }: Viewer): string | null {
  return viewerId;
}

/** A collection shows its owner's, to the owner and through a link. A third person's never shows. */
export function privateMembersOf(viewer: Viewer, collection: Collection): string | null {
  return collection.link || owns(viewer, collection) ? collection.ownerId : null;
}

function shows(thing: Owned, privateOwnerId: string | null): boolean {
  return thing.visibility === 'PUBLIC' || thing.ownerId === privateOwnerId;
}

/** A private thing is null to others, just as a missing one is. */
export function ifVisible<Thing extends Owned>(viewer: Viewer, thing?: Thing | null): Thing | null {
  return thing && shows(thing, privateOf(viewer)) ? thing : null;
}

/** A board of a collection, as that collection shows it. */
export function ifVisibleMember(
  viewer: Viewer,
  collection: Collection,
  board?: Board,
): Board | null {
  if (!board || !shows(board, privateMembersOf(viewer, collection))) return null;
  return collection.link ? { ...board, link: collection.link } : board;
}

/** Narrows the visible collections that hold a board to those that show it. */
export function holdersShown(viewer: Viewer, board: Board): { readonly ownerId?: string } {
  if (board.visibility === 'PUBLIC') return {};
  // No account has the empty id.
  return { ownerId: owns(viewer, board) ? board.ownerId : '' };
}

/** A link shows what it is to, to anyone who has its token, until it expires. */
export function throughLink<Thing extends Owned>(
  { expiresAt }: ShareLink,
  token: string,
  target?: Thing,
): Thing | null {
  const isLive = expiresAt === null || expiresAt.getTime() > Date.now();
  return target && isLive ? { ...target, link: { token, targetId: target.id } } : null;
}

/** Whether its page opens for a browser that is `viewer`. */
export function opensFor(viewer: Viewer, thing: Owned): boolean {
  return thing.link !== undefined || ifVisible(viewer, thing) !== null;
}

/** Names are each account's own, so a viewer finds only their own things by name. */
export async function ownIdByName(
  caller: Caller,
  kind: 'board' | 'collection',
  name: string,
): Promise<string> {
  const { viewerId, backend } = caller;
  return (viewerId && (await backend.load.idByName(kind, viewerId, name))) ?? '';
}

/** Only its owner ends a link. To anyone else it does not exist. */
export async function revokeShareLink(caller: Caller, id: string): Promise<void> {
  const ownerId = requireViewer(caller);
  if (await deleteShareLink(caller.backend.database, ownerId, id)) return;
  throw notFound('share link', id);
}

export function requireViewer({ viewerId }: Viewer): string {
  if (viewerId !== null) return viewerId;
  throw new Refusal(
    'UNAUTHENTICATED',
    'This needs an account; sign in, or send "Authorization: Bearer TOKEN".',
  );
}

export function notFound(noun: string, id: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no ${noun} with the id "${id.slice(0, 100)}".`);
}

export function requireVisible<Thing extends Owned>(
  viewer: Viewer,
  noun: string,
  id: string,
  thing?: Thing | null,
): Thing {
  const visible = ifVisible(viewer, thing);
  if (!visible) throw notFound(noun, id);
  return visible;
}

/** Only the owner changes anything. */
export function requireOwned<Thing extends Owned>(
  viewer: Viewer,
  noun: string,
  id: string,
  thing?: Thing | null,
): Thing {
  requireViewer(viewer);
  const visible = requireVisible(viewer, noun, id, thing);
  if (owns(viewer, visible)) return visible;
  throw new Refusal(
    'FORBIDDEN',
    `Only its owner can change the ${noun} "${id}"; fork it to get your own.`,
  );
}
