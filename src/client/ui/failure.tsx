import type { ReactNode } from 'react';
import { explain } from '../api/errors.js';

/** Why something failed, beside the control that asked for it. Nothing when there is no error. */
export function Failure({ error }: { error: unknown }): ReactNode {
  if (!error) return null;
  return (
    <p className="notice alarm" role="alert">
      {explain(error)}
    </p>
  );
}
