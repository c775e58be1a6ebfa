import { limitExceeded } from '../../../common/refusal.js';
import type { Game } from '../game.js';
import { Rounds } from './rounds.js';
import { checkTrial, ROUNDING, Timeline, tooLong } from './timeline.js';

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

class PlayedLengths implements Lengths {
  private readonly timeline: Timeline;

  constructor(private readonly game: Game) {
    this.timeline = new Timeline(game);
  }

  distribution(turns: number): number[] {
    const { maxTurns } = this.timeline;
    if (turns > maxTurns) throw tooLong(`A distribution of ${turns} turns`, maxTurns);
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
    return new Rounds(new Array<Timeline>(players).fill(this.timeline)).winOdds();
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
    const { timeline } = this;
    for (let turn = 1; ; turn++) {
      timeline.extendTo(turn);
      if (isDone(turn)) return turn;
      checkTrial(what, turn, timeline.maxTurns, () => timeline.mostEnded() >= endedShare);
    }
  }
}
