// Which figures a page asks for. The API works for seconds when told to; a reader should not wait.
import { limitExceeded, type Refusal } from '../../../common/refusal.js';
import { movesOn } from '../../../compute/jobs.js';
import { checkAnalyzable, type Entry } from '../../../engine/analysis/analyze.js';
import { LIMITS } from '../../../engine/puzzle/limits.js';
import { jumpCount, lastSquare, type Puzzle } from '../../../engine/puzzle/puzzle.js';
import type { Caller } from '../../../services/caller.js';
import type { Playable } from '../../../services/play/compute.js';
import { figureOf } from '../../../services/play/figures.js';
import { orRefusal } from './or-refusal.js';

export interface Lengths {
  /** Entry i is the chance of finishing on turn i + 1. */
  readonly chances: readonly number[];
  /** The turns within which half, and nine in ten, of all games end, if `chances` gets that far. */
  readonly median: number | null;
  readonly ninetieth: number | null;
}

export interface Figures {
  readonly traps: readonly number[];
  readonly finishProbability: number;
  readonly meanTurns: number | null | Refusal;
  readonly lengths: Lengths | Refusal;
  readonly uses: readonly Entry[] | Refusal;
  readonly turnsAdded: readonly Entry[] | Refusal;
}

/** For one figure, in the analysis's own steps: about a quarter of what it would allow. */
const PAGE_STEPS = 200_000_000;
/** Past this mean, a chart shows nothing and what a jump adds is lost in rounding. */
const MAX_MEAN_TURNS = 100_000;
/** The share of finishing games that a chart aims to hold. */
export const CHARTED_SHARE = 0.99;
const FIRST_TURNS = 250;

interface Subject {
  readonly caller: Caller;
  readonly playable: Playable;
  readonly puzzle: Puzzle;
}

/** Of a solvable board. Refuses as a whole when not even the cheapest figures can be had. */
export async function gatherFigures(subject: Subject): Promise<Figures> {
  const { caller, playable, puzzle } = subject;
  checkAnalyzable(puzzle);
  const traps = await figureOf(caller, playable, 'traps');
  const finishProbability = await figureOf(caller, playable, 'finishProbability');
  const meanTurns = await orRefusal(figureOf(caller, playable, 'expectedTurns'));
  const basics = { traps, finishProbability, meanTurns };
  // The others rest on the same work, and a refusal is never cached.
  if (meanTurns instanceof Error) {
    return { ...basics, lengths: meanTurns, uses: meanTurns, turnsAdded: meanTurns };
  }
  return {
    ...basics,
    uses: await orRefusal(figureOf(caller, playable, 'expectedUses')),
    lengths: await orRefusal(lengthsOf(subject, meanTurns, finishProbability)),
    turnsAdded: await orRefusal(turnsAddedOf(subject, meanTurns)),
  };
}

async function lengthsOf(
  { caller, playable, puzzle }: Subject,
  meanTurns: number | null,
  finishProbability: number,
): Promise<Lengths> {
  const affordable = Math.min(LIMITS.turns, Math.floor(PAGE_STEPS / movesOn(puzzle)));
  const tooLong = limitExceeded('Games on this board last too long to chart.');
  if ((meanTurns ?? 0) > 3 * affordable) throw tooLong;

  let chances: number[] = [];
  let finished = 0;
  // A trap hides the mean, so the length to ask for is found by trying.
  let turns = Math.max(FIRST_TURNS, Math.ceil(5 * (meanTurns ?? 0)));
  for (; finished < CHARTED_SHARE * finishProbability && chances.length < affordable; turns *= 8) {
    chances = await figureOf(caller, playable, 'distribution', Math.min(turns, affordable));
    finished = chances.reduce((sum, chance) => sum + chance, 0);
  }
  if (finished <= 0.01 * finishProbability) throw tooLong;

  // A quantile that lies within the distribution costs no more than it did.
  const quantile = async (p: number): Promise<number | null> =>
    finished > p + 1e-6 ? figureOf(caller, playable, 'quantile', p) : null;
  return { chances, median: await quantile(0.5), ninetieth: await quantile(0.9) };
}

async function turnsAddedOf(
  { caller, playable, puzzle }: Subject,
  meanTurns: number | null,
): Promise<Entry[]> {
  if (meanTurns === null) throw limitExceeded('A trap makes the average game endless.');
  if (meanTurns > MAX_MEAN_TURNS) throw limitExceeded('Games here are too long to compare.');
  // Each removal passes over every square, with its rolls and the snakes that cross it.
  const jumps = jumpCount(puzzle);
  if (jumps * (movesOn(puzzle) + (lastSquare(puzzle) * jumps) / 2) > PAGE_STEPS) {
    throw limitExceeded('There are too many jumps to try the board without each one.');
  }
  return figureOf(caller, playable, 'turnsAddedIfRemoved');
}
