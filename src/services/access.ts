// Every decision about who may see or change what. Each rule that a list needs stands twice, side
// by side: as a test of a loaded row, and as SQL.
import { sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { BoardRow, CollectionRow, ShareLinkRow, Visibility } from '../store/database.js';
import { Refusal } from '../common/refusal.js';
import type { Caller } from './caller.js';

interface Owned {
  readonly ownerId: string;
}

interface Publishable extends Owned {
  readonly visibility: Visibility;
}

/**
 * The share link through which a thing was reached. It rides on the thing and not on the caller, so
 * that it opens nothing elsewhere in the same operation.
 */
interface OpenedLink {
  readonly token: string;
  readonly targetId: string;
}

/** Rows are shared between requests, so a link goes on a copy. */
export type Board = Readonly<BoardRow> & { readonly link?: OpenedLink };
export type Collection = Readonly<CollectionRow> & { readonly link?: OpenedLink };

export function owns({ viewerId }: Caller, thing: Owned): boolean {
  return thing.ownerId === viewerId;
}

/** A private thing is null to others, just as a missing one is. */
export function ifVisible<Thing extends Publishable>(
  caller: Caller,
  thing?: Thing | null,
): Thing | null {
  return thing && (thing.visibility === 'PUBLIC' || owns(caller, thing)) ? thing : null;
}

export interface Narrowing {
  readonly ownerId?: string | null;
  readonly visibility?: Visibility | null;
}

/**
 * `ifVisible` as conditions on the row `item`, any one of which shows it. They are kept apart so
 * that each can use its own index, and one that `narrowing` makes needless is left out.
 */
export function visibleAudiences({ viewerId }: Caller, { ownerId, visibility }: Narrowing): Sql[] {
  const everyone = sql`item."visibility" = 'PUBLIC'`;
  if (viewerId === null) return visibility === 'PRIVATE' ? [sql`FALSE`] : [everyone];
  const own = sql`item."ownerId" = ${viewerId}`;
  if (ownerId === viewerId || visibility === 'PRIVATE') return [own];
  return ownerId != null || visibility === 'PUBLIC' ? [everyone] : [own, everyone];
}

const showsOwnersPrivateBoards = (caller: Caller, collection: Collection): boolean =>
  collection.link !== undefined || owns(caller, collection);

/** A board of a collection, as that collection shows it. A third person's private one never shows. */
export function ifVisibleMember(
  caller: Caller,
  collection: Collection,
  board?: BoardRow | null,
): Board | null {
  if (!board) return null;
  const shown =
    board.visibility === 'PUBLIC' ||
    (board.ownerId === collection.ownerId && showsOwnersPrivateBoards(caller, collection));
  if (!shown) return null;
  return collection.link ? { ...board, link: collection.link } : board;
}

/** `ifVisibleMember` as a condition on the row `item`. */
export function visibleMembers(caller: Caller, collection: Collection): Sql {
  return showsOwnersPrivateBoards(caller, collection)
    ? sql`(item."visibility" = 'PUBLIC' OR item."ownerId" = ${collection.ownerId})`
    : sql`item."visibility" = 'PUBLIC'`;
}

export function isLive(link: ShareLinkRow): boolean {
  return link.expiresAt === null || link.expiresAt.getTime() > Date.now();
}

export function requireViewer({ viewerId }: Caller): string {
  if (viewerId !== null) return viewerId;
  throw new Refusal(
    'UNAUTHENTICATED',
    'This needs an account; send "Authorization: Bearer TOKEN".',
  );
}

export function notFound(noun: string, id: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no ${noun} with the id "${id.slice(0, 100)}".`);
}

export function requireVisible<Thing extends Publishable>(
  caller: Caller,
  noun: string,
  id: string,
  thing?: Thing | null,
): Thing {
  const visible = ifVisible(caller, thing);
  if (!visible) throw notFound(noun, id);
  return visible;
}

/** Only the owner changes anything. */
export function requireOwned<Thing extends Publishable>(
  caller: Caller,
  noun: string,
  id: string,
  thing?: Thing | null,
): Thing {
  requireViewer(caller);
  const visible = requireVisible(caller, noun, id, thing);
  if (owns(caller, visible)) return visible;
  throw new Refusal(
    'FORBIDDEN',
    `Only its owner can change the ${noun} "${id}"; fork it to get your own.`,
  );
}
