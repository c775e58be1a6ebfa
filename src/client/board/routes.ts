import type { RouteObject } from 'react-router';

const boardPage = { Component: async () => (await import('./board-page.js')).BoardPage };

export const boardRoutes: RouteObject[] = [
  { path: '/', lazy: { Component: async () => (await import('../home/home-page.js')).HomePage } },
  {
    path: '/new',
    lazy: { Component: async () => (await import('../editor/new-page.js')).NewPage },
  },
  { path: '/b/:id', lazy: { ...boardPage } },
  { path: '/c/:collectionId/b/:id', lazy: { ...boardPage } },
  { path: '/s/:token/b/:id', lazy: { ...boardPage } },
  {
    path: '/b/:id/edit',
    lazy: { Component: async () => (await import('../editor/edit-page.js')).EditPage },
  },
];

/** Shown without the masthead. */
export const embedRoute: RouteObject = {
  path: '/b/:id/embed',
  lazy: { Component: async () => (await import('./embed-page.js')).EmbedPage },
};
