import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { createTransport, type Transport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { sendWithExamples, type Send } from './examples.js';
import { storageWithoutSecrets } from './storage.js';
import { TABS } from './tabs.js';

// The browser adds the session's cookie by itself.
const http = createTransport({
  url: '/graphql',
  enableIncrementalDelivery: false,
  supportedMethods: ['POST'],
});

const transport: Transport = {
  ...http,
  async send(request) {
    const response = await sendWithExamples(http.send.bind(http) as Send, request);
    // GraphiQL calls all that is not `ok` a connection error, even a mistake in the query.
    return { ...response, ok: response.status !== undefined && response.status < 500 };
  },
};
const linkedQuery = new URLSearchParams(location.search).get('query') ?? undefined;

createRoot(document.getElementById('graphiql')!).render(
  createElement(GraphiQL, {
    transport,
    storage: storageWithoutSecrets(),
    showPersistHeadersSettings: false,
    defaultEditorToolsVisibility: 'variables',
    defaultTabs: TABS.map((query) => ({ query })),
    initialQuery: linkedQuery,
  }),
);
