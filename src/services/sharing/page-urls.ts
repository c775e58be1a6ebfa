import type { Board, Collection } from '../../store/model.js';

export function shareLinkPath(token: string): string {
  return `/s/${token}`;
}

/** The page of a board or a collection, under the link through which it was reached. */
export function pagePath(thing: Board | Collection): string {
  const own = `${thing.kind === 'board' ? '/b' : '/c'}/${thing.id}`;
  if (!thing.link) return own;
  return shareLinkPath(thing.link.token) + (thing.link.targetId === thing.id ? '' : own);
}
