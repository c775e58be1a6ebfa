// Where a computation runs, and whether it need run at all.
import type { Puzzle, Size } from '../../engine/puzzle/puzzle.js';
import { runJob, type Job, type JobName, type JobResult } from '../../compute/jobs.js';
import type { Answer } from '../../compute/result-cache.js';
import type { ResultKey } from '../../store/results.js';
import type { Board } from '../access.js';
import { clientOf, type Caller } from '../caller.js';

/** A puzzle in hand, or a stored board, whose puzzle is loaded only if an answer needs it. */
export type Playable = Puzzle | Board;

export function isStored(playable: Playable): playable is Board {
  return 'id' in playable;
}

export async function puzzleOf(caller: Caller, playable: Playable): Promise<Puzzle> {
  if (!isStored(playable)) return playable;
  caller.budget.countStored(playable);
  return caller.backend.puzzles.load(playable.hash);
}

/** About how many moves a pass over the whole board looks at. */
export function movesOn({ rows, columns, rules }: Size & Pick<Puzzle, 'rules'>): number {
  return rows * columns * rules.dice * rules.faces;
}

export interface Task<Name extends JobName> extends Job<Name> {
  /** Sure to take about a millisecond at most, which is less than a trip to a worker is worth. */
  readonly light: boolean;
}

type Wrap<Value, Result> = (run: () => Value | Promise<Value>) => Result | Promise<Result>;

async function dispatch<Name extends JobName, Result>(
  caller: Caller,
  { light, name, args }: Task<Name>,
  wrap: Wrap<JobResult<Name>, Result>,
): Promise<Result> {
  const { backend, budget } = caller;
  const job = { name, args };
  if (light && budget.hasInlineTime) return wrap(() => budget.inline(() => runJob(job)));
  return budget.inTurn(async () => wrap(() => backend.pool.run(job, clientOf(caller))));
}

export function compute<Name extends JobName>(
  caller: Caller,
  task: Task<Name>,
): Promise<JobResult<Name>> {
  return dispatch<Name, JobResult<Name>>(caller, task, (run) => run());
}

export async function computeCached<Name extends JobName>(
  caller: Caller,
  playable: Playable,
  key: ResultKey,
  taskFor: (puzzle: Puzzle) => Task<Name>,
): Promise<Answer<JobResult<Name>>> {
  const { results } = caller.backend;
  const stored = isStored(playable);
  if (stored) caller.budget.countStored(playable);
  return results.get(key, stored, async () =>
    dispatch(caller, taskFor(await puzzleOf(caller, playable)), (run) =>
      results.computeOnce(key, run),
    ),
  );
}
