import type { Chain } from './chain.js';
import { closedNodes, flood, reverse, type Graph, type Marks } from './graph.js';

/** What can become of a token on each node. Read from the edges alone, so rounding plays no part. */
export interface Fates {
  readonly reversed: Graph;
  /** The others are traps. */
  readonly canFinish: Marks;
  /** A trap, or a node that leads to one: the mean length from here is infinite. */
  readonly canBeTrapped: Marks;
  /** The finish, and the traps that a token comes back to for ever. */
  readonly absorbing: Marks;
}

export function findFates(chain: Chain): Fates {
  const reversed = reverse(chain);
  const canFinish = flood(reversed, [chain.finish]);
  if (!canFinish.includes(0)) {
    const absorbing = new Uint8Array(chain.size).fill(1, chain.finish);
    return { reversed, canFinish, canBeTrapped: new Uint8Array(chain.size), absorbing };
  }
  const traps = [...canFinish.keys()].filter((node) => !canFinish[node]);
  const canBeTrapped = flood(reversed, traps);
  return { reversed, canFinish, canBeTrapped, absorbing: closedNodes(chain, reversed) };
}
