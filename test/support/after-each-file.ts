// Test files share a process, so each leaves it as it found it.
import { afterAll, vi } from 'vitest';
import { removeScratchFolders } from './scratch.js';

afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.useRealTimers();
  removeScratchFolders();
});
