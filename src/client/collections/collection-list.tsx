import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { countOf } from '../../common/wording.js';
import { latest } from '../api/latest.js';
import { Thumbnail } from '../boards/thumbnail.js';
import {
  CollectionListDocument,
  type CollectionCardFragment,
  type CollectionFilter,
  type CollectionOrder,
} from '../generated/graphql.js';
import { useListAddress } from '../lists/address.js';
import { Pager } from '../lists/pager.js';
import { Empty, Pending } from '../ui/states.js';

const COLLECTIONS_PER_PAGE = 12;

interface CollectionListProps {
  readonly filter?: CollectionFilter;
  readonly orderBy?: CollectionOrder;
  /** The id of the section that it is in, under a heading of its own. */
  readonly section?: string;
  readonly whenEmpty: ReactNode;
}

export function CollectionList({
  filter,
  orderBy,
  section,
  whenEmpty,
}: CollectionListProps): ReactNode {
  const { page } = useListAddress(COLLECTIONS_PER_PAGE);
  const query = useQuery(CollectionListDocument, { variables: { filter, orderBy, ...page } });
  const collections = latest(query)?.collections;
  if (!collections) return <Pending query={query} />;
  if (collections.totalCount === 0) return <Empty>{whenEmpty}</Empty>;
  return (
    <>
      <ul className="tiles wide">
        {collections.nodes.map((collection) => (
          <CollectionCard
            key={collection.id}
            collection={collection}
            Heading={section ? 'h3' : 'h2'}
          />
        ))}
      </ul>
      <Pager pageInfo={collections.pageInfo} anchor={section} />
    </>
  );
}

function CollectionCard({
  collection,
  Heading,
}: {
  collection: CollectionCardFragment;
  Heading: 'h2' | 'h3';
}): ReactNode {
  const { id, name, description, owner, visibility, boards } = collection;
  return (
    <li className="card tile">
      <div className="previews">
        {boards.nodes.map((board) => (
          <Thumbnail key={board.id} board={board} />
        ))}
      </div>
      <Heading>
        <Link to={`/c/${id}`} dir="auto">
          {name}
        </Link>
      </Heading>
      {description && (
        <p className="summary" dir="auto">
          {description}
        </p>
      )}
      <p className="quiet verdict">
        <span>
          {countOf(boards.totalCount, 'board')} · By <bdi>{owner.name}</bdi> ·{' '}
          {visibility === 'PUBLIC' ? 'Public' : 'Private'}
        </span>
      </p>
    </li>
  );
}
