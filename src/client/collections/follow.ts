import { useSubscription } from '@apollo/client/react';
import { UNCACHED, refreshScreen } from '../api/client.js';
import {
  CollectionChangedDocument,
  type CollectionVersionsFragment,
} from '../generated/graphql.js';
import { useListAddress } from '../lists/address.js';

/**
 * Keeps a collection's page true while it is changed elsewhere. The socket only says when to ask
 * again, so the page works just the same behind a proxy that lets no socket through.
 */
export function useFollowedCollection(shown: CollectionVersionsFragment, token?: string): void {
  const { page } = useListAddress();
  useSubscription(CollectionChangedDocument, {
    variables: { id: shown.id, token, ...page },
    ...UNCACHED,
    ignoreResults: true,
    onData({ data: { data } }) {
      const current = data?.collectionChanged;
      if (!current || versionsOf(current) !== versionsOf(shown)) void refreshScreen();
    },
  });
}

function versionsOf({ version, boards }: CollectionVersionsFragment): string {
  return String([
    version,
    boards.totalCount,
    boards.nodes.map((board) => [board.id, board.version]),
  ]);
}
