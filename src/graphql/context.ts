import type { Caller } from '../services/caller.js';
import type { FailureLog } from '../services/failure.js';

export interface Context extends Caller {
  readonly log: FailureLog;
  /** The origin at which this server's pages open. */
  readonly siteUrl: () => string;
  /** Whether a page would open as the viewer: under `AUTH=local`, or in a session. */
  readonly browserIsViewer: boolean;
}
