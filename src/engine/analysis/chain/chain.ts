import { rollOdds } from '../../puzzle/dice.js';
import { lastSquare, startSquare, type Puzzle } from '../../puzzle/puzzle.js';
import type { Rules } from '../../puzzle/rules.js';
import type { Graph } from './graph.js';
import { isResting, resting, Routes, squareOf } from './places.js';
import { floats, integers } from '../linear/slab.js';

/**
 * The game as a Markov chain, with its nodes in the order of the board. A token is either resting
 * on a square, with an edge for each roll, or riding a jump, with one edge. So only a snake or a
 * bounce points backwards, and a jump's uses are the visits to its node.
 */
export interface Chain extends Graph {
  /** Of the edges of any resting node, in order. */
  readonly rollChances: Float64Array;
  /** Of each node. */
  readonly places: Int32Array;
  /** The node of each place that a token can reach; `UNREACHED` for the others. */
  readonly nodes: Int32Array;
  /** The nodes with an edge that points back, in order. */
  readonly slides: readonly Slide[];
  readonly start: number;
  /** The last node, which has no edges. It is there even when no game reaches it. */
  readonly finish: number;
}

export interface Slide {
  readonly node: number;
  /** Of its targets. */
  readonly lowest: number;
}

export const UNREACHED = -1;

/** Holds what a token can reach from the start, or from a rest on one of `otherStarts`. */
export function buildChain(puzzle: Puzzle, otherStarts: readonly number[] = []): Chain {
  const { totals, chances: rollChances } = diceOf(puzzle.rules);
  const routes = new Routes(puzzle);
  const last = lastSquare(puzzle);
  const reached = routes.reachable([startSquare(puzzle), ...otherStarts], totals);

  const nodes = integers(reached.length);
  let size = 0;
  let rides = 0;
  for (let place = 0; place < reached.length; place++) {
    nodes[place] = reached[place] ? size++ : UNREACHED;
    if (!isResting(place)) rides += reached[place]!;
  }

  const finish = size - 1;
  const places = integers(size);
  const firstEdge = integers(size + 1);
  const targets = integers(rides + (finish - rides) * totals.length);
  const slides: Slide[] = [];
  const { landingOn } = routes;
  const lastPlain = last - totals[totals.length - 1]!;
  for (let place = 0, node = 0, edge = 0; place < reached.length; place++) {
    if (!reached[place]) continue;
    const square = squareOf(place);
    let lowest = node;
    if (!isResting(place)) {
      lowest = targets[edge++] = nodes[routes.afterJump(square)]!;
    } else if (square <= lastPlain) {
      for (let roll = 0; roll < totals.length; roll++) {
        targets[edge++] = nodes[landingOn[square + totals[roll]!]!]!;
      }
    } else if (square !== last) {
      for (let roll = 0; roll < totals.length; roll++) {
        targets[edge] = nodes[routes.afterRoll(square, totals[roll]!)]!;
        lowest = Math.min(lowest, targets[edge++]!);
      }
    }
    if (lowest < node) slides.push({ node, lowest });
    places[node++] = place;
    firstEdge[node] = edge;
  }

  const start = nodes[resting(startSquare(puzzle))]!;
  return { size, firstEdge, targets, rollChances, places, nodes, slides, start, finish };
}

/** As typed arrays, so that the loops over them always meet one kind of array. */
function diceOf(rules: Rules): { totals: Int32Array; chances: Float64Array } {
  const odds = rollOdds(rules);
  const [totals, chances] = [integers(odds.totals.length), floats(odds.chances.length)];
  totals.set(odds.totals);
  chances.set(odds.chances);
  return { totals, chances };
}

/** The nodes of the squares that a token can rest on before the game ends. */
export function restingNodes({ places, finish }: Chain): number[] {
  const found: number[] = [];
  for (let node = 0; node < finish; node++) if (isResting(places[node]!)) found.push(node);
  return found;
}
