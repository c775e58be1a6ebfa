import { moverFor } from '../puzzle/move.js';
import { restingNodes } from './chain/chain.js';
import type { Game } from './game.js';
import { resting, squareOf } from './chain/places.js';
import { turnOdds } from './chain/roll-again.js';

/**
 * The standard deviation of the turns of a game that always finishes.
 *
 * There are two ways to the variance, and each cancels where the other does not. The mean square
 * minus the squared mean fails when all games are about as long. The sum of each roll's squared
 * surprise fails when the turns left are too many for one roll to change their digits.
 */
export function deviationOfTurns(game: Game): number {
  const mean = game.meanTurns();
  if (mean === 0 || mean === Infinity) return mean;

  const { meanSquare, surprise, exposure } = sumOverRolls(game, mean);
  const surpriseError = 2 * Math.sqrt(surprise * exposure) + Number.EPSILON * exposure;
  const variance = surpriseError < meanSquare ? surprise : Math.max(0, meanSquare - 1);
  return mean * Math.sqrt(variance);
}

/** In units of the squared mean, which may itself be too large for a Float. */
interface Sums {
  meanSquare: number;
  /** The squared change that a roll makes to the expected length of the whole game. */
  surprise: number;
  /** The squared turns left, whose rounding errors enter `surprise`. */
  exposure: number;
}

function sumOverRolls(game: Game, mean: number): Sums {
  const { puzzle, chain } = game;
  const { totals, chances, againTotal, againChance } = turnOdds(puzzle.rules);
  const mover = moverFor(puzzle);
  const [visits, turnsLeft] = [game.visits(), game.turnsLeft()];
  const sums = { meanSquare: 0, surprise: 0, exposure: 0 };

  const addRoll = (node: number, total: number, chance: number): void => {
    const next = chain.nodes[resting(mover(squareOf(chain.places[node]!), total))]!;
    const endsTurn = total !== againTotal || againChance === 0 || next === chain.finish;
    const rolls = visits[node]! * chance;
    const before = turnsLeft[node]! / mean;
    const change = (turnsLeft[next]! - turnsLeft[node]! + (endsTurn ? 1 : 0)) / mean;
    if (endsTurn) sums.meanSquare += (rolls / mean) * (1 / mean + 2 * (turnsLeft[next]! / mean));
    sums.surprise += rolls * change * change;
    sums.exposure += rolls * before * before;
  };
  for (const node of restingNodes(chain)) {
    totals.forEach((total, roll) => addRoll(node, total, chances[roll]!));
    if (againChance > 0) addRoll(node, againTotal, againChance);
  }
  return sums;
}
