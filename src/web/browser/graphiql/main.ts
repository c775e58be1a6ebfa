import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { GraphiQL } from 'graphiql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { withExamples, type Reply, type Request } from './examples.js';
import { TABS } from './tabs.js';

async function post(request: Request, headers?: Record<string, unknown>): Promise<Reply> {
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { ...(headers as Record<string, string>), 'content-type': 'application/json' },
    body: JSON.stringify(request),
  });
  return (await response.json()) as Reply;
}

const linkedQuery = new URLSearchParams(location.search).get('query') ?? undefined;

createRoot(document.getElementById('graphiql')!).render(
  createElement(GraphiQL, {
    fetcher: (request, options) =>
      withExamples(request, (filled) => post(filled, options?.headers)),
    defaultTabs: TABS.map((query) => ({ query })),
    initialQuery: linkedQuery,
  }),
);
