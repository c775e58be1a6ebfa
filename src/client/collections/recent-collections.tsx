import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CollectionList } from './collection-list.js';

/** The home page's part: the newest collections that the visitor may see. */
export function RecentCollections(): ReactNode {
  return (
    <section id="collections">
      <h2>Collections</h2>
      <CollectionList
        section="collections"
        whenEmpty={
          <p>
            There are none to show yet. <Link to="/collections">Make the first</Link>.
          </p>
        }
      />
    </section>
  );
}
