import { jumpsTaken } from '../../../src/engine/puzzle/move.js';
import { Transition } from '../../../src/engine/puzzle/transition.js';
import { lastSquare, listJumps, startSquare } from '../../../src/engine/puzzle/puzzle.js';
import { Fraction, ONE, solveExactly, sum, ZERO } from './fraction.js';

/** Each total that can be rolled, with its exact chance. */
function exactOdds({ dice, faces, weights }) {
  const whole = (weights ?? Array(faces).fill(1)).map((weight) =>
    BigInt(Math.round(weight * 1e15)),
  );
  let ways = [1n];
  for (let die = 0; die < dice; die++) {
    const next = Array(ways.length + faces).fill(0n);
    ways.forEach((count, total) =>
      whole.forEach((weight, i) => (next[total + i + 1] += count * weight)),
    );
    ways = next;
  }
  const all = ways.reduce((a, b) => a + b);
  return ways.flatMap((count, total) => (count > 0n ? [[total, new Fraction(count, all)]] : []));
}

/** The figures from their definitions, in exact arithmetic, sharing nothing with src/engine/analysis. */
export function exactGame(puzzle) {
  const { rules } = puzzle;
  const [start, last, transition] = [
    startSquare(puzzle),
    lastSquare(puzzle),
    new Transition(puzzle),
  ];
  const odds = exactOdds(rules);
  const movesFrom = (from) =>
    odds.map(([roll, chance]) => {
      const move = transition.move(from, roll);
      const again =
        rules.rollAgainOnHighest && roll === rules.dice * rules.faces && move.to !== last;
      return { ...move, chance, again };
    });
  const reachedFrom = (square) => {
    const reached = new Set([square]);
    for (const from of reached) {
      if (from !== last) odds.forEach(([roll]) => reached.add(transition.next(from, roll)));
    }
    return [...reached];
  };

  const squares = reachedFrom(start)
    .filter((square) => square !== last)
    .sort((a, b) => a - b);
  const reach = new Map(squares.map((square) => [square, reachedFrom(square)]));
  const moves = squares.flatMap(movesFrom);
  const traps = squares.filter((square) => !reach.get(square).includes(last));
  const safe = squares.filter((square) => !reach.get(square).some((to) => traps.includes(to)));
  const passing = squares.filter(
    (square) => !reach.get(square).every((to) => reach.get(to)?.includes(square)),
  );

  /** Solves over `states` along some `edges`, and gives a function of the square. */
  const solveOver = (states, edges, constantOf) => {
    const steps = edges
      .map(({ from, to, chance }) => [states.indexOf(from), states.indexOf(to), chance])
      .filter(([row, column]) => row >= 0 && column >= 0);
    const solution = solveExactly(steps, states.map(constantOf));
    return (square) => solution[states.indexOf(square)] ?? ZERO;
  };
  const totalOver = (states, rewardOf) =>
    solveOver(states, moves, (from) =>
      sum(movesFrom(from).map((move) => move.chance.times(rewardOf(move)))),
    );
  const backwards = (edges) =>
    edges.map(({ from, to, chance }) => ({ from: to, to: from, chance }));
  const turnsLeft = () => totalOver(safe, ({ again }) => (again ? ZERO : ONE));
  const visits = () =>
    solveOver(passing, backwards(moves), (square) => (square === start ? ONE : ZERO));

  return {
    squares,
    traps,
    turns: () => (traps.length > 0 ? null : turnsLeft()(start)),
    finishProbability: () =>
      start === last ? ONE : totalOver(passing, ({ to }) => (to === last ? ONE : ZERO))(start),
    variance() {
      if (traps.length > 0) return null;
      const left = turnsLeft();
      const meanSquare = totalOver(safe, ({ again, to }) =>
        again ? ZERO : sum([ONE, left(to), left(to)]),
      );
      return meanSquare(start).minus(left(start).times(left(start)));
    },
    rollsLeft() {
      const left = totalOver(safe, () => ONE);
      return squares.map((square) => (safe.includes(square) ? left(square) : null));
    },
    visits() {
      const visitsTo = visits();
      return squares.map((square) => (passing.includes(square) ? visitsTo(square) : null));
    },
    uses() {
      const visitsTo = visits();
      return listJumps(puzzle).map(({ from }) => {
        const rides = moves.filter((move) =>
          jumpsTaken(puzzle, move).some((jump) => jump.from === from),
        );
        if (rides.some((move) => !passing.includes(move.from))) return null;
        return sum(rides.map((move) => visitsTo(move.from).times(move.chance)));
      });
    },
    distribution(turns) {
      const rollsAgain = backwards(moves.filter((move) => move.again));
      let mass = (square) => (square === start ? ONE : ZERO);
      return Array.from({ length: turns }, () => {
        const rolls = solveOver(squares, rollsAgain, mass);
        mass = (square) =>
          sum(
            moves
              .filter(({ to, again }) => to === square && !again)
              .map(({ from, chance }) => rolls(from).times(chance)),
          );
        return mass(last);
      });
    },
  };
}
