import type { Caller } from '../services/caller.js';
import type { FailureLog } from '../services/failure.js';

export interface Context extends Caller {
  readonly log: FailureLog;
  /** The origin at which this server's pages open. */
  readonly siteUrl: () => string;
  /** True where a browser is the owner without signing in, as under `AUTH=local`. */
  readonly browserIsViewer: boolean;
}
