// The rules on control flow: no recursion, no cycle with two entries, no loop without an exit.

import { reversePostOrder, successors } from "../../analysis/cfg.ts";
import { DominatorTree } from "../../analysis/dominators.ts";
import { LoopForest } from "../../analysis/loops.ts";
import type { IrFunction } from "../../ir/globals.ts";
import type { Validation } from "../validation.ts";

export function checkFlow(validation: Validation): void {
  const { module, shader, findings } = validation;
  const definitions = module.definitions();
  const roots = shader.isLibrary
    ? definitions.filter((fn) => !fn.hasLocalLinkage)
    : shader.entries.flatMap(({ fn }) => fn ?? []);
  const { recursive } = walkCalls(roots);
  if (recursive) findings.add("FLOW.NORECURSION", recursive);
  for (const fn of definitions) if (fn.blocks.first!.next) checkLoops(fn, validation);
}

function checkLoops(fn: IrFunction, { findings }: Validation): void {
  const tree = new DominatorTree(fn);
  const ranks = new Map(reversePostOrder(fn).map((block, rank) => [block, rank]));
  for (const [block, rank] of ranks) {
    // In a reducible graph, an edge leads back only to a block that every path has passed.
    const entersSideways = successors(block)
      .some((target) => ranks.get(target)! <= rank && !tree.dominates(target, block));
    if (entersSideways) return findings.add("FLOW.REDUCIBLE", fn);
  }
  for (const loop of new LoopForest(tree).loops) {
    if (!loop.parent && loop.exits().length === 0) findings.add("FLOW.DEADLOOP", fn);
  }
}

export interface CallWalk {
  /** The roots, and the functions with a body that they call, directly or not. */
  readonly reached: ReadonlySet<IrFunction>;
  /** One of them that calls itself, if any does. */
  readonly recursive: IrFunction | undefined;
}

export function walkCalls(roots: readonly IrFunction[]): CallWalk {
  const reached = new Set<IrFunction>();
  const open = new Set<IrFunction | undefined>();
  const stack: { fn?: IrFunction; pending: IrFunction[] }[] = [{ pending: [...roots] }];
  let recursive: IrFunction | undefined;
  while (stack.length > 0) {
    const callee = stack.at(-1)!.pending.pop();
    if (!callee) open.delete(stack.pop()!.fn);
    else if (open.has(callee)) recursive ??= callee;
    else if (!reached.has(callee)) {
      reached.add(callee);
      open.add(callee);
      stack.push({ fn: callee, pending: calleesOf(callee) });
    }
  }
  return { reached, recursive };
}

function calleesOf(fn: IrFunction): IrFunction[] {
  return fn.instructions().flatMap((instruction) => {
    const callee = instruction.opcode === "call" ? instruction.calledFunction : undefined;
    return callee && !callee.isDeclaration ? callee : [];
  });
}
