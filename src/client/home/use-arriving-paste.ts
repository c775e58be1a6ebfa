import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router';
import { EXAMPLE_NAMES, EXAMPLES } from '../../common/examples.js';

/** Calls `onArrival` once with the fields that were posted to `/`, or those of `?example=`. */
export function useArrivingPaste(onArrival: (fields: URLSearchParams) => void): void {
  const example = new URLSearchParams(useLocation().search).get('example')?.toUpperCase();
  const arrive = useEffectEvent(onArrival);

  useEffect(() => {
    // The server hands what was posted to the app in this hidden form.
    const posted = document.querySelector<HTMLFormElement>('form#posted');
    const name = EXAMPLE_NAMES.find((candidate) => candidate === example);
    posted?.remove();
    if (name) arrive(new URLSearchParams(EXAMPLES[name].form));
    else if (posted) arrive(new URLSearchParams([...new FormData(posted)] as string[][]));
  }, [example]);
}
