// Apollo spends longer on reading a request than a compiled query takes to run. So a POST skips Apollo
// when it differs only in its variables from requests that Apollo has answered many times.
import type { FastifyReply, FastifyRequest } from 'fastify';
import { getOperationAST } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Context } from '../graphql/context.js';
import { headOf } from '../graphql/execution/apollo.js';
import type { CompiledQueries } from '../graphql/execution/compiled-queries.js';
import { keptDocument } from '../graphql/execution/documents.js';
import type { Operation } from '../graphql/execution/operation.js';
import { runOperation } from '../graphql/execution/run-operation.js';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export class RepeatedQueries {
  /** What Apollo chose for each Accept header. */
  private readonly contentTypes = new LRUCache<string, string>({ max: 100 });

  constructor(private readonly compiled: CompiledQueries) {}

  /** To be told of each request that Apollo has answered. */
  learn({ headers }: FastifyRequest, reply: FastifyReply): void {
    if (reply.statusCode === 200)
      this.contentTypes.set(acceptOf(headers), reply.getHeader('content-type') as string);
  }

  /** Undefined for a request that Apollo must answer. */
  answer(
    request: FastifyRequest,
    reply: FastifyReply,
    context: Context,
  ): Promise<string> | undefined {
    const contentType = this.contentTypes.get(acceptOf(request.headers));
    const wanted = contentType && request.method === 'POST' && this.operationOf(request.body);
    if (!wanted) return undefined;
    return runOperation(wanted, context, this.compiled).then((outcome) => {
      const { status = 200, headers } = headOf(outcome, wanted);
      for (const [name, value] of headers) reply.header(name, value);
      reply.code(status).header('content-type', contentType);
      return `${JSON.stringify(outcome.reply)}\n`;
    });
  }

  private operationOf(body: unknown): Operation | undefined {
    if (!isFields(body)) return undefined;
    const { query, operationName } = body;
    const variables = body.variables ?? {};
    const extensions = body.extensions ?? {};
    const isPlain =
      typeof query === 'string' &&
      (operationName == null || typeof operationName === 'string') &&
      isFields(variables) &&
      isFields(extensions) &&
      !('persistedQuery' in extensions);
    if (!isPlain) return undefined;
    const document = keptDocument(query);
    const operation = document && getOperationAST(document, operationName);
    if (!operation || !this.compiled.has(operation)) return undefined;
    return { source: query, document, operation, variables };
  }
}

const acceptOf = (headers: FastifyRequest['headers']): string => headers.accept ?? '*/*';
