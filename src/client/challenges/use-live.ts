// A challenge is read by HTTP and then followed on the socket. Without the socket it is only less fresh.
import type { TypedDocumentNode } from '@apollo/client';
import { useSubscription } from '@apollo/client/react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { UNCACHED } from '../api/client.js';

interface Live<Challenge> {
  /** Undefined until the first answer, and null when there is no such challenge. */
  readonly challenge?: Challenge | null;
  readonly error?: unknown;
  readonly refetch: () => Promise<void>;
}

/** `fetch` must be memoised. `changes` is given the code of what it found, beside `variables`. */
export function useLiveChallenge<Challenge extends { code: string }>(
  fetch: () => Promise<Challenge | null>,
  changes: TypedDocumentNode<{ challengeChanged: Challenge | null }, { code: string }>,
  variables: { after?: string; playerToken?: string },
): Live<Challenge> {
  const [state, setState] = useState<Omit<Live<Challenge>, 'refetch'>>({});
  // An answer is dropped when something newer has come, or been asked for, meanwhile.
  const newest = useRef(0);

  const refetch = useCallback(async () => {
    const own = ++newest.current;
    try {
      const challenge = await fetch();
      if (own === newest.current) setState({ challenge });
    } catch (error) {
      if (own === newest.current) setState((before) => ({ ...before, error }));
      throw error;
    }
  }, [fetch]);
  // A failure is in the state too.
  const refresh = useCallback(() => void refetch().catch(() => undefined), [refetch]);
  useEffect(refresh, [refresh]);

  useSubscription(changes, {
    ...UNCACHED,
    variables: { ...variables, code: state.challenge?.code ?? '' },
    skip: !state.challenge,
    ignoreResults: true,
    onData({ data }) {
      const challenge = data.data?.challengeChanged;
      // Null may mean no more than a new code, so it asks.
      if (!challenge) return refresh();
      newest.current++;
      setState({ challenge });
    },
  });
  return { ...state, refetch };
}
