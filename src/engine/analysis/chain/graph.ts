/** The edges of node i are those from `firstEdge[i]` up to `firstEdge[i + 1]`. */
export interface Graph {
  readonly size: number;
  readonly firstEdge: Int32Array;
  readonly targets: Int32Array;
}

/** 1 for each node of a set, 0 for the others. */
export type Marks = Uint8Array;

export function nodesWhere(values: ArrayLike<number>, wanted: number): number[] {
  const nodes: number[] = [];
  for (let node = 0; node < values.length; node++) if (values[node] === wanted) nodes.push(node);
  return nodes;
}

export function reverse({ size, firstEdge, targets }: Graph): Graph {
  const firstIncoming = new Int32Array(size + 1);
  for (let edge = 0; edge < targets.length; edge++) firstIncoming[targets[edge]!]!++;
  for (let node = 0; node < size; node++) firstIncoming[node + 1]! += firstIncoming[node]!;

  // Each entry is now the end of its node's run, and filling the run moves it to the start.
  const sources = new Int32Array(targets.length);
  for (let node = 0; node < size; node++) {
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      sources[--firstIncoming[targets[edge]!]!] = node;
    }
  }
  return { size, firstEdge: firstIncoming, targets: sources };
}

/** Marks the seeds and all that they lead to, without passing a node that is marked already. */
export function flood(
  { size, firstEdge, targets }: Graph,
  seeds: readonly number[],
  marks: Marks = new Uint8Array(size),
): Marks {
  const pending = [...seeds];
  for (const seed of seeds) marks[seed] = 1;
  while (pending.length > 0) {
    const node = pending.pop()!;
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      const target = targets[edge]!;
      if (marks[target]) continue;
      marks[target] = 1;
      pending.push(target);
    }
  }
  return marks;
}

/** The nodes of every closed class: a group that all reach each other, and that no edge leaves. */
export function closedNodes(graph: Graph, reversed: Graph): Marks {
  const roots: number[] = [];
  const covered = new Uint8Array(graph.size);
  for (let node = 0; node < graph.size; node++) {
    if (covered[node]) continue;
    roots.push(node);
    flood(reversed, [node], covered);
  }

  // No root leads to an earlier one. If it leads to no later one either, then whatever it leads
  // to was covered from it, and so leads back to it.
  const closed = new Uint8Array(graph.size);
  const leadsToLaterRoot = new Uint8Array(graph.size);
  for (const root of roots.reverse()) {
    if (leadsToLaterRoot[root]) continue;
    flood(graph, [root], closed);
    flood(reversed, [root], leadsToLaterRoot);
  }
  return closed;
}
