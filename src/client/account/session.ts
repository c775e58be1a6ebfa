import { useQuery } from '@apollo/client/react';
import { useLocation } from 'react-router';
import { SessionDocument, type SessionQuery } from '../generated/graphql.js';

export type Viewer = NonNullable<SessionQuery['viewer']>;

/** Who is signed in: null for nobody, and undefined until that is known. */
export function useViewer(): Viewer | null | undefined {
  return useQuery(SessionDocument, { fetchPolicy: 'cache-first' }).data?.viewer;
}

/** The address at which to sign in and then come back here. */
export function useSignInPath(): string {
  const { pathname, search, hash } = useLocation();
  if (pathname.startsWith('/sign-')) return `/sign-in${search}`;
  return `/sign-in?${new URLSearchParams({ next: pathname + search + hash })}`;
}
