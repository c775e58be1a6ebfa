import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { GraphQLError, OperationTypeNode, type FormattedExecutionResult } from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import type { FailureLog } from '../../services/failure.js';
import type { Watch, Watcher } from '../../services/live/watcher.js';
import type { Context } from '../context.js';
import { CompiledQueries } from '../execution/compiled-queries.js';
import { errorPresenter } from '../execution/errors.js';
import { runOperation } from '../execution/run-operation.js';
import { schema } from '../schema.js';
import { readOperation } from './read-operation.js';
import type { LiveContext } from './resolver.js';

export interface Subscriber {
  readonly watcher: Watcher;
  readonly log: FailureLog;
  /** Called for each run, since who the client is and what it may spend can change. */
  readonly newContext: () => Promise<Context>;
  /** Aborts when the client wants no more. */
  readonly signal: AbortSignal;
}

const PASSING_FAULTS: unknown[] = ['RATE_LIMITED', 'UNAVAILABLE'];
const RETRY_MS = 2_000;
const compiledQueries = new CompiledQueries(schema);

/**
 * Runs an operation as a query is run, and a subscription again after each change. A reply that is the
 * same as the last is not sent, so that a change which the client cannot see is no news to it.
 */
export async function* replies(
  payload: SubscribePayload,
  subscriber: Subscriber,
): AsyncGenerator<FormattedExecutionResult> {
  const { watcher, signal } = subscriber;
  let lastSent: string | undefined;
  while (!signal.aborted) {
    const dependencies = watcher.newDependencies();
    const { reply, isLast } = await run(payload, subscriber, dependencies.watch);
    const mayPass = reply.errors?.some((error) => PASSING_FAULTS.includes(error.extensions?.code));
    if (lastSent !== undefined && mayPass) {
      await sleep(RETRY_MS, undefined, { ref: false });
      continue;
    }
    const digest = createHash('sha256').update(JSON.stringify(reply)).digest('base64');
    if (digest !== lastSent) yield reply;
    if (isLast) return;
    lastSent = digest;
    await dependencies.changed(signal);
  }
}

async function run(
  payload: SubscribePayload,
  { newContext, log }: Subscriber,
  watch: Watch,
): Promise<{ reply: FormattedExecutionResult; isLast: boolean }> {
  try {
    const context: LiveContext = Object.assign(await newContext(), { watch });
    const request = context.scheduler.inline(() => readOperation(payload));
    const { reply } = await runOperation(request, context, compiledQueries);
    const isLive = request.operation.operation === OperationTypeNode.SUBSCRIPTION;
    return { reply, isLast: !isLive || Object.values(reply.data ?? {})[0] == null };
  } catch (error) {
    return { reply: refusalOf(error, log), isLast: true };
  }
}

export function refusalOf(error: unknown, log: FailureLog): FormattedExecutionResult {
  const originalError = error as Error;
  const located =
    error instanceof GraphQLError
      ? error
      : new GraphQLError(originalError.message, { originalError });
  return { errors: [errorPresenter(log)(located)] };
}
