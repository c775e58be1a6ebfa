import { limitExceeded, type Refusal } from '../../../common/refusal.js';
import { countOf } from '../../../common/wording.js';
import { pastBudget, unlessPastLimit, WORK_BUDGET } from '../bounds.js';
import { eliminate } from '../linear/eliminate.js';
import type { Game } from '../game.js';
import { lazy } from '../../../common/lazy.js';
import { Race } from './race.js';
import { expectedTotals } from '../linear/substitute.js';
import { NEGLIGIBLE, ROUNDING, Timeline } from './timeline.js';

/** The figures that need the chance of each length of game, and not only the mean. */
export interface Lengths {
  mode(): number | null;
  quantile(p: number): number | null;
  distribution(turns: number): number[];
  winOdds(players: number): number[];
}

const zeros = (length: number): number[] => new Array<number>(length).fill(0);

const NEVER_FINISHED: Lengths = {
  mode: () => null,
  quantile: () => null,
  distribution: zeros,
  winOdds: zeros,
};

const ALREADY_FINISHED: Lengths = {
  mode: () => 0,
  quantile: () => 0,
  distribution: zeros,
  winOdds: (players) => zeros(players).with(0, 1),
};

export function lengthsOf(game: Game): Lengths {
  if (!game.solvable) return NEVER_FINISHED;
  return game.chain.start === game.chain.finish ? ALREADY_FINISHED : new PlayedLengths(game);
}

/** The part of the budget that is spent before asking whether the rest can be enough. */
const TRIAL_SHARE = 0.01;

class PlayedLengths implements Lengths {
  private readonly timeline: Timeline;
  private readonly mostEnded = lazy(() => mostEndedWithin(this.game, this.timeline.maxTurns));

  constructor(private readonly game: Game) {
    this.timeline = new Timeline(game);
  }

  distribution(turns: number): number[] {
    if (turns > this.timeline.maxTurns) throw this.tooLong(`A distribution of ${turns} turns`);
    this.timeline.extendTo(turns);
    return this.timeline.finishing.slice(1, turns + 1);
  }

  mode(): number {
    const { timeline } = this;
    const { finishing, playing } = timeline;
    let mode = 0;
    this.playUntil('The mode', ROUNDING, (turn) => {
      if (finishing[turn]! > finishing[mode]! * (1 + ROUNDING)) mode = turn;
      return playing[turn]! <= finishing[mode]! || turn >= timeline.fallingFrom;
    });
    if (mode > 0) return mode;
    throw limitExceeded('The chance of finishing on any one turn is too small for a Float.');
  }

  quantile(p: number): number | null {
    const { finishing, playing, trapped } = this.timeline;
    const what = `The quantile for ${p}`;
    if (!this.game.alwaysFinishes) {
      const share = this.game.finishProbability();
      if (p > share * (1 + ROUNDING)) return null;
      if (p >= share * (1 - ROUNDING)) return this.longestGame(what);
    }
    let finished = 0;
    return this.playUntil(what, p, (turn) => {
      finished += finishing[turn]!;
      // Of a share and its complement, the smaller has the more digits.
      if (p <= 0.5) return finished >= p * (1 - ROUNDING);
      return playing[turn]! + trapped[turn]! <= (1 - p) * (1 + ROUNDING);
    });
  }

  winOdds(players: number): number[] {
    if (players === 1) return [this.game.finishProbability()];
    const { timeline } = this;
    const race = new Race(players);
    const last = this.playUntil('Finding the odds of winning', 0.5, (turn) => {
      race.addTurn(timeline.finishing[turn]!, timeline.playing[turn]!, timeline.trapped[turn]!);
      return race.isDecided || turn === timeline.tail?.turn;
    });
    if (race.isDecided) return race.odds;

    const { decay, trapping } = timeline.tail!;
    let trapped = timeline.trapped[last]!;
    for (let share = decay; !race.isDecided && share > NEGLIGIBLE; share *= decay) {
      trapped += share * trapping;
      race.addTurn(share * timeline.finishing[last]!, share * timeline.playing[last]!, trapped);
    }
    return race.odds;
  }

  /** Of those that finish. Null when a token can come back to a square, so that there is none. */
  private longestGame(what: string): number | null {
    const { playing } = this.timeline;
    const { size } = this.game.chain;
    // A share that dwindles towards 0 would be taken for 0 in the end; one that ends drops at once.
    const turn = this.playUntil(what, 0, (turn) => playing[turn]! < 1e-200 || turn > size);
    return playing[turn] === 0 ? turn : null;
  }

  /** The first turn that `isDone`, which none is until `endedShare` of games are over or trapped. */
  private playUntil(what: string, endedShare: number, isDone: (turn: number) => boolean): number {
    const { maxTurns } = this.timeline;
    const trialTurns = Math.ceil(TRIAL_SHARE * maxTurns);
    for (let turn = 1; turn <= maxTurns; turn++) {
      this.timeline.extendTo(turn);
      if (isDone(turn)) return turn;
      if (turn === trialTurns && this.mostEnded() < endedShare) break;
    }
    throw this.tooLong(what);
  }

  private tooLong(what: string): Refusal {
    return pastBudget(what, `on this board that covers ${countOf(this.timeline.maxTurns, 'turn')}`);
  }
}

/**
 * At least the share of games that are over or trapped within `turns`. Call a game off with odds of
 * 1 in n before each roll: one of up to n rolls survives that more than a third of the time.
 */
function mostEndedWithin({ chain, fates, againChance }: Game, turns: number): number {
  const rolls = againChance > 0 ? (2 * turns) / (1 - againChance) : turns;
  const ended = fates.canFinish.map((canFinish) => 1 - canFinish).fill(1, chain.finish);
  const options = { leak: 1 / rolls, budget: WORK_BUDGET / 10 };
  const factors = unlessPastLimit(() => eliminate(chain, ended, options));
  return factors ? 3 * expectedTotals(factors, Float64Array.from(ended))[chain.start]! : 1;
}
