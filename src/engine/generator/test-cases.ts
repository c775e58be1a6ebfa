// Test cases for LeetCode 909, within its constraints: a square grid from 2 × 2 to 20 × 20, with no
// jump on the first or the last square.
import { MISTAKE_NAMES, MISTAKES } from '../mistakes/mistakes.js';
import { DIE, textbookSearch, type SolverRun, type Flaw } from '../mistakes/textbook.js';
import { checkCount, LIMITS } from '../puzzle/limits.js';
import { makePuzzle } from '../puzzle/make-puzzle.js';
import type { Puzzle, Size } from '../puzzle/puzzle.js';
import { solve } from '../search/search.js';
import { checkSeed } from './generate.js';
import { Random } from './random.js';

export interface TestCase {
  readonly puzzle: Puzzle;
  readonly moves: number;
  /** What it is for, in words. */
  readonly purpose: string;
}

interface Recipe {
  readonly purpose: string;
  readonly sides: readonly number[];
  /** Whether to keep the jumps that the purpose does not need. */
  readonly crowded?: boolean;
  serves(ends: Int32Array, right: SolverRun, size: Size): boolean;
}

/** Small enough to work by hand. */
const SMALL = [4, 5, 6];

const NAMED = MISTAKE_NAMES.map((name): Recipe => ({
  purpose: `Catches ${name}: a solver that ${MISTAKES[name].fault}.`,
  sides: SMALL,
  serves: (ends, right, size) =>
    right.moves > 0 && MISTAKES[name].solve(ends, size).moves !== right.moves,
}));

const catching = (solver: string, flaw: Flaw): Recipe => ({
  purpose: `Catches a solver that ${solver}.`,
  sides: SMALL,
  serves: (ends, right) => textbookSearch(ends, flaw).moves !== right.moves,
});

const crowded = (purpose: string, sides: number[]): Recipe => ({
  purpose,
  sides,
  crowded: true,
  serves: (_, { moves }) => moves >= 4,
});

const hasCycle = (ends: Int32Array, square: number): boolean =>
  ends[square] !== square && ends[ends[square]!] === square;

const EDGES: Recipe[] = [
  { purpose: 'The smallest board, 2 × 2.', sides: [2], crowded: true, serves: () => true },
  { purpose: 'The largest board, 20 × 20, with no jumps.', sides: [20], serves: () => true },
  {
    purpose: 'No rolls reach the last square.',
    sides: SMALL,
    serves: (_, { moves }) => moves === -1,
  },
  {
    purpose: 'Two jumps form a cycle, and a shortest game takes one of them.',
    sides: SMALL,
    serves: (ends, { route }) => route.some(({ landed }) => hasCycle(ends, landed)),
  },
  {
    purpose: 'Every shortest game must go backwards.',
    sides: SMALL,
    serves: (ends, { moves }) => moves > 0 && forwardMoves(ends) !== moves,
  },
  crowded('The largest board, 20 × 20, crowded with jumps.', [20]),
  crowded('A large board with an odd side.', [15, 17, 19]),
];

const UNNAMED: Recipe[] = [
  catching('can also roll 7', { rolls: [...DIE, 7] }),
  catching('can also roll 0, and so takes the jump under a resting token', { rolls: [0, ...DIE] }),
  catching('never takes a ladder', { rests: (landed, end) => (end > landed ? [] : [end]) }),
  catching('counts the end of a jump from 0', {
    rests: (landed, end) => [end === landed ? end : Math.max(1, end - 1)],
  }),
  ...DIE.map((face) =>
    catching(`never rolls ${face}`, { rolls: DIE.filter((roll) => roll !== face) }),
  ),
];

const MIXED = crowded('A crowded board of middling size.', [7, 8, 9, 10, 11, 12]);
const REPEATED = [...NAMED, ...UNNAMED, ...new Array<Recipe>(5).fill(MIXED)];
/** The most telling first, so that a short list is a good one too. */
const FIRST = [...NAMED, ...EDGES];

/** The same seed gives the same cases, and a longer list begins with the shorter one. */
export function makeTestCases(count: number, seed: number): TestCase[] {
  checkCount(['cases'], count, LIMITS.testCases);
  const random = new Random(checkSeed(seed));
  return Array.from({ length: count }, (_, index) => {
    const recipe = FIRST[index] ?? REPEATED[(index - FIRST.length) % REPEATED.length]!;
    const puzzle = boardFor(recipe, random);
    return { puzzle, moves: solve(puzzle).moves, purpose: recipe.purpose };
  });
}

/** Draws boards until one serves, and then takes away each jump that it can do without. */
function boardFor(recipe: Recipe, random: Random): Puzzle {
  for (;;) {
    const side = random.pick(recipe.sides);
    const size = { rows: side, columns: side };
    const ends = anyEnds(side * side, random);
    const serves = (): boolean => recipe.serves(ends, textbookSearch(ends), size);
    if (!serves()) continue;
    for (const [square, end] of recipe.crowded ? [] : ends.entries()) {
      ends[square] = square;
      if (!serves()) ends[square] = end;
    }
    return makePuzzle({ ...size, jumps: [...ends].map((to, from) => ({ from, to })).slice(1) });
  }
}

function anyEnds(last: number, random: Random): Int32Array {
  const [jumpShare, snakeShare] = [0.1 + 0.7 * random.fraction(), random.fraction()];
  return new Int32Array(last + 1).map((_, square) => {
    if (square <= 1 || square === last || random.fraction() > jumpShare) return square;
    return random.fraction() < snakeShare
      ? random.between(1, square - 1)
      : random.between(square + 1, last);
  });
}

/** The least rolls when each must leave the token on a higher square than it began on. */
function forwardMoves(ends: Int32Array): number {
  const least = new Array<number>(ends.length).fill(Infinity).fill(0, 1, 2);
  for (let from = 1; from < ends.length; from++) {
    for (const to of ends.subarray(from + 1, from + 1 + DIE.length)) {
      if (to > from) least[to] = Math.min(least[to]!, least[from]! + 1);
    }
  }
  return least.at(-1)!;
}
