import {
  ApolloServer,
  HeaderMap,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
} from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import {
  GraphQLError,
  OperationTypeNode,
  visit,
  type DocumentNode,
  type GraphQLFormattedError,
} from 'graphql';
import type { Logger } from 'pino';
import { COST } from '../../limits/budget.js';
import { RateLimited } from '../../limits/rate-limit.js';
import { CompiledQueries } from './compiled-queries.js';
import type { Context } from '../context.js';
import { presentError } from './errors.js';
import { FIELD_COST } from '../../limits/prices.js';
import { operationCost } from './operation-cost.js';
import { letOthersRun, slicesOf } from './turns.js';
import { schema } from '../schema.js';

export interface ApolloOptions {
  readonly logger: Logger;
  readonly runsBeforeCompiling: number;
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
    // Each such error quotes the whole value that is wrong.
    executionOptions: { maxCoercionErrors: 3 },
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

/** What Ladderboard adds to each request, in the order that it happens. */
function pipeline(compiledQueries: CompiledQueries): ApolloServerPlugin<Context> {
  const listener: GraphQLRequestListener<Context> = {
    async validationDidStart({ document, source }) {
      if (source.length > 50_000 || source.split(/\r\n?|\n/).length > 500) dropLocations(document);
    },

    // Not a validation rule: Apollo skips validation for a cached document, and cost needs variables.
    async didResolveOperation({ document, operation, request, contextValue, response }) {
      if (!operation) return;
      try {
        const cost = operationCost(schema, document, operation, request.variables);
        contextValue.budget.spend(cost);
        // Large variables have just been parsed, and take longer still to coerce.
        if (cost >= COST.large) await letOthersRun();
      } catch (error) {
        response.http.status = 400;
        throw new GraphQLError((error as Error).message, { originalError: error as Error });
      }
    },

    async responseForOperation(requestContext) {
      const { queryHash, source, document, operation, request, contextValue } = requestContext;
      const wanted = operation && {
        queryHash: queryHash!,
        source,
        document,
        operation,
        variables: request.variables,
      };
      const result = wanted && (await compiledQueries.run(wanted, contextValue));
      if (!result) return null;
      // Where Apollo keeps its own executor's errors, so that both leave by the same door.
      if (result.errors) Object.assign(requestContext, { errors: result.errors });
      return {
        http: { headers: new HeaderMap() },
        body: { kind: 'single', singleResult: { data: result.data } },
      };
    },

    async willSendResponse({ errors, response, contextValue, operation }) {
      if (!errors || response.body.kind !== 'single') return;
      const { singleResult } = response.body;
      const presented: GraphQLFormattedError[] = [];
      // Every entry of a long list can fail by itself.
      for await (const slice of slicesOf(errors, errors.length * FIELD_COST.entry)) {
        presented.push(...slice.map((error) => presentError(error, contextValue.log)));
      }
      singleResult.errors = presented;

      const limited = errors
        .map((error) => error.originalError)
        .find((cause) => cause instanceof RateLimited);
      if (!limited) return;
      response.http.headers.set('retry-after', String(limited.retryAfterSeconds));
      // A 429 invites the client to send it all again, which must not repeat a mutation that ran.
      const isMutation = operation?.operation === OperationTypeNode.MUTATION;
      const refused = new Set(errors.map(({ path }) => path?.length === 1 && path[0]));
      const wrote =
        isMutation && Object.keys(singleResult.data ?? {}).some((key) => !refused.has(key));
      if (!wrote) response.http.status = 429;
    },
  };
  return { requestDidStart: async () => listener };
}

/** Each error finds its line by reading the document, which a long one would make slow. */
function dropLocations(document: DocumentNode): void {
  visit(document, { enter: (node) => void Reflect.deleteProperty(node, 'loc') });
}
