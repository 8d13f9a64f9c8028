// The control-flow graph, read off the terminators. Walks use a stack, since a function may have
// far more blocks than JavaScript has frames.

import { BasicBlock } from "../ir/block.ts";
import type { IrFunction } from "../ir/globals.ts";
import { Branch, type Instruction, isInstruction } from "../ir/instructions.ts";

/** One block for each outgoing edge, in the order of the text. */
export function successors({ terminator }: BasicBlock): BasicBlock[] {
  if (terminator instanceof Branch) return terminator.targets;
  return terminator?.operands.filter((operand) => operand instanceof BasicBlock) ?? [];
}

/** One block for each incoming edge, in use-list order. */
export function predecessors(block: BasicBlock): BasicBlock[] {
  const blocks: BasicBlock[] = [];
  for (let use = block.firstUse; use; use = use.next) {
    const { user } = use;
    if (isInstruction(user) && user.isTerminator && user.parent) blocks.push(user.parent);
  }
  return blocks;
}

/** The reachable blocks, each before its successors except along a loop's back edge. */
export function reversePostOrder({ blocks: { first: entry } }: IrFunction): BasicBlock[] {
  if (!entry) return [];
  if (!entry.next) return [entry];
  const order: BasicBlock[] = [];
  const seen = new Set([entry]);
  const stack = [{ block: entry, pending: successors(entry).reverse() }];
  while (stack.length > 0) {
    const { block, pending } = stack[stack.length - 1];
    const next = pending.pop();
    if (!next) {
      order.push(block);
      stack.pop();
    } else if (!seen.has(next)) {
      seen.add(next);
      stack.push({ block: next, pending: successors(next).reverse() });
    }
  }
  return order.reverse();
}

/** The instructions, each after its operands (phis aside), and last the unreachable ones. */
export function inFlowOrder(fn: IrFunction): Instruction[] {
  const all: Instruction[] = [];
  for (const block of new Set(reversePostOrder(fn).concat([...fn.blocks]))) {
    for (let at = block.instructions.first; at; at = at.next) all.push(at);
  }
  return all;
}
