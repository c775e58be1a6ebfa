import { follow, restingNodes } from '../chain/chain.js';
import type { Game } from '../game.js';
import { rollSpreader, type RollSpreader } from './extra-rolls.js';

/**
 * One turn of play, as a map from the share of games on each node to the next such shares. Past the
 * finish, one more entry stands for all the traps, and a last one for whatever needs no counting.
 */
export class Turn {
  /** The work of playing it. */
  readonly steps: number;

  private readonly chances: Float64Array;
  /** The resting nodes that can finish, and for each of their outcomes where it ends the turn. */
  private readonly playing: Int32Array;
  private readonly endsOn: Int32Array;
  private readonly spreadRolls: RollSpreader | undefined;
  /** By node: the rolls made from it within the turn. */
  private readonly rolls: Float64Array;

  constructor({ chain, fates, againChance }: Game) {
    const { size, outcomes } = chain;
    const [trapped, uncounted] = [size, size + 1];
    this.chances = chain.rollChances;
    this.playing = Int32Array.from(restingNodes(chain).filter((node) => fates.canFinish[node]));
    this.endsOn = new Int32Array(this.playing.length * outcomes.length).fill(uncounted);
    this.rolls = new Float64Array(size + 2);

    const goesOnTo = new Array<number>(size).fill(uncounted);
    this.playing.forEach((node, row) => {
      outcomes.forEach((outcome, roll) => {
        const { next, again } = follow(chain, node, outcome);
        if (again && fates.canFinish[next]) goesOnTo[node] = next;
        else this.endsOn[row * outcomes.length + roll] = fates.canFinish[next] ? next : trapped;
      });
    });
    this.spreadRolls = againChance > 0 ? rollSpreader(goesOnTo, againChance) : undefined;
    this.steps = this.endsOn.length + this.playing.length * (againChance > 0 ? 4 : 1);
  }

  /** In `after`, the finish and the traps hold only what reached them on this turn. */
  play(before: Float64Array, after: Float64Array): void {
    const { chances, playing, endsOn, rolls } = this;
    rolls.set(before);
    this.spreadRolls?.(rolls);
    after.fill(0);
    for (let row = 0, edge = 0; row < playing.length; row++) {
      const share = rolls[playing[row]!]!;
      for (let roll = 0; roll < chances.length; roll++) {
        after[endsOn[edge++]!]! += share * chances[roll]!;
      }
    }
  }
}
