import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { badInput } from '../common/refusal.js';
import type { Settings } from '../config/settings.js';
import { createApollo } from '../graphql/execution/apollo.js';
import type { CompiledQueries } from '../graphql/execution/compiled-queries.js';
import { checkText } from '../graphql/execution/document-shape.js';
import { keptDocument } from '../graphql/execution/documents.js';
import { formatFailure } from '../graphql/execution/errors.js';
import { explainFailure } from '../services/failure.js';
import type { BodyAllowance } from './body-allowance.js';
import { contextOf } from './context.js';
import { countJsonValues, parseJson } from './json-body.js';
import { RepeatedQueries } from './repeated-queries.js';

interface Options {
  readonly compiled: CompiledQueries;
  readonly logger: Logger;
  readonly settings: Settings;
  readonly bodies: BodyAllowance;
}

export async function graphqlRoute(
  app: FastifyInstance,
  { compiled, logger, settings, bodies }: Options,
): Promise<void> {
  const apollo = createApollo(logger, compiled);
  await apollo.start();
  app.addHook('onClose', () => apollo.stop());
  const repeated = new RepeatedQueries(compiled);

  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    (request, body: Buffer, done) => {
      try {
        request.caller.budget.charge('bodyByte', body.length);
        bodies.hold(request, body.length, countJsonValues(body));
        done(null, parseJson(body));
      } catch (error) {
        done(error as Error);
      }
    },
  );

  const handleWithApollo = fastifyApolloHandler(apollo, {
    context: (request) => Promise.resolve(contextOf(request, settings, request.caller)),
  });

  app.route({
    method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    url: '/graphql',
    onRequest(request, reply, done) {
      if (['GET', 'HEAD', 'POST'].includes(request.method)) return done();
      const refusal = badInput([], `/graphql takes GET and POST, not ${request.method}.`);
      void reply
        .code(405)
        .header('allow', 'GET, POST')
        .send({ errors: [formatFailure(refusal)] });
    },
    handler(request, reply) {
      const answer = repeated.answer(request, reply, contextOf(request, settings, request.caller));
      if (answer) return answer;
      if (request.method === 'GET' && request.headers.accept?.includes('text/html')) {
        return reply.redirect(request.url.replace('/graphql', '/graphiql'));
      }
      // Apollo takes this header as proof that a GET is not forged.
      if (!mayBeForged(request, reply)) request.headers['apollo-require-preflight'] = 'true';
      try {
        const query = queryTextOf(request);
        if (query !== undefined && !keptDocument(query))
          request.caller.scheduler.inline(() => checkText(query));
      } catch (error) {
        return reply
          .code(400)
          .send({ errors: [formatFailure(explainFailure(error, request.failures))] });
      }
      return Promise.resolve(handleWithApollo.call(this, request, reply)).finally(() =>
        repeated.learn(request, reply),
      );
    },
  });
}

/** True when a browser sent it for a page that is neither ours nor one that CORS admits. */
function mayBeForged({ headers }: FastifyRequest, reply: FastifyReply): boolean {
  const site = headers['sec-fetch-site'];
  if (site === 'same-origin' || site === 'none') return false;
  return headers.origin ? !reply.hasHeader('access-control-allow-origin') : site !== undefined;
}

function queryTextOf({ method, body, url }: FastifyRequest): string | undefined {
  // Read as Apollo reads it, so that the text that is checked is the text that runs.
  const query =
    method === 'POST'
      ? (body as { query?: unknown } | null | undefined)?.query
      : new URL(url, 'http://localhost').searchParams.get('query');
  return typeof query === 'string' ? query : undefined;
}
