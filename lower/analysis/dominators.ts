// Which blocks lie on every path to, or from, which. Each block gets an interval in a pre-order
// walk of the tree, so that a query takes constant time.

import type { BasicBlock } from "../ir/block.ts";
import type { IrFunction } from "../ir/globals.ts";
import { predecessors, reversePostOrder, successors } from "./cfg.ts";
import { type Dominance, immediateDominators } from "./immediate_dominators.ts";

interface Node {
  readonly parent: BasicBlock | undefined;
  readonly children: BasicBlock[];
  readonly depth: number;
  /** The node's place in the walk, and the size of its subtree. */
  start: number;
  size: number;
}

/** What the two trees share. `undefined` stands for the common exit of a function. */
abstract class BlockTree {
  readonly #nodes = new Map<BasicBlock | undefined, Node>();

  constructor({ nodes: blocks, parents }: Dominance<BasicBlock | undefined>) {
    const nodes: Node[] = [];
    for (const [at, block] of blocks.entries()) {
      const above = at > 0 ? nodes[parents[at]] : undefined;
      const parent = above && blocks[parents[at]];
      nodes.push({ parent, children: [], depth: (above?.depth ?? -1) + 1, start: 0, size: 1 });
      above?.children.push(block!);
      this.#nodes.set(block, nodes[at]);
    }
    for (let at = nodes.length - 1; at > 0; at--) nodes[parents[at]].size += nodes[at].size;
    for (const { start, children } of nodes.values()) {
      let next = start + 1;
      for (const child of children) {
        const node = this.#nodes.get(child)!;
        node.start = next;
        next += node.size;
      }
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

  /** The nearest of a block's other dominators. */
  parent(block: BasicBlock): BasicBlock | undefined {
    return this.#nodes.get(block)?.parent;
  }

  children(block: BasicBlock): readonly BasicBlock[] {
    return this.#nodes.get(block)?.children ?? [];
  }

  /** How far a reachable block lies below the root. */
  depth(block: BasicBlock): number {
    return this.#nodes.get(block)!.depth;
  }

  /** The reachable blocks, each directly followed by all that it dominates. */
  preOrder(): BasicBlock[] {
    const order = new Array<BasicBlock | undefined>(this.#nodes.size);
    for (const [block, { start }] of this.#nodes) order[start] = block;
    return order.filter((block) => block !== undefined);
  }
}

/** Which blocks of a function lie on every path from its entry to which. */
export class DominatorTree extends BlockTree {
  #frontiers: Map<BasicBlock, Set<BasicBlock>> | undefined;

  constructor(fn: IrFunction) {
    super(immediateDominators(fn.blocks.first!, successors));
  }

  /** Where a block's dominance ends: the blocks in which its values meet those of other paths. */
  frontier(block: BasicBlock): Iterable<BasicBlock> {
    return (this.#frontiers ??= this.#findFrontiers()).get(block) ?? [];
  }

  #findFrontiers(): Map<BasicBlock, Set<BasicBlock>> {
    const frontiers = new Map(this.preOrder().map((block) => [block, new Set<BasicBlock>()]));
    for (const join of frontiers.keys()) {
      const end = this.parent(join);
      for (const from of predecessors(join)) {
        let at: BasicBlock | undefined = this.isReachable(from) ? from : undefined;
        for (; at && at !== end && !frontiers.get(at)!.has(join); at = this.parent(at)) {
          frontiers.get(at)!.add(join);
        }
      }
    }
    return frontiers;
  }
}

/**
 * Which blocks lie on every path from which to the function's end. A block has no parent when its
 * paths end in different places. A loop that is never left counts as ending at its last block.
 */
export class PostDominatorTree extends BlockTree {
  constructor(fn: IrFunction) {
    const reachable = new Set(reversePostOrder(fn));
    const incoming = (block: BasicBlock): BasicBlock[] =>
      predecessors(block).filter((from) => reachable.has(from));
    const ends = endsOf([...reachable], incoming);
    super(
      immediateDominators<BasicBlock | undefined>(
        undefined,
        (block) => block ? incoming(block) : ends,
      ),
    );
  }
}

/** Blocks such that every block leads to one: the exits, then one for each endless loop. */
function endsOf(
  order: readonly BasicBlock[],
  incoming: (block: BasicBlock) => BasicBlock[],
): BasicBlock[] {
  const ends: BasicBlock[] = [];
  const covered = new Set<BasicBlock>();
  const exits = order.filter((block) => successors(block).length === 0);
  for (const end of exits.concat(order.toReversed())) {
    if (covered.has(end)) continue;
    ends.push(end);
    const pending = [end];
    for (let block = pending.pop(); block; block = pending.pop()) {
      if (covered.has(block)) continue;
      covered.add(block);
      for (const from of incoming(block)) pending.push(from);
    }
  }
  return ends;
}
