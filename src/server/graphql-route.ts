import type { ApolloServer } from '@apollo/server';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '../graphql/context.js';
import { formatFailure } from '../graphql/execution/errors.js';
import { checkDocumentShape } from '../graphql/execution/document-shape.js';
import { explainFailure } from '../services/failure.js';
import type { BodyAllowance } from './body-allowance.js';
import { countJsonValues, parseJson } from './json-body.js';
import type { Settings } from '../config/settings.js';

interface Options {
  readonly apollo: ApolloServer<Context>;
  readonly settings: Settings;
  readonly bodies: BodyAllowance;
}

/** Scanning and parsing a body cost the rate limit this much, whatever comes of the operation. */
const BODY_BYTES_PER_UNIT = 256;

export function graphqlRoute(app: FastifyInstance, { apollo, settings, bodies }: Options): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    (request, body: Buffer, done) => {
      try {
        request.caller.budget.spend(body.length / BODY_BYTES_PER_UNIT);
        bodies.hold(request, body.length, countJsonValues(body));
        done(null, parseJson(body));
      } catch (error) {
        done(error as Error);
      }
    },
  );

  const browserIsViewer = settings.AUTH === 'local';
  const handleWithApollo = fastifyApolloHandler(apollo, {
    context: (request) => {
      const { backend, viewerId, address, budget } = request.caller;
      const siteUrl = (): string => settings.PUBLIC_URL ?? `${request.protocol}://${request.host}`;
      return Promise.resolve({
        backend,
        viewerId,
        address,
        budget,
        log: request.failures,
        siteUrl,
        browserIsViewer,
      });
    },
  });

  app.route({
    method: ['GET', 'POST'],
    url: '/graphql',
    handler(request, reply) {
      if (request.method === 'GET' && request.headers.accept?.includes('text/html')) {
        return reply.redirect(request.url.replace('/graphql', '/graphiql'));
      }
      try {
        const query = queryTextOf(request);
        if (query !== undefined) request.caller.budget.inline(() => checkDocumentShape(query));
      } catch (error) {
        return reply
          .code(400)
          .send({ errors: [formatFailure(explainFailure(error, request.failures))] });
      }
      return handleWithApollo.call(this, request, reply);
    },
  });
}

function queryTextOf({ method, body, url }: FastifyRequest): string | undefined {
  // Read as Apollo reads it, so that the text that is checked is the text that runs.
  const query =
    method === 'POST'
      ? (body as { query?: unknown } | null | undefined)?.query
      : new URL(url, 'http://localhost').searchParams.get('query');
  return typeof query === 'string' ? query : undefined;
}
