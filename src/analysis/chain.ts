import { rollOdds } from '../puzzle/dice.js';
import { lastSquare, startSquare, type Puzzle } from '../puzzle/puzzle.js';
import type { Graph } from './graph.js';
import { isResting, resting, Routes, squareOf } from './places.js';

/**
 * The game as a Markov chain, with its nodes in the order of the board. A token is either resting
 * on a square, with an edge for each roll, or riding a jump, with one edge. So only a snake or a
 * bounce points backwards, and a jump's uses are the visits to its node.
 */
export interface Chain extends Graph {
  /** Of the edges of any resting node, in order. */
  readonly rollChances: readonly number[];
  /** Of each node. */
  readonly places: Int32Array;
  /** The node of each place that a token can reach; `UNREACHED` for the others. */
  readonly nodes: Int32Array;
  readonly start: number;
  /** The last node, which has no edges. It is there even when no game reaches it. */
  readonly finish: number;
}

export const UNREACHED = -1;

/** Holds what a token can reach from the start, or from a rest on one of `otherStarts`. */
export function buildChain(puzzle: Puzzle, otherStarts: readonly number[] = []): Chain {
  const { totals, chances: rollChances } = rollOdds(puzzle.rules);
  const routes = new Routes(puzzle);
  const last = lastSquare(puzzle);
  const reached = routes.reachable([startSquare(puzzle), ...otherStarts], totals);

  const nodes = new Int32Array(reached.length);
  let size = 0;
  let edgeCount = 0;
  for (let place = 0; place < reached.length; place++) {
    nodes[place] = reached[place] ? size++ : UNREACHED;
    if (reached[place] && place !== resting(last))
      edgeCount += isResting(place) ? totals.length : 1;
  }

  const places = new Int32Array(size);
  const firstEdge = new Int32Array(size + 1);
  const targets = new Int32Array(edgeCount);
  for (let place = 0, node = 0, edge = 0; place < reached.length; place++) {
    if (!reached[place]) continue;
    const square = squareOf(place);
    if (!isResting(place)) {
      targets[edge++] = nodes[routes.afterJump(square)]!;
    } else if (square !== last) {
      for (let roll = 0; roll < totals.length; roll++) {
        targets[edge++] = nodes[routes.afterRoll(square, totals[roll]!)]!;
      }
    }
    places[node++] = place;
    firstEdge[node] = edge;
  }

  const start = nodes[resting(startSquare(puzzle))]!;
  return { size, firstEdge, targets, rollChances, places, nodes, start, finish: size - 1 };
}

/** The nodes of the squares that a token can rest on before the game ends. */
export function restingNodes({ places, finish }: Chain): number[] {
  const found: number[] = [];
  for (let node = 0; node < finish; node++) if (isResting(places[node]!)) found.push(node);
  return found;
}
