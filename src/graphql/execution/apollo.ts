import {
  ApolloServer,
  HeaderMap,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
  type HTTPGraphQLHead,
} from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import { Refusal } from '../../common/refusal.js';
import { RateLimited } from '../../limits/rate-limit.js';
import type { Context } from '../context.js';
import { schema } from '../schema.js';
import type { CompiledQueries } from './compiled-queries.js';
import { documentStore, faultsOf } from './documents.js';
import { errorPresenter } from './errors.js';
import type { Operation } from './operation.js';
import { runOperation, type Outcome } from './run-operation.js';

export function createApollo(logger: Logger, compiled: CompiledQueries): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema,
    logger,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    documentStore,
    // `faultsOf` validates, after limits that Apollo has no place for.
    dangerouslyDisableValidation: true,
    stopOnTerminationSignals: false,
    plugins: [
      pipeline(compiled),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}

/* eslint-disable @typescript-eslint/require-await -- Apollo's hooks must return promises. */

/** Apollo speaks HTTP and parses. `runOperation` does the rest. */
function pipeline(compiled: CompiledQueries): ApolloServerPlugin<Context> {
  const listener: GraphQLRequestListener<Context> = {
    async responseForOperation({ source, document, operation, request, contextValue }) {
      const faults = faultsOf(document);
      if (faults.length > 0) {
        const errors = faults.map(errorPresenter(contextValue.log));
        return {
          http: { status: 400, headers: new HeaderMap() },
          body: { kind: 'single', singleResult: { errors } },
        };
      }
      if (!operation) return null;
      const wanted = { source, document, operation, variables: request.variables };
      const outcome = await runOperation(wanted, contextValue, compiled);
      return {
        http: headOf(outcome, wanted),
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

export function headOf(
  { reply: { data }, errors }: Outcome,
  { operation }: Operation,
): HTTPGraphQLHead {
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
  const isMutation = operation.operation === OperationTypeNode.MUTATION;
  const wrote = isMutation && Object.keys(data ?? {}).some((key) => !refused.has(key));
  return { headers, status: wrote ? undefined : 429 };
}
