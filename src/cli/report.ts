// Gathers what `analyze` prints. Each figure is tried alone, so a refused one hides no other.
import { Refusal } from '../common/refusal.js';
import { analyze, type Analysis, type Entry } from '../engine/analysis/analyze.js';
import { listJumps, type Jump, type Puzzle, type Size } from '../engine/puzzle/puzzle.js';
import { changedRules, type Rules } from '../engine/puzzle/rules.js';
import { findWarnings, warnOfDeadEnds, type Warning } from '../engine/puzzle/warnings.js';
import { race, type Race } from '../engine/analysis/race.js';
import { countShortestGames } from '../engine/search/count.js';
import { solve } from '../engine/search/search.js';
import { attempt } from './failure.js';
import { placeOf, type InputFile } from './input.js';
import { timeBudget } from './time-budget.js';

export interface ReportRequest {
  readonly players: number;
  readonly quantiles: readonly number[];
  /** Whether to give the length of a game for `players` too. */
  readonly race?: boolean;
  readonly jumps?: boolean;
  readonly squares?: boolean;
  readonly distribution?: number;
}

/** Named as in the API. A figure is undefined when it was refused, or not asked for. */
interface Figures {
  readonly finishProbability?: number;
  readonly traps?: number[];
  readonly expectedRolls?: number | null;
  readonly expectedTurns?: number | null;
  readonly standardDeviation?: number | null;
  readonly mode?: number | null;
  readonly quantiles?: { p: number; turns?: number | null }[];
  readonly winOdds?: number[];
  /** The lengths above are for one player, and these for all who play. */
  readonly race?: {
    players: number;
    expectedRounds?: number | null;
    expectedTurns?: number | null;
    quantiles: { p: number; rounds?: number | null }[];
  };
  readonly jumps?: (Jump & { expectedUses?: Entry; turnsAddedIfRemoved?: Entry })[];
  readonly squares?: { square: number; expectedVisits?: Entry; expectedRollsLeft?: Entry }[];
  readonly distribution?: number[];
}

export interface Report extends Size, Figures {
  readonly name: string | null;
  readonly line: number;
  /** Those that differ from LeetCode 909's. */
  readonly rules: Partial<Rules>;
  readonly moves?: number;
  readonly shortestPathCount?: string;
  readonly warnings: Warning[];
  /** Why, for each figure that was refused. */
  readonly refused: Record<string, string>;
}

type TryFigure = <T>(name: string, work: (analysis: Analysis) => T) => T | undefined;

export function* reportsOn(file: InputFile, request: ReportRequest): Generator<Report> {
  const timed = timeBudget();
  for (const [index, { name = null, line, puzzle }] of file.boards.entries()) {
    const refused: Report['refused'] = {};
    const tryWork = <T>(figure: string, work: () => T, discard?: () => void): T | undefined => {
      const value = attempt(`${placeOf(file, index)}: ${figure}`, () => timed(work, discard));
      if (!(value instanceof Refusal)) return value;
      refused[figure] = value.message;
      return undefined;
    };
    let analysis = tryWork('analysis', () => analyze(puzzle));
    const tryFigure: TryFigure = (figure, work) =>
      tryWork(
        figure,
        () => work(analysis!),
        () => (analysis = analyze(puzzle)),
      );
    const moves = tryWork('moves', () => solve(puzzle).moves);
    const games = tryWork('shortestPathCount', () => String(countShortestGames(puzzle)));
    const figures = analysis && figuresOf(puzzle, request, tryFigure);
    yield {
      name,
      line,
      rows: puzzle.rows,
      columns: puzzle.columns,
      rules: changedRules(puzzle.rules),
      moves,
      shortestPathCount: games,
      ...figures,
      warnings: [
        ...findWarnings(puzzle),
        ...warnOfDeadEnds(puzzle, moves !== -1, figures?.traps ?? []),
      ],
      refused,
    };
  }
}

function figuresOf(puzzle: Puzzle, request: ReportRequest, tryFigure: TryFigure): Figures {
  const figure = <Name extends keyof Analysis>(
    name: Name,
    argument?: number,
  ): ReturnType<Analysis[Name]> | undefined =>
    tryFigure(name, (analysis) => analysis[name](argument as number) as ReturnType<Analysis[Name]>);

  function jumps(): Figures['jumps'] {
    const [uses, turnsAdded] = [figure('expectedUses'), figure('turnsAddedIfRemoved')];
    return listJumps(puzzle).map((jump, index) => ({
      ...jump,
      expectedUses: uses?.[index],
      turnsAddedIfRemoved: turnsAdded?.[index],
    }));
  }

  function squares(): Figures['squares'] {
    const [visits, rollsLeft] = [figure('expectedVisits'), figure('expectedRollsLeft')];
    return figure('squares')?.map((square, index) => ({
      square,
      expectedVisits: visits?.[index],
      expectedRollsLeft: rollsLeft?.[index],
    }));
  }

  function raceFigures(): Figures['race'] {
    const { players, quantiles } = request;
    // Each has a race of its own, since one that runs out of time is left half changed.
    const ask = <T>(name: string, work: (game: Race) => T): T | undefined =>
      tryFigure(`race.${name}`, () => work(race(puzzle, { players })));
    const means = ask('expectedRounds', (game) => ({
      expectedRounds: game.expectedRounds(),
      expectedTurns: game.expectedTurns(),
    }));
    const roundsFor = (p: number): number | null | undefined =>
      ask(`roundsQuantile(${p})`, (game) => game.roundsQuantile(p));
    return { players, ...means, quantiles: quantiles.map((p) => ({ p, rounds: roundsFor(p) })) };
  }

  return {
    finishProbability: figure('finishProbability'),
    traps: figure('traps'),
    expectedRolls: figure('expectedRolls'),
    expectedTurns: figure('expectedTurns'),
    standardDeviation: figure('standardDeviation'),
    mode: figure('mode'),
    quantiles: request.quantiles.map((p) => ({
      p,
      turns: tryFigure(`quantile(${p})`, (analysis) => analysis.quantile(p)),
    })),
    winOdds: figure('winOdds', request.players),
    race: request.race ? raceFigures() : undefined,
    jumps: request.jumps ? jumps() : undefined,
    squares: request.squares ? squares() : undefined,
    distribution: request.distribution ? figure('distribution', request.distribution) : undefined,
  };
}
