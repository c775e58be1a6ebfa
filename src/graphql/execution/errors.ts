import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { explainFailure, type Failure, type FailureLog } from '../../services/failure.js';
import { badInput, type InputPath } from '../../common/refusal.js';

/** graphql-js quotes a bad value whole, and it may be megabytes long. */
const MAX_MESSAGE_LENGTH = 1_000;

export function formatFailure({ code, message, problems }: Failure): GraphQLFormattedError {
  return { message, extensions: code === 'BAD_USER_INPUT' ? { code, problems } : { code } };
}

/** An error as the client gets it, whichever executor raised it. */
export function presentError(error: GraphQLError, log: FailureLog): GraphQLFormattedError {
  const { locations, path, originalError } = error;
  const { code } = error.extensions ?? {};
  const message = shortened(error.message);

  // graphql-js gives no code to a null in a required argument, or to an operation that cannot start.
  const fromGraphql =
    code === undefined && (!originalError || originalError instanceof GraphQLError);
  const isClientsFault = fromGraphql && (path === undefined || message.startsWith('Argument "'));
  if (code === 'BAD_USER_INPUT' || isClientsFault) {
    return {
      ...formatFailure(explainFailure(badInput(pathIn(error.message), message), log)),
      locations,
      path,
    };
  }
  // Apollo's own verdicts on a request: syntax, validation, persisted queries.
  if (typeof code === 'string' && path === undefined) {
    log.record(code);
    return { message, locations, extensions: { code } };
  }
  return { ...formatFailure(explainFailure(originalError ?? error, log)), locations, path };
}

function shortened(message: string): string {
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  const half = MAX_MESSAGE_LENGTH / 2;
  return `${message.slice(0, half)} … ${message.slice(-half)}`.toWellFormed();
}

/** graphql-js tells where a variable is wrong only in words: `at "input.grid[0][2]"`. */
function pathIn(message: string): InputPath {
  const where =
    / at "([\w.[\]]+)";/.exec(message.slice(-MAX_MESSAGE_LENGTH)) ??
    /^\w+ "\$?(\w+)"/.exec(message);
  const steps = where?.[1]?.match(/\w+/g) ?? [];
  return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}
