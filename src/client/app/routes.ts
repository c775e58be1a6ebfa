import type { RouteObject } from 'react-router';
import { boardRoutes, embedRoute } from '../board/routes.js';
import { Loading, NotFound } from '../ui/states.js';
import { Crashed } from './crashed.js';
import { Layout } from './layout.js';

/** Each screen's code is fetched when its address is first opened. */
const screens: RouteObject[] = [...boardRoutes, { path: '*', Component: NotFound }];

const whileUnready = { HydrateFallback: Loading, ErrorBoundary: Crashed };

export const routes: RouteObject[] = [
  { Component: Layout, children: [{ ...whileUnready, children: screens }] },
  { ...whileUnready, children: [embedRoute] },
];
