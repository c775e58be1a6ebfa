import { useQuery } from '@apollo/client/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { UNCACHED } from '../api/client.js';
import { CollectionView } from '../collections/collection-view.js';
import { SharedPageDocument } from '../generated/graphql.js';
import { useListAddress } from '../lists/address.js';
import { Loading, NotFound, Pending } from '../ui/states.js';

const SharedBoardPage = lazy(async () => ({
  default: (await import('../board/board-page.js')).SharedBoardPage,
}));

/** Whatever a share link opens: a board or a collection. */
export function SharedPage(): ReactNode {
  const token = useParams().token!;
  const { page } = useListAddress();
  // Not cached: a link shows boards that the same collection, opened without it, does not.
  const query = useQuery(SharedPageDocument, {
    variables: { token, ...page },
    ...UNCACHED,
    errorPolicy: 'all',
  });
  const shared = query.data?.shared;
  if (!shared) return query.data && !query.error ? <NotFound /> : <Pending query={query} />;
  if (shared.__typename === 'Collection')
    return <CollectionView collection={shared} token={token} />;
  return (
    <Suspense fallback={<Loading />}>
      <SharedBoardPage token={token} />
    </Suspense>
  );
}
