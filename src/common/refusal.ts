import { countOf, withCommas } from './wording.js';

export type RefusalCode =
  | 'BAD_USER_INPUT'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE';

export type InputPath = readonly (string | number)[];

/** One fault in the input, and the field that holds it. */
export interface Problem {
  readonly path: InputPath;
  readonly message: string;
}

export const MAX_PROBLEMS = 20;

/** A request that cannot be met. Its message is for the user; any other error is a bug. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly problems: readonly Problem[] = [],
  ) {
    super(message);
  }
}

export function badInput(path: InputPath, message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message, [{ path, message }]);
}

export function limitExceeded(message: string): Refusal {
  return new Refusal('LIMIT_EXCEEDED', message);
}

/** `what` reads as the subject of a sentence: "The number of dice". */
export function checkLimit(what: string, found: number, limit: number): void {
  if (found > limit) {
    throw limitExceeded(`${what} is ${withCommas(found)}; the limit is ${withCommas(limit)}.`);
  }
}

/** Refuses the input if it has any problem. The first one becomes the message. */
export function refuseProblems(problems: readonly Problem[]): void {
  const [first, ...others] = problems.slice(0, MAX_PROBLEMS);
  if (!first) return;
  const atLeast = problems.length >= MAX_PROBLEMS ? 'at least ' : '';
  const more =
    others.length > 0 ? ` (and ${atLeast}${countOf(others.length, 'more problem')})` : '';
  throw new Refusal('BAD_USER_INPUT', first.message + more, [first, ...others]);
}

/** A `catch` handler that places an error's problems below `prefix` in a larger input. */
export function rethrowAt(
  prefix: InputPath | ((problem: Problem) => InputPath),
): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Refusal) || error.problems.length === 0) throw error;
    const problems = error.problems.map((problem) => ({
      ...problem,
      path: [...(typeof prefix === 'function' ? prefix(problem) : prefix), ...problem.path],
    }));
    throw new Refusal(error.code, error.message, problems);
  };
}

/** For work that there is a way to do without. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
