import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { boardRoutes, embedRoute } from '../board/routes.js';
import { challengeRoutes } from '../challenges/routes.js';
import { Loading, NotFound } from '../ui/states.js';
import { Crashed } from './crashed.js';
import { Layout } from './layout.js';

/** A screen's code is fetched when its address is first opened. */
function screen(path: string, load: () => Promise<ComponentType>): RouteObject {
  return { path, lazy: { Component: load } };
}

const screens: RouteObject[] = [
  ...boardRoutes,
  ...challengeRoutes,
  screen('/boards', async () => (await import('../boards/boards-page.js')).BoardsPage),
  screen('/b/:id/history', async () => (await import('../history/history-page.js')).HistoryPage),
  screen('/trash', async () => (await import('../history/trash-page.js')).TrashPage),
  screen(
    '/collections',
    async () => (await import('../collections/collections-page.js')).CollectionsPage,
  ),
  screen('/c/:id', async () => (await import('../collections/collection-page.js')).CollectionPage),
  screen('/s/:token', async () => (await import('../sharing/shared-page.js')).SharedPage),
  screen('/sign-in', async () => (await import('../account/sign-in-page.js')).SignInPage),
  screen('/sign-up', async () => (await import('../account/sign-up-page.js')).SignUpPage),
  screen('/account', async () => (await import('../account/account-page.js')).AccountPage),
  { path: '*', Component: NotFound },
];

const whileUnready = { HydrateFallback: Loading, ErrorBoundary: Crashed };

export const routes: RouteObject[] = [
  { Component: Layout, children: [{ ...whileUnready, children: screens }] },
  { ...whileUnready, children: [embedRoute] },
];
