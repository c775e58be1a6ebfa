import {
  ApolloServer,
  HeaderMap,
  type ApolloServerPlugin,
  type DocumentStore,
  type GraphQLRequestListener,
  type HTTPGraphQLHead,
} from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { OperationTypeNode, visit, type DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { Refusal } from '../../common/refusal.js';
import { RateLimited } from '../../limits/rate-limit.js';
import type { Context } from '../context.js';
import { schema } from '../schema.js';
import { CompiledQueries } from './compiled-queries.js';
import { errorPresenter } from './errors.js';
import { runOperation, type Outcome } from './run-operation.js';

export interface ApolloOptions {
  readonly logger: Logger;
  readonly runsBeforeCompiling?: number;
}

export function createApollo({
  logger,
  runsBeforeCompiling,
}: ApolloOptions): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema,
    logger,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    documentStore: documentStore(),
    stopOnTerminationSignals: false,
    plugins: [
      pipeline(new CompiledQueries(schema, runsBeforeCompiling)),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}

/* eslint-disable @typescript-eslint/require-await -- Apollo's hooks must return promises. */

/** Apollo speaks HTTP, parses and validates. `runOperation` does the rest. */
function pipeline(compiledQueries: CompiledQueries): ApolloServerPlugin<Context> {
  const listener: GraphQLRequestListener<Context> = {
    async validationDidStart({ document, source }) {
      if (source.length > 50_000 || source.split(/\r\n?|\n/).length > 500) dropLocations(document);
    },

    async responseForOperation({ queryHash, source, document, operation, request, contextValue }) {
      if (!operation) return null;
      const wanted = {
        queryHash: queryHash!,
        source,
        document,
        operation,
        variables: request.variables,
      };
      const outcome = await runOperation(wanted, contextValue, compiledQueries);
      const isMutation = operation.operation === OperationTypeNode.MUTATION;
      return {
        http: headOf(outcome, isMutation),
        body: { kind: 'single', singleResult: outcome.reply },
      };
    },

    // These errors are Apollo's own.
    async willSendResponse({ errors, response, contextValue }) {
      if (!errors || response.body.kind !== 'single') return;
      response.body.singleResult.errors = errors.map(errorPresenter(contextValue.log));
    },
  };
  return { requestDidStart: async () => listener };
}

function headOf({ reply: { data }, errors }: Outcome, isMutation: boolean): HTTPGraphQLHead {
  const causes = errors.map((error) => error.originalError);
  const limited = causes.find((cause) => cause instanceof RateLimited);
  const headers = new HeaderMap();
  if (!limited) {
    const isBusy = causes[0] instanceof Refusal && causes[0].code === 'UNAVAILABLE';
    return { headers, status: data !== undefined ? undefined : isBusy ? 503 : 400 };
  }
  headers.set('retry-after', String(limited.retryAfterSeconds));
  // A 429 invites the client to send it all again, which must not repeat a mutation that ran.
  const refused = new Set(errors.map(({ path }) => path?.length === 1 && path[0]));
  const wrote = isMutation && Object.keys(data ?? {}).some((key) => !refused.has(key));
  return { headers, status: wrote ? undefined : 429 };
}

/** A parsed document takes up to 200 bytes for each. */
const CACHED_CHARACTERS = 250_000;

/** Sized by its texts, which a document keeps alive. Apollo's own counts only the syntax tree. */
function documentStore(): DocumentStore {
  const documents = new LRUCache<string, DocumentNode>({ maxSize: CACHED_CHARACTERS });
  return {
    get: async (key) => documents.get(key),
    async set(key, document) {
      // One without locations is a long one, and is not kept.
      if (document.loc)
        documents.set(key, document, { size: document.loc.source.body.length + 20 });
    },
    delete: async (key) => documents.delete(key),
  };
}

/** Each error finds its line by reading the document, which a long one would make slow. */
function dropLocations(document: DocumentNode): void {
  visit(document, { enter: (node) => void Reflect.deleteProperty(node, 'loc') });
}
