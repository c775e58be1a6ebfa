import { moverFor } from '../puzzle/move.js';
import { lastSquare, startSquare } from '../puzzle/puzzle.js';
import { WORK_BUDGET } from './bounds.js';
import { restingNodes, squareOf } from './chain.js';
import type { Game } from './game.js';
import { rollSpreader, turnOdds, type RollSpreader } from './roll-again.js';

/** Smaller chances are dropped: arithmetic on the very smallest Floats is many times slower. */
const NEGLIGIBLE = 1e-290;
/** Two chances whose ratio is nearer to 1 than this may differ by rounding alone. */
export const ROUNDING = 1e-12;
/** Beside its rolls. The charge for a turn also bounds the memory for a tiny board's turns. */
const STEPS_PER_STATE = 2;
const STEPS_PER_TURN = 400;

/**
 * The share of games in each state after each turn, worked out as far as it has been asked for.
 * A state is a square from which a token can still finish. The lists are indexed by turn, from 0.
 */
export class Timeline {
  /** Finishes on this very turn. */
  readonly finishing = [0];
  /** Has not finished, and still can. */
  readonly playing = [1];
  /** Has entered a trap, on this turn or before. */
  readonly trapped = [0];
  /** The first turn on which every state lost mass. From then on, every state always does. */
  fallingFrom = Infinity;
  /** As many as the work budget pays for. */
  readonly maxTurns: number;
  readonly stateCount: number;

  private readonly chances: Float64Array;
  /** For each state and roll that ends the turn. Two more states stand for finished and trapped. */
  private readonly destinations: Int32Array;
  private readonly spreadRolls: RollSpreader | null;
  private mass: Float64Array;
  private nextMass: Float64Array;
  private readonly rolls: Float64Array;

  /** For a game that is solvable, and not finished before it starts. */
  constructor({ puzzle, chain, fates }: Game) {
    const squares = restingNodes(chain)
      .filter((node) => fates.canFinish[node])
      .map((node) => squareOf(chain.places[node]!));
    const count = (this.stateCount = squares.length);
    const states = new Int32Array(lastSquare(puzzle) + 1).fill(count + 1);
    squares.forEach((square, state) => (states[square] = state));
    states[lastSquare(puzzle)] = count;

    const mover = moverFor(puzzle);
    const { totals, chances, againTotal, againChance } = turnOdds(puzzle.rules);
    this.chances = Float64Array.from(chances);
    this.destinations = new Int32Array(count * totals.length);
    let edge = 0;
    for (const square of squares) {
      for (const total of totals) this.destinations[edge++] = states[mover(square, total)]!;
    }
    const afterHighest = (square: number): number => states[mover(square, againTotal)]!;
    this.spreadRolls =
      againChance > 0 ? rollSpreader(squares.map(afterHighest), againChance) : null;

    this.mass = new Float64Array(count + 2);
    this.nextMass = new Float64Array(count + 2);
    this.rolls = new Float64Array(count + 2);
    this.mass[states[startSquare(puzzle)]!] = 1;
    const stepsPerState = totals.length + STEPS_PER_STATE * (againChance > 0 ? 2 : 1);
    this.maxTurns = Math.floor(WORK_BUDGET / (count * stepsPerState + STEPS_PER_TURN));
  }

  extendTo(turn: number): void {
    while (this.finishing.length <= turn) {
      this.moveTokens();
      this.recordTurn();
    }
  }

  private moveTokens(): void {
    const { stateCount, chances, destinations, rolls, nextMass } = this;
    rolls.set(this.mass);
    this.spreadRolls?.(rolls);
    // The highest roll may have finished or trapped some tokens already.
    nextMass.fill(0);
    nextMass[stateCount] = rolls[stateCount]!;
    nextMass[stateCount + 1] = rolls[stateCount + 1]!;

    const rollCount = chances.length;
    for (let state = 0; state < stateCount; state++) {
      const share = rolls[state]!;
      if (share === 0) continue;
      for (let roll = 0, edge = state * rollCount; roll < rollCount; roll++, edge++) {
        nextMass[destinations[edge]!]! += share * chances[roll]!;
      }
    }
  }

  private recordTurn(): void {
    const { stateCount, mass: before, nextMass: after } = this;
    let playing = 0;
    let falling = true;
    for (let state = 0; state < stateCount; state++) {
      if (after[state]! < NEGLIGIBLE) after[state] = 0;
      playing += after[state]!;
      falling &&= after[state]! <= before[state]! * (1 - ROUNDING);
    }
    if (falling) this.fallingFrom = Math.min(this.fallingFrom, this.finishing.length);
    this.finishing.push(after[stateCount]!);
    this.playing.push(playing);
    this.trapped.push(this.trapped.at(-1)! + after[stateCount + 1]!);
    after[stateCount] = after[stateCount + 1] = 0;
    this.mass = after;
    this.nextMass = before;
  }
}
