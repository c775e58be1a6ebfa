import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { createTransport, type Transport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createClient } from 'graphql-ws';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { sendWithExamples } from './examples.js';
import { storageWithoutSecrets } from './storage.js';
import { TABS } from './tabs.js';

// The browser adds the session's cookie by itself.
const http = createTransport({
  url: '/graphql',
  enableIncrementalDelivery: false,
  supportedMethods: ['POST'],
  subscriptionClient: createClient({ url: `${location.origin.replace('http', 'ws')}/graphql` }),
});

const transport: Transport = {
  ...http,
  async *send(request) {
    for await (const response of sendWithExamples(http.send.bind(http), request)) {
      // GraphiQL calls all that is not `ok` a connection error, even a mistake in the query.
      yield { ...response, ok: (response.status ?? 200) < 500 };
    }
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
