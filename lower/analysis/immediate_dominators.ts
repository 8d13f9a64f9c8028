// Immediate dominators of any graph, by Lengauer and Tarjan's method with path compression, which
// is near-linear even for deeply nested loops. Nodes are numbered in depth-first pre-order.

/** A graph's nodes that the root reaches, and for each the index of its immediate dominator. */
export interface Dominance<Node> {
  /** The root first, and each node after its dominators. */
  readonly nodes: readonly Node[];
  readonly parents: ArrayLike<number>;
}

export function immediateDominators<Node>(
  root: Node,
  edgesFrom: (node: Node) => readonly Node[],
): Dominance<Node> {
  const { nodes, treeParents, incoming } = depthFirst(root, edgesFrom);
  // Most functions have one block.
  if (nodes.length === 1) return { nodes, parents: [0] };
  const forest = new Forest(nodes.length);
  const { semi } = forest;
  const parents = new Int32Array(nodes.length);
  const waiting: number[][] = nodes.map(() => []);
  for (let node = nodes.length - 1; node > 0; node--) {
    for (const from of incoming[node]) semi[node] = Math.min(semi[node], semi[forest.best(from)]);
    waiting[semi[node]].push(node);
    const above = treeParents[node];
    forest.link(node, above);
    for (const waiter of waiting[above].splice(0)) {
      const best = forest.best(waiter);
      parents[waiter] = semi[best] < semi[waiter] ? best : above;
    }
  }
  for (let node = 1; node < nodes.length; node++) {
    if (parents[node] !== semi[node]) parents[node] = parents[parents[node]];
  }
  return { nodes, parents };
}

function depthFirst<Node>(
  root: Node,
  edgesFrom: (node: Node) => readonly Node[],
): { nodes: Node[]; treeParents: number[]; incoming: number[][] } {
  const numbers = new Map<Node, number>();
  const treeParents: number[] = [];
  const incoming: number[][] = [];
  const edges: [from: number, to: Node][] = [[0, root]];
  for (let edge = edges.pop(); edge; edge = edges.pop()) {
    const [from, to] = edge;
    const known = numbers.get(to);
    if (known !== undefined) {
      incoming[known].push(from);
      continue;
    }
    const number = numbers.size;
    numbers.set(to, number);
    treeParents.push(from);
    incoming.push([from]);
    const targets = edgesFrom(to);
    for (let at = targets.length - 1; at >= 0; at--) edges.push([number, targets[at]]);
  }
  return { nodes: [...numbers.keys()], treeParents, incoming };
}

/** The part of the depth-first tree that has been visited, with shortcuts towards its roots. */
class Forest {
  /** Each node's semidominator, as far as it is known. */
  readonly semi: Int32Array;
  readonly #ancestors: Int32Array;
  readonly #best: Int32Array;

  constructor(size: number) {
    this.semi = new Int32Array(size).map((_, node) => node);
    this.#best = this.semi.slice();
    this.#ancestors = new Int32Array(size).fill(-1);
  }

  link(node: number, parent: number): void {
    this.#ancestors[node] = parent;
  }

  /** The node with the least semidominator on the way up to, but without, the root. */
  best(node: number): number {
    const { semi } = this;
    const [ancestors, best] = [this.#ancestors, this.#best];
    const path: number[] = [];
    for (let at = node; ancestors[at] >= 0 && ancestors[ancestors[at]] >= 0; at = ancestors[at]) {
      path.push(at);
    }
    for (const at of path.reverse()) {
      const above = ancestors[at];
      if (semi[best[above]] < semi[best[at]]) best[at] = best[above];
      ancestors[at] = ancestors[above];
    }
    return best[node];
  }
}
