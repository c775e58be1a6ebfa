import type { ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router';
import { Loading } from '../ui/states.js';
import { useSignInPath, useViewer } from './session.js';

/** Above the screens that need an account. Anyone else is sent to sign in, and then comes back. */
export function SignedIn(): ReactNode {
  const viewer = useViewer();
  const signInPath = useSignInPath();
  if (viewer === undefined) return <Loading />;
  return viewer ? <Outlet /> : <Navigate to={signInPath} replace />;
}
