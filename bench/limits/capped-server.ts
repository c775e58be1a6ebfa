import { startLadderboard, type Server } from '../harness/server.js';

export const HEAP_MB = 512;

export function startCappedServer(
  settings?: Record<string, string>,
  database?: string,
): Promise<Server> {
  return startLadderboard({ database, settings, nodeFlags: [`--max-old-space-size=${HEAP_MB}`] });
}
