import type { RouteObject } from 'react-router';

export const challengeRoutes: RouteObject[] = [
  {
    path: '/challenges',
    lazy: { Component: async () => (await import('./challenges-page.js')).ChallengesPage },
  },
  {
    path: '/challenges/:id',
    lazy: { Component: async () => (await import('./challenge-page.js')).ChallengePage },
  },
  { path: '/play', lazy: { Component: async () => (await import('./code-page.js')).CodePage } },
  {
    path: '/play/:code',
    lazy: { Component: async () => (await import('./play-page.js')).PlayPage },
  },
];
