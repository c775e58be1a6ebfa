import type { ReactNode } from 'react';
import { DeadEnd } from '../ui/states.js';

/** For a screen that threw, or whose code could not be fetched. */
export function Crashed(): ReactNode {
  return (
    <DeadEnd title="This page could not be shown">
      <p>Check your connection and load it again. What you have saved is safe.</p>
      <button className="button primary" onClick={() => location.reload()}>
        Load it again
      </button>
    </DeadEnd>
  );
}
