// Natural loops: a header, and the blocks under it that lead back to it. Inner loops are found
// first and then passed over whole, so the work is near-linear however deep they nest.

import type { BasicBlock } from "../ir/block.ts";
import { predecessors, successors } from "./cfg.ts";
import type { DominatorTree } from "./dominators.ts";

export class Loop {
  parent: Loop | undefined = undefined;
  readonly children: Loop[] = [];
  /** Its blocks that lie in no inner loop, the header first. */
  readonly ownBlocks: BasicBlock[] = [];
  /** 1 for a loop that lies in no other. */
  depth = 1;

  /** @param latches The blocks that branch back to the header. */
  constructor(readonly header: BasicBlock, readonly latches: readonly BasicBlock[]) {}

  /** All its blocks, the header first. */
  blocks(): BasicBlock[] {
    const loops: Loop[] = [this];
    for (const { children } of loops) for (const child of children) loops.push(child);
    return loops.flatMap(({ ownBlocks }) => ownBlocks);
  }

  /** The blocks outside it that it branches to. */
  exits(): BasicBlock[] {
    const blocks = this.blocks();
    return [...new Set(blocks.flatMap(successors)).difference(new Set(blocks))];
  }
}

/** The loops of one function. A cycle with several entries is none. */
export class LoopForest {
  /** Each loop after those inside it. */
  readonly loops: Loop[] = [];
  readonly #innermost = new Map<BasicBlock, Loop>();
  /** Shortcuts towards the outermost loop found so far. */
  readonly #outer = new Map<Loop, Loop>();

  constructor(tree: DominatorTree) {
    const order = tree.preOrder();
    const incoming = (block: BasicBlock): BasicBlock[] =>
      predecessors(block).filter((from) => tree.isReachable(from));
    for (const header of order.toReversed()) {
      const latches = incoming(header).filter((from) => tree.dominates(header, from));
      if (latches.length > 0) this.#collect(new Loop(header, [...new Set(latches)]), incoming);
    }
    for (const block of order) this.#innermost.get(block)?.ownBlocks.push(block);
    for (const loop of this.loops.toReversed()) loop.depth += loop.parent?.depth ?? 0;
  }

  /** The innermost loop that a block lies in. */
  loopOf(block: BasicBlock): Loop | undefined {
    return this.#innermost.get(block);
  }

  contains(loop: Loop, block: BasicBlock): boolean {
    let inner = this.loopOf(block);
    while (inner && inner.depth > loop.depth) inner = inner.parent;
    return inner === loop;
  }

  #collect(loop: Loop, incoming: (block: BasicBlock) => BasicBlock[]): void {
    this.loops.push(loop);
    this.#innermost.set(loop.header, loop);
    const pending = [...loop.latches];
    for (let block = pending.pop(); block; block = pending.pop()) {
      const known = this.#innermost.get(block);
      const inner = known && this.#outermost(known);
      if (inner === loop) continue;
      if (inner) {
        inner.parent = loop;
        loop.children.push(inner);
        this.#outer.set(inner, loop);
      } else this.#innermost.set(block, loop);
      for (const from of incoming(inner?.header ?? block)) pending.push(from);
    }
  }

  #outermost(loop: Loop): Loop {
    const path: Loop[] = [];
    for (; this.#outer.has(loop); loop = this.#outer.get(loop)!) path.push(loop);
    for (const inner of path) this.#outer.set(inner, loop);
    return loop;
  }
}
