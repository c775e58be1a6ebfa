import { Refusal } from '../../../common/refusal.js';

/** For a part that a page can do without: a limit becomes a value, for the page to explain. */
export async function orRefusal<T>(work: Promise<T>): Promise<T | Refusal> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'LIMIT_EXCEEDED') return error;
    throw error;
  }
}
