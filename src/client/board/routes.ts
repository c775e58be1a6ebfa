import type { RouteObject } from 'react-router';

export const boardRoutes: RouteObject[] = [];

/** Shown without the masthead. */
export const embedRoute: RouteObject = { path: '/b/:id/embed' };
