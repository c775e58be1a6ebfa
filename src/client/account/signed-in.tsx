import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { Loading } from '../ui/states.js';
import { useSignInPath, useViewer } from './session.js';

/** For a screen that needs an account. Anyone else is sent to sign in, and then comes back. */
export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const viewer = useViewer();
  const signInPath = useSignInPath();
  if (viewer === undefined) return <Loading />;
  return viewer ? children : <Navigate to={signInPath} replace />;
}
