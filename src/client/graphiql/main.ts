import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { fetchWithExamples } from './examples.js';
import { TABS } from './tabs.js';

const transport = createTransport({
  url: '/graphql',
  enableIncrementalDelivery: false,
  supportedMethods: ['POST'],
  fetch: fetchWithExamples,
});
const linkedQuery = new URLSearchParams(location.search).get('query') ?? undefined;

createRoot(document.getElementById('graphiql')!).render(
  createElement(GraphiQL, {
    transport,
    defaultEditorToolsVisibility: 'variables',
    defaultTabs: TABS.map((query) => ({ query })),
    initialQuery: linkedQuery,
  }),
);
