import { createContext, Script } from 'node:vm';
import { lazy } from '../common/lazy.js';
import { badInput, limitExceeded } from '../common/refusal.js';
import { withCommas } from '../common/wording.js';
import { readEnvironment, TIME_BUDGET_MS, wholeNumberIn } from '../config/environment.js';

/** Runs one computation. One that is stopped leaves its state half changed, for `discard` to drop. */
type Timed = <T>(work: () => T, discard?: () => void) => T;

/** Holds each computation to `TIME_BUDGET_MS`, by a script's timeout, which needs no worker. */
export const timeBudget = lazy((): Timed => {
  const budgetMs = readBudget();
  const [context, script] = [createContext(), new Script('work()')];
  return <T>(work: () => T, discard?: () => void): T => {
    try {
      context.work = work;
      return script.runInContext(context, { timeout: budgetMs, displayErrors: false }) as T;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      discard?.();
      throw limitExceeded(
        `The computation ran past the time budget of ${withCommas(budgetMs)} ms; set TIME_BUDGET_MS to allow more.`,
      );
    }
  };
});

function readBudget(): number {
  const { min, max } = TIME_BUDGET_MS;
  const text = settingText()?.trim();
  if (!text) return TIME_BUDGET_MS.default;
  const budgetMs = wholeNumberIn(text, min, max);
  if (budgetMs !== undefined) return budgetMs;
  throw badInput(
    ['TIME_BUDGET_MS'],
    `TIME_BUDGET_MS is ${JSON.stringify(text)}; it must be a whole number from ${min} to ${max}.`,
  );
}

function settingText(): string | undefined {
  try {
    return readEnvironment().TIME_BUDGET_MS;
  } catch {
    // A server's .env may be closed to others, who can still solve a board in its folder.
    return process.env.TIME_BUDGET_MS;
  }
}
