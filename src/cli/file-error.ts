import { Refusal, type RefusalCode } from '../common/refusal.js';

const REASONS: Record<string, [RefusalCode, string]> = {
  ENOENT: ['NOT_FOUND', 'there is no such file or folder'],
  ENOTDIR: ['NOT_FOUND', 'a part of its path is not a folder'],
  EISDIR: ['BAD_USER_INPUT', 'it is a folder; name a file'],
  ENAMETOOLONG: ['BAD_USER_INPUT', 'its name is too long'],
  EEXIST: ['CONFLICT', 'it exists, and is never overwritten; choose another name'],
  EACCES: ['UNAVAILABLE', 'permission is denied'],
  ENOSPC: ['UNAVAILABLE', 'the disk is full'],
};

/** A `catch` handler that turns the system's error into a refusal. `doing` is "read a.csv". */
export function refuseFileError(doing: string): (error: unknown) => never {
  return (error) => {
    const { code = '', syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const [kind, reason] = REASONS[code] ?? ['UNAVAILABLE', message];
    throw new Refusal(kind, `Cannot ${doing}: ${reason}.`);
  };
}
