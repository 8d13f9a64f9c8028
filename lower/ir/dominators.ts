// Immediate dominators by iteration over the reverse post-order, then an interval for each block
// so that a query takes constant time.

import type { BasicBlock } from "./block.ts";
import { predecessors, reversePostOrder } from "./cfg.ts";
import type { IrFunction } from "./globals.ts";

interface Node {
  readonly block: BasicBlock;
  readonly rank: number;
  parent: Node | undefined;
  /** The node's place in a pre-order walk of the tree, and the size of its subtree. */
  start: number;
  size: number;
}

/** Which blocks of a function lie on every path to which. */
export class DominatorTree {
  readonly #nodes = new Map<BasicBlock, Node>();

  constructor(fn: IrFunction) {
    const nodes = reversePostOrder(fn).map((block, rank): Node => (
      { block, rank, parent: undefined, start: 0, size: 1 }
    ));
    for (const node of nodes) this.#nodes.set(node.block, node);
    const others = nodes.slice(1);
    this.#findParents(others);
    for (const node of others.toReversed()) node.parent!.size += node.size;
    const taken = new Uint32Array(nodes.length).fill(1);
    for (const node of others) {
      const parent = node.parent!;
      node.start = parent.start + taken[parent.rank];
      taken[parent.rank] += node.size;
    }
  }

  isReachable(block: BasicBlock): boolean {
    return this.#nodes.has(block);
  }

  /** A block dominates itself, and everything dominates an unreachable block. */
  dominates(dominator: BasicBlock, block: BasicBlock): boolean {
    const inner = this.#nodes.get(block);
    const outer = this.#nodes.get(dominator);
    if (!inner || !outer) return !inner;
    return inner.start >= outer.start && inner.start < outer.start + outer.size;
  }

  #findParents(nodes: readonly Node[]): void {
    // Latest first, so that the walk towards a shared dominator only ever moves up.
    const incoming = nodes.map(({ block }) =>
      predecessors(block).flatMap((from) => this.#nodes.get(from) ?? [])
        .sort((a, b) => b.rank - a.rank)
    );
    for (let changed = true; changed;) {
      changed = false;
      nodes.forEach((node, index) => {
        const parent = incoming[index].filter((from) => from.parent || from.rank === 0)
          .reduce(commonDominator);
        changed ||= parent !== node.parent;
        node.parent = parent;
      });
    }
  }
}

function commonDominator(a: Node, b: Node): Node {
  while (a !== b) {
    if (a.rank > b.rank) a = a.parent!;
    else b = b.parent!;
  }
  return a;
}
