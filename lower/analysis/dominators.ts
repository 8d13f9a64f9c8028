// Immediate dominators by iteration over the reverse post-order, then an interval for each block
// so that a query takes constant time.

import type { BasicBlock } from "../ir/block.ts";
import { predecessors, reversePostOrder } from "./cfg.ts";
import type { IrFunction } from "../ir/globals.ts";

interface Node {
  readonly block: BasicBlock;
  readonly rank: number;
  parent: Node | undefined;
  /** The node's place in a pre-order walk of the tree, and the size of its subtree. */
  start: number;
  size: number;
  /** How much of that subtree has been given its places. */
  placed: number;
}

/** Which blocks of a function lie on every path to which. */
export class DominatorTree {
  readonly #nodes = new Map<BasicBlock, Node>();

  constructor(fn: IrFunction) {
    const nodes = reversePostOrder(fn).map((block, rank): Node => {
      const node = { block, rank, parent: undefined, start: 0, size: 1, placed: 1 };
      this.#nodes.set(block, node);
      return node;
    });
    this.#findParents(nodes);
    for (let rank = nodes.length - 1; rank > 0; rank--) {
      nodes[rank].parent!.size += nodes[rank].size;
    }
    for (let rank = 1; rank < nodes.length; rank++) {
      const node = nodes[rank];
      const parent = node.parent!;
      node.start = parent.start + parent.placed;
      parent.placed += node.size;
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
    const incoming = nodes.map(({ block }) => this.#incoming(block));
    for (let changed = true; changed;) {
      changed = false;
      for (let rank = 1; rank < nodes.length; rank++) {
        let parent: Node | undefined;
        for (const from of incoming[rank]) {
          if (from.parent || from.rank === 0) {
            parent = parent ? commonDominator(parent, from) : from;
          }
        }
        changed ||= parent !== nodes[rank].parent;
        nodes[rank].parent = parent;
      }
    }
  }

  /** Latest first, so that the walk towards a shared dominator only ever moves up. */
  #incoming(block: BasicBlock): Node[] {
    const nodes: Node[] = [];
    for (const from of predecessors(block)) {
      const node = this.#nodes.get(from);
      if (node) nodes.push(node);
    }
    return nodes.length > 1 ? nodes.sort((a, b) => b.rank - a.rank) : nodes;
  }
}

function commonDominator(a: Node, b: Node): Node {
  while (a !== b) {
    if (a.rank > b.rank) a = a.parent!;
    else b = b.parent!;
  }
  return a;
}
