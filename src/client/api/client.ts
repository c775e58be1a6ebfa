import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { OperationTypeNode } from 'graphql';
import { createClient } from 'graphql-ws';

const MAX_RECONNECT_WAIT_MS = 30_000;

/** Open only while something is subscribed. It outlasts a lost connection or a server's restart. */
const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: (tries) =>
    new Promise((retry) => setTimeout(retry, Math.min(1_000 * 2 ** tries, MAX_RECONNECT_WAIT_MS))),
});

export const client = new ApolloClient({
  // The session is a cookie, which the browser sends by itself.
  link: ApolloLink.split(
    ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
    new GraphQLWsLink(socket),
    new HttpLink({ uri: '/graphql' }),
  ),
  cache: new InMemoryCache({
    possibleTypes: {
      Node: ['Board', 'Challenge', 'Collection', 'User'],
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
