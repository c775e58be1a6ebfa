// The server makes ids, so an example cannot hold one. It declares a variable such as
// `$exampleBoard`, and its tab also holds the operation that makes the board, with the id under the
// alias `exampleBoard`. That operation runs first. Nothing runs that is not written in the tab.
import type { Transport, TransportRequest, TransportResponse } from '@graphiql/toolkit';
import {
  getOperationAST,
  Kind,
  parse,
  visit,
  type DocumentNode,
  type ExecutionResult,
  type OperationDefinitionNode,
} from 'graphql';

type Send = Transport['send'];

const MADE_FIRST = ['exampleBoard', 'exampleToken'];

/**
 * Sends an operation, first filling each example variable that it declares and that has no value.
 * `waiting` are the variables for which it runs.
 */
export async function* sendWithExamples(
  send: Send,
  request: TransportRequest,
  waiting: readonly string[] = [],
): AsyncGenerator<TransportResponse> {
  const document = parsed(request.query);
  const operation = document && getOperationAST(document, request.operationName);
  const variables = { ...request.variables };
  const ranFirst: Record<string, ExecutionResult> = {};
  for (const { variable } of operation?.variableDefinitions ?? []) {
    const name = variable.name.value;
    if (name in variables || waiting.includes(name)) continue;
    if (name === 'exampleName') variables[name] = `Example ${new Date().toISOString()}`;
    const maker = MADE_FIRST.includes(name) && makerOf(document!, name);
    if (!maker) continue;
    const step = { ...request, operationName: maker };
    for await (const made of sendWithExamples(send, step, [...waiting, name])) {
      if (!made.ok) {
        yield made;
        return;
      }
      ranFirst[maker] = made.body as ExecutionResult;
      variables[name] = valueUnder(name, ranFirst[maker].data);
    }
  }

  for await (const response of responsesTo(send, { ...request, variables })) {
    const body = response.body as ExecutionResult;
    const extensions = { ...body.extensions, ranFirst };
    yield Object.keys(ranFirst).length > 0
      ? { ...response, body: { ...body, extensions } }
      : response;
  }
}

/** One response, or a subscription's until it is stopped. */
async function* responsesTo(
  send: Send,
  request: TransportRequest,
): AsyncGenerator<TransportResponse> {
  const sent = send(request);
  if (sent instanceof Promise) {
    yield await sent;
    return;
  }
  const events = sent[Symbol.asyncIterator]();
  // A generator that waits for an event cannot be ended from outside.
  request.signal?.addEventListener('abort', () => void events.return?.());
  yield* { [Symbol.asyncIterator]: () => events };
}

/** A syntax error is for the server to explain. */
function parsed(query: string): DocumentNode | undefined {
  try {
    return parse(query);
  } catch {
    return undefined;
  }
}

/** The name of the operation that has a field under this alias. */
function makerOf({ definitions }: DocumentNode, alias: string): string | undefined {
  const hasAlias = (operation: OperationDefinitionNode): boolean => {
    let found = false;
    visit(operation, { Field: (field) => void (found ||= field.alias?.value === alias) });
    return found;
  };
  const operations = definitions.filter(
    (definition) => definition.kind === Kind.OPERATION_DEFINITION,
  );
  return operations.find(hasAlias)?.name?.value;
}

function valueUnder(alias: string, data: unknown): unknown {
  if (typeof data !== 'object' || data === null) return undefined;
  if (alias in data) return (data as Record<string, unknown>)[alias];
  return Object.values(data)
    .map((value) => valueUnder(alias, value))
    .find((value) => value !== undefined);
}
