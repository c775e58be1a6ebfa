import { Refusal, type Problem, type RefusalCode } from '../common/refusal.js';
import { isDatabaseAway } from '../store/drivers/faults.js';

export type ErrorCode = RefusalCode | 'INTERNAL_SERVER_ERROR';

/** All that a client may learn of an error. */
export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly problems: readonly Problem[];
}

/** Where a request's failures go: the operator's log and metrics. */
export interface FailureLog {
  readonly requestId: string;
  /** `cause` comes with a failure that is not the client's doing. */
  record(code: string, cause?: unknown): void;
}

/** A refusal speaks for itself. Anything else is logged, and the client gets the request's id. */
export function explainFailure(error: unknown, log: FailureLog): Failure {
  if (error instanceof Refusal) {
    log.record(error.code);
    return error;
  }
  const [code, what]: [ErrorCode, string] = isDatabaseAway(error)
    ? ['UNAVAILABLE', 'The database is locked, full or out of reach; try again shortly']
    : ['INTERNAL_SERVER_ERROR', 'Something went wrong on the server'];
  log.record(code, error);
  return { code, message: `${what} (request ${log.requestId}).`, problems: [] };
}

export const HTTP_STATUS: Record<ErrorCode, number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  UNAVAILABLE: 503,
};
