import { useSearchParams } from 'react-router';
import { client } from '../api/client.js';
import { SignInDocument, type SignInInput } from '../generated/graphql.js';

export async function signIn(input: SignInInput): Promise<void> {
  await client.mutate({ mutation: SignInDocument, variables: { input } });
  // All that is cached was seen through someone else's eyes.
  await client.resetStore();
}

/** Where to go after signing in. Never another site, whatever the address says. */
export function useNextPath(fallback = '/boards'): string {
  const [parameters] = useSearchParams();
  const next = parameters.get('next') ?? '';
  return /^\/(?![/\\]|sign-)\S*$/.test(next) ? next : fallback;
}
