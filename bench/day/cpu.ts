// CPU time of other processes, from Linux's /proc. NaN elsewhere.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

/** Of these processes and their children, living or ended. */
export function cpuMsOf(pids: readonly number[]): number {
  if (!existsSync('/proc/self/stat')) return NaN;
  let ticks = 0;
  for (const pid of readdirSync('/proc').map(Number).filter(Number.isInteger)) {
    const fields = statOf(pid);
    if (!pids.includes(pid) && !pids.includes(fields[1]!)) continue;
    // User and system time: its own, and that of its children that have ended.
    for (const field of fields.slice(11, 15)) ticks += field;
  }
  return ticks * MS_PER_TICK;
}

/** The fields after the program's name, which may hold spaces. None if the process has just ended. */
function statOf(pid: number): number[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ').map(Number);
  } catch {
    return [];
  }
}
