import type { Chain } from './chain.js';
import { closedNodes, flood, nodesWhere, reverse, type Marks } from './graph.js';
import { marks } from '../linear/slab.js';

/** What can become of a token on each node. Read from the edges alone, so rounding plays no part. */
export interface Fates {
  /** The others are traps. */
  readonly canFinish: Marks;
  /** A trap, or a node that leads to one: the mean length from here is infinite. */
  readonly canBeTrapped: Marks;
  /** The finish, and the traps that a token comes back to for ever. */
  readonly absorbing: Marks;
}

export function findFates(chain: Chain): Fates {
  const canFinish = plainlyFinishing(chain);
  if (!canFinish.includes(0)) {
    const absorbing = marks(chain.size).fill(1, chain.finish);
    return { canFinish, canBeTrapped: marks(chain.size), absorbing };
  }
  const reversed = reverse(chain);
  flood(reversed, [chain.finish], canFinish.fill(0));
  const canBeTrapped = flood(reversed, nodesWhere(canFinish, 0));
  return { canFinish, canBeTrapped, absorbing: closedNodes(chain, reversed) };
}

/**
 * Some of the nodes that can finish, and on most boards all: one sweep down the board finds those
 * that can go straight there, and a second finds the snakes. It is quicker than reversing the graph.
 */
function plainlyFinishing({ size, firstEdge, targets, finish }: Chain): Marks {
  const canFinish = marks(size).fill(1, finish);
  for (let sweep = 0; sweep < 2; sweep++) {
    for (let node = finish - 1; node >= 0; node--) {
      for (let edge = firstEdge[node]!; !canFinish[node] && edge < firstEdge[node + 1]!; edge++) {
        canFinish[node] = canFinish[targets[edge]!]!;
      }
    }
  }
  return canFinish;
}
