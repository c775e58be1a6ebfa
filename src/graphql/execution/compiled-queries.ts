import { OperationTypeNode } from 'graphql';
import type { ExecutionResult, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import type { CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Context } from '../context.js';
import { checkSelections } from './document-shape.js';
import { COMPILED } from './long-lists.js';
import type { Operation } from './operation.js';
import { plainVariablesCheck } from './plain-variables.js';

interface Compiled {
  readonly accepts: (variables: Record<string, unknown>) => boolean;
  readonly run: CompiledQuery['query'];
}

/** Compiling holds the main thread, for longer the more there is to compile. */
const MAX_SOURCE_LENGTH = 4_000;
const MAX_COMPILED_SELECTIONS = 200;

/** Turns the queries that clients repeat into JavaScript, with graphql-jit. */
export class CompiledQueries {
  private readonly runs = new WeakMap<OperationDefinitionNode, number>();
  /** False for one that graphql-js must go on running. */
  private readonly compiled = new LRUCache<OperationDefinitionNode, Compiled | false>({ max: 200 });

  /** `runsBeforeCompiling` keeps one-off queries from paying for it. */
  constructor(
    private readonly schema: GraphQLSchema,
    private readonly runsBeforeCompiling = 20,
  ) {}

  has(operation: OperationDefinitionNode): boolean {
    return Boolean(this.compiled.peek(operation));
  }

  /** Undefined when nothing has run, and graphql-js should run the operation. */
  async run(request: Operation, context: Context): Promise<ExecutionResult | undefined> {
    const { operation, source } = request;
    if (source.length > MAX_SOURCE_LENGTH) return undefined;
    const query =
      this.compiled.get(operation) ??
      (this.isDue(operation) && (await this.compile(request, context)));
    const variables = request.variables ?? {};
    if (!query || !query.accepts(variables)) return undefined;
    const result = await query.run(COMPILED, context, variables);
    return result.data === undefined ? undefined : result;
  }

  private isDue(operation: OperationDefinitionNode): boolean {
    const runs = this.runs.get(operation) ?? 0;
    if (runs >= this.runsBeforeCompiling) return true;
    this.runs.set(operation, runs + 1);
    return false;
  }

  private async compile(request: Operation, context: Context): Promise<Compiled | false> {
    const { compileQuery, isCompiledQuery } = await import('graphql-jit');
    const { document, operation } = request;
    if (this.compiled.has(operation)) return this.compiled.get(operation)!;
    const result =
      isWorthCompiling(request) &&
      context.scheduler.inline(() => compileQuery(this.schema, document, operation.name?.value));
    const query = result &&
      isCompiledQuery(result) && {
        accepts: plainVariablesCheck(this.schema, request),
        run: result.query,
      };
    this.compiled.set(operation, query);
    this.runs.delete(operation);
    return query;
  }
}

/**
 * A mutation waits for the disk, so it would gain nothing. Directives stay with graphql-js,
 * because graphql-jit's path-aware `@skip` and `@include` are still experimental. So does a
 * selected `grid`, whose million rows graphql-jit would send in one stretch.
 */
function isWorthCompiling({ document, operation, source }: Operation): boolean {
  return (
    operation.operation !== OperationTypeNode.MUTATION &&
    !/@|__schema|__type\b|(?<!\$)\bgrid\b(?!\s*:)/.test(source) &&
    checkSelections(document) <= MAX_COMPILED_SELECTIONS
  );
}
