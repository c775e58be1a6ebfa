import { spawnSync } from 'node:child_process';

/**
 * Keeps this process, and those that it starts afterwards, on one core. A virtual machine's cores
 * can differ in speed by half for seconds on end, which taking turns does not even out. False
 * where there is no `taskset`.
 */
export function stayOnOneCore(): boolean {
  const taskset = (...args: string[]): string | undefined => {
    const { status, stdout } = spawnSync('taskset', ['-acp', ...args, String(process.pid)]);
    return status === 0 ? String(stdout) : undefined;
  };
  const core = /: (\d+)/.exec(taskset() ?? '')?.[1];
  return core !== undefined && taskset(core) !== undefined;
}
