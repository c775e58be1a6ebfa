import type { Board, Collection } from '../access.js';
import { isBoard } from './share-links.js';

export function shareLinkPath(token: string): string {
  return `/s/${token}`;
}

/** The page of a board or a collection, under the link through which it was reached. */
export function pagePath(thing: Board | Collection): string {
  const own = `${isBoard(thing) ? '/b' : '/c'}/${thing.id}`;
  if (!thing.link) return own;
  return shareLinkPath(thing.link.token) + (thing.link.targetId === thing.id ? '' : own);
}
