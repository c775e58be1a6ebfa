import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';

export const client = new ApolloClient({
  // The session is a cookie, which the browser sends by itself.
  link: new HttpLink({ uri: '/graphql' }),
  cache: new InMemoryCache({
    possibleTypes: {
      Node: ['Board', 'Collection', 'User'],
      Playable: ['Board', 'Puzzle'],
      Shareable: ['Board', 'Collection'],
    },
  }),
  defaultOptions: {
    // A screen shows at once what it showed last time, and then what is true now.
    watchQuery: { fetchPolicy: 'cache-and-network' },
  },
});

/** Asks again for all that is on screen, after a change that may add to a list or take from it. */
export async function refreshScreen(): Promise<void> {
  // Each query shows its own failure, and the change itself has been made.
  await client.refetchQueries({ include: 'active' }).catch(() => undefined);
}
