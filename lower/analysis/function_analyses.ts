import type { IrFunction } from "../ir/globals.ts";
import { DominatorTree, PostDominatorTree } from "./dominators.ts";
import { LoopForest } from "./loops.ts";

/** Facts about one function's flow graph, each computed when first asked for. */
export class FunctionAnalyses {
  #dominators: DominatorTree | undefined;
  #postDominators: PostDominatorTree | undefined;
  #loops: LoopForest | undefined;

  constructor(private readonly fn: IrFunction) {}

  get dominators(): DominatorTree {
    return this.#dominators ??= new DominatorTree(this.fn);
  }

  get postDominators(): PostDominatorTree {
    return this.#postDominators ??= new PostDominatorTree(this.fn);
  }

  get loops(): LoopForest {
    return this.#loops ??= new LoopForest(this.dominators);
  }

  /** Drops them all. For a pass that changes the flow graph and then asks again. */
  invalidate(): void {
    this.#dominators = this.#postDominators = this.#loops = undefined;
  }
}
