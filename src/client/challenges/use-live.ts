// A challenge is read by HTTP and then followed on the socket. Without the socket it is only less fresh.
import { useCallback, useEffect, useRef, useState } from 'react';

interface Live<Thing> {
  /** Undefined until the first answer, and null when there is no such thing. */
  readonly thing: Thing | null | undefined;
  readonly error?: unknown;
  readonly refetch: () => Promise<void>;
  /** The options for its subscription, which begins once there is a thing to follow. */
  readonly follow: {
    readonly skip: boolean;
    readonly fetchPolicy: 'no-cache';
    readonly ignoreResults: true;
    readonly onData: (message: { data: { data?: { challengeChanged: Thing | null } } }) => void;
  };
}

/** A thing that `fetch` reads, and a subscription keeps fresh. `fetch` must be memoised. */
export function useLive<Thing>(fetch: () => Promise<Thing | null>): Live<Thing> {
  const [state, setState] = useState<Pick<Live<Thing>, 'thing' | 'error'>>({ thing: undefined });
  // An answer is dropped when something newer has come, or been asked for, meanwhile.
  const newest = useRef(0);

  const refetch = useCallback(async () => {
    const own = ++newest.current;
    const outcome = await fetch().then(
      (thing) => ({ thing, error: undefined }),
      (error: unknown) => ({ error }),
    );
    if (own === newest.current) setState((before) => ({ ...before, ...outcome }));
    if (outcome.error) throw outcome.error as Error;
  }, [fetch]);
  // A failure is in the state too.
  const refresh = useCallback(() => void refetch().catch(() => undefined), [refetch]);
  useEffect(refresh, [refresh]);

  const follow: Live<Thing>['follow'] = {
    skip: !state.thing,
    fetchPolicy: 'no-cache',
    ignoreResults: true,
    onData({ data }) {
      const thing = data.data?.challengeChanged;
      // Null may mean no more than a new code, so it asks.
      if (!thing) return refresh();
      newest.current++;
      setState({ thing });
    },
  };
  return { ...state, refetch, follow };
}
