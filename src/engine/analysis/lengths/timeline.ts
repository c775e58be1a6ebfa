import { WORK_BUDGET } from '../bounds.js';
import { steadyDecay } from './decay.js';
import type { Game } from '../game.js';
import { Turn } from './turn.js';

/** Smaller chances are dropped: arithmetic on the very smallest Floats is many times slower. */
export const NEGLIGIBLE = 1e-290;
/** Two chances whose ratio is nearer to 1 than this may differ by rounding alone. */
export const ROUNDING = 1e-12;
/** More than it costs, which bounds the memory that a tiny board's many turns can take. */
const STEPS_PER_RECORD = 700;
/** How often to look for a steady decay, which few games last long enough to need. */
const TURNS_PER_LOOK = 500;

/** From `turn` on, the shares that are playing, finishing and `trapping` shrink by `decay` a turn. */
interface Tail {
  readonly turn: number;
  readonly decay: number;
  /** Enters a trap on that very turn. */
  readonly trapping: number;
}

/**
 * What has become of all games after each turn, worked out as far as it has been asked for. The
 * lists hold shares of games, and are indexed by turn, from 0.
 */
export class Timeline {
  /** Finishes on this very turn. */
  readonly finishing = [0];
  /** Has not finished, and still can. */
  readonly playing = [1];
  /** Has entered a trap, on this turn or before. */
  readonly trapped = [0];
  /** The first turn on which every node's share fell. From then on, every one always does. */
  fallingFrom = Infinity;
  tail?: Tail;
  /** As many as the work budget pays for. */
  readonly maxTurns: number;

  private readonly finish: number;
  private readonly turn: Turn;
  private mass: Float64Array;
  private nextMass: Float64Array;

  /** For a game that is solvable, and not finished before it starts. */
  constructor(game: Game) {
    this.finish = game.chain.finish;
    this.turn = new Turn(game);
    this.maxTurns = Math.floor(WORK_BUDGET / (this.turn.steps + STEPS_PER_RECORD));
    this.mass = new Float64Array(this.finish + 3);
    this.nextMass = new Float64Array(this.finish + 3);
    this.mass[game.chain.start] = 1;
  }

  extendTo(turn: number): void {
    while (this.finishing.length <= turn) {
      this.turn.play(this.mass, this.nextMass);
      this.recordTurn();
    }
  }

  private recordTurn(): void {
    const { finish, mass: before, nextMass: after } = this;
    let playing = 0;
    let falling = true;
    for (let node = 0; node < finish; node++) {
      const share = after[node]!;
      if (share < NEGLIGIBLE) {
        after[node] = 0;
        continue;
      }
      playing += share;
      falling &&= share <= before[node]! * (1 - ROUNDING);
    }
    const turn = this.finishing.length;
    if (falling) this.fallingFrom = Math.min(this.fallingFrom, turn);
    if (!this.tail && turn % TURNS_PER_LOOK === 0) {
      const decay = steadyDecay(before.subarray(0, finish), after.subarray(0, finish));
      if (decay !== undefined) this.tail = { turn, decay, trapping: after[finish + 1]! };
    }
    this.finishing.push(after[finish]!);
    this.playing.push(playing);
    this.trapped.push(this.trapped.at(-1)! + after[finish + 1]!);
    this.mass = after;
    this.nextMass = before;
  }
}
