import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { CollectionPageDocument } from '../generated/graphql.js';
import { useListAddress } from '../lists/address.js';
import { NotFound, Pending } from '../ui/states.js';
import { CollectionView } from './collection-view.js';

export function CollectionPage(): ReactNode {
  const id = useParams().id!;
  const { page } = useListAddress();
  const query = useQuery(CollectionPageDocument, {
    variables: { id, ...page },
    errorPolicy: 'all',
  });
  // Turning a page leaves the last one up meanwhile, and with it what is ticked.
  const previous =
    query.loading && query.previousData?.collection?.id === id ? query.previousData : undefined;
  const collection = (query.data ?? previous)?.collection;
  if (!collection) return query.data && !query.error ? <NotFound /> : <Pending query={query} />;
  return <CollectionView key={id} collection={collection} />;
}
