import { rollOdds } from '../puzzle/dice.js';
import { makeMove, moverFor } from '../puzzle/move.js';
import { jumpEnd, lastSquare, startSquare, type Puzzle } from '../puzzle/puzzle.js';
import type { Graph } from './graph.js';

/**
 * The game as a Markov chain, with its nodes in the order of the board. A token is either resting
 * on a square, with an edge for each roll, or riding a jump, with one edge. So only a snake or a
 * bounce points backwards, and a jump's uses are the visits to its node.
 */
export interface Chain extends Graph {
  /** Of each edge. */
  readonly chances: Float64Array;
  /** Of each node: see `resting` and `riding`. */
  readonly places: readonly number[];
  /** The node of each place that a token can reach; `UNREACHED` for the others. */
  readonly nodes: Int32Array;
  readonly start: number;
  /** The last node, which has no edges. It is there even when no game reaches it. */
  readonly finish: number;
}

export const UNREACHED = -1;

export const riding = (square: number): number => 2 * square;
export const resting = (square: number): number => 2 * square + 1;
export const isResting = (place: number): boolean => (place & 1) === 1;
export const squareOf = (place: number): number => place >> 1;

/** Holds what a token can reach from the start, or from a rest on one of `otherStarts`. */
export function buildChain(puzzle: Puzzle, otherStarts: readonly number[] = []): Chain {
  const { totals, chances: rollChances } = rollOdds(puzzle.rules);
  const starts = [startSquare(puzzle), ...otherStarts];
  const { firstExit, exits } = explore(puzzle, totals, starts);

  const places: number[] = [];
  const nodes = new Int32Array(firstExit.length).fill(UNREACHED);
  for (let place = 0; place < firstExit.length; place++) {
    if (firstExit[place] !== UNREACHED) nodes[place] = places.push(place) - 1;
  }

  const size = places.length;
  const firstEdge = new Int32Array(size + 1);
  const targets = new Int32Array(exits.length);
  const chances = new Float64Array(exits.length);
  let edge = 0;
  for (let node = 0; node < size - 1; node++) {
    const place = places[node]!;
    const exitCount = isResting(place) ? totals.length : 1;
    for (let exit = 0; exit < exitCount; exit++, edge++) {
      targets[edge] = nodes[exits[firstExit[place]! + exit]!]!;
      chances[edge] = isResting(place) ? rollChances[exit]! : 1;
    }
    firstEdge[node + 1] = edge;
  }
  firstEdge[size] = edge;

  const start = nodes[resting(startSquare(puzzle))]!;
  return { size, firstEdge, targets, chances, places, nodes, start, finish: size - 1 };
}

/** The nodes of the squares that a token can rest on before the game ends. */
export function restingNodes({ places, finish }: Chain): number[] {
  const found: number[] = [];
  for (let node = 0; node < finish; node++) if (isResting(places[node]!)) found.push(node);
  return found;
}

interface Exploration {
  /** For each place, where its run of `exits` begins, or `UNREACHED`. */
  readonly firstExit: Int32Array;
  /** The places that a token goes to next. */
  readonly exits: readonly number[];
}

function explore(puzzle: Puzzle, totals: readonly number[], starts: number[]): Exploration {
  const last = lastSquare(puzzle);
  const mover = moverFor(puzzle);
  const firstExit = new Int32Array(resting(last) + 1).fill(UNREACHED);
  const exits: number[] = [];
  const visit = (place: number): void => {
    if (firstExit[place] !== UNREACHED) return;
    firstExit[place] = exits.length;
    if (!isResting(place)) {
      exits.push(placeAfterJump(puzzle, squareOf(place)));
      return;
    }
    for (let roll = 0; roll < totals.length; roll++) {
      const { landed, to } = makeMove(puzzle, mover, squareOf(place), totals[roll]!);
      exits.push(landed === to ? resting(to) : riding(landed));
    }
  };

  firstExit[resting(last)] = 0;
  for (const square of starts) visit(resting(square));
  // The exits found so far are the queue of a breadth-first search.
  for (let head = 0; head < exits.length; head++) visit(exits[head]!);
  return { firstExit, exits };
}

function placeAfterJump(puzzle: Puzzle, from: number): number {
  const to = jumpEnd(puzzle, from)!;
  const ridesOn =
    puzzle.rules.chainJumps && to !== lastSquare(puzzle) && jumpEnd(puzzle, to) !== undefined;
  return ridesOn ? riding(to) : resting(to);
}
