import { moverFor, type Mover } from '../../puzzle/move.js';
import { lastSquare, type Puzzle } from '../../puzzle/puzzle.js';
import { rollSpreader, turnOdds, type RollSpreader, type TurnOdds } from '../chain/roll-again.js';

const STEPS_PER_OVERSHOOT = 5;

/**
 * One turn of play, as a map from the share of games on each square to the next such shares. One
 * more square, past the last, stands for all the traps.
 */
export class Turn {
  /** The work of playing it. */
  readonly steps: number;

  private readonly last: number;
  private readonly mover: Mover;
  private readonly odds: TurnOdds;
  private readonly trios: readonly Trio[];
  /** By square: where a token that rests on it is counted, and one that lands on it. */
  private readonly countedOn: Int32Array;
  private readonly afterLanding: Int32Array;
  private readonly spreadRolls: RollSpreader | null;
  /** By square, within the turn: the rolls made from it, and the last rolls that land on it. */
  private readonly rolls: Float64Array;
  private readonly landings: Float64Array;

  constructor(puzzle: Puzzle, traps: readonly number[]) {
    const last = (this.last = lastSquare(puzzle));
    const mover = (this.mover = moverFor(puzzle));
    const { totals, againTotal, againChance } = (this.odds = turnOdds(puzzle.rules));
    this.trios = groupInTrios(this.odds);
    const countedOn = (this.countedOn = new Int32Array(last + 1).map((_, square) => square));
    for (const trap of traps) countedOn[trap] = last + 1;
    this.afterLanding = countedOn.map((_, square) => countedOn[mover(0, square)]!);

    const afterHighest = (_: unknown, square: number): number =>
      countedOn[mover(square, againTotal)]!;
    this.spreadRolls =
      againChance > 0
        ? rollSpreader(Array.from({ length: last }, afterHighest), againChance)
        : null;
    this.rolls = new Float64Array(last + 2);
    this.landings = new Float64Array(last + 1);

    const overshoots = totals.reduce((sum, total) => sum + Math.min(total, last), 0);
    this.steps =
      last * (3 * this.trios.length + (againChance > 0 ? 4 : 1)) + STEPS_PER_OVERSHOOT * overshoots;
  }

  /** In `after`, the last square and the traps hold only what reached them on this turn. */
  play(before: Float64Array, after: Float64Array): void {
    const { last, rolls, landings, afterLanding } = this;
    const { totals, chances } = this.odds;
    rolls.set(before);
    rolls.fill(0, last);
    this.spreadRolls?.(rolls);
    // The highest roll may have finished or trapped some tokens already.
    after.set(rolls);
    after.fill(0, 0, last);

    landings.fill(0);
    for (const trio of this.trios) addLandings(landings, rolls, trio);
    totals.forEach((total, roll) => this.addOvershoots(after, total, chances[roll]!));
    for (let square = 1; square <= last; square++)
      after[afterLanding[square]!]! += landings[square]!;
  }

  private addOvershoots(after: Float64Array, total: number, chance: number): void {
    const { last, rolls, countedOn, mover } = this;
    for (let from = Math.max(0, last + 1 - total); from < last; from++) {
      after[countedOn[mover(from, total)]!]! += rolls[from]! * chance;
    }
  }
}

/** Three totals in a row. Taking them together halves the time of a turn on a large board. */
interface Trio {
  readonly lowest: number;
  readonly chances: [number, number, number];
}

function groupInTrios({ totals, chances }: TurnOdds): Trio[] {
  const trios: Trio[] = [];
  totals.forEach((total, roll) => {
    const open = trios.at(-1);
    if (open && total < open.lowest + 3) open.chances[total - open.lowest] = chances[roll]!;
    else trios.push({ lowest: total, chances: [chances[roll]!, 0, 0] });
  });
  return trios;
}

function addLandings(landings: Float64Array, rolls: Float64Array, { lowest, chances }: Trio): void {
  const [short, middle, long] = chances;
  let oneBack = 0;
  let twoBack = 0;
  for (let square = lowest; square < landings.length; square++) {
    const nearest = rolls[square - lowest]!;
    landings[square]! += short * nearest + middle * oneBack + long * twoBack;
    twoBack = oneBack;
    oneBack = nearest;
  }
}
