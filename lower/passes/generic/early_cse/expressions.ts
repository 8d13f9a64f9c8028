// The results that are at hand in a block, because a dominating instruction has computed them.

import { addressOf, offsetOf } from "../../../analysis/address.ts";
import type { DominatorTree } from "../../../analysis/dominators.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { FAST_MATH } from "../../../ir/flags.ts";
import type { Call, Instruction } from "../../../ir/instructions.ts";
import { isCommutative } from "../../../ir/opcodes.ts";
import type { Value } from "../../../ir/value.ts";
import { cannotTell } from "../known_subset.ts";

/** A table for a walk down the dominator tree. An entry is seen in the blocks that its own dominates. */
export class ScopedTable<Key, Entry> {
  readonly #stacks = new Map<Key, [BasicBlock, Entry][]>();

  constructor(private readonly tree: DominatorTree) {}

  get(key: Key, block: BasicBlock): Entry | undefined {
    const stack = this.#stacks.get(key) ?? [];
    while (stack.length > 0 && !this.tree.dominates(stack.at(-1)![0], block)) stack.pop();
    return stack.at(-1)?.[1];
  }

  set(key: Key, block: BasicBlock, entry: Entry): void {
    if (!this.#stacks.get(key)?.push([block, entry])) this.#stacks.set(key, [[block, entry]]);
  }
}

export class Expressions {
  readonly #available: ScopedTable<string, Instruction>;
  readonly #numbers = new Map<Value, number>();

  constructor(tree: DominatorTree) {
    this.#available = new ScopedTable(tree);
  }

  /** Replaces an instruction that touches no memory by an equal one, or else makes it available. */
  reuse(at: Instruction): void {
    if (at.isTerminator || at.opcode === "phi" || at.opcode === "alloca") return;
    const key = this.keyOf(at);
    const earlier = this.#available.get(key, at.parent!);
    if (earlier) merge(at, earlier);
    else this.#available.set(key, at.parent!, at);
  }

  /** The same for instructions that LLVM may take for equal. */
  keyOf(at: Instruction): string {
    const operands = at.operands.map((value) => this.#numberOf(value));
    return `${at.opcode} ${at.type.id} ${this.#detailsOf(at, operands)}`;
  }

  #detailsOf(at: Instruction, operands: number[]): string {
    switch (at.opcode) {
      case "icmp":
      case "fcmp": {
        const swapped = at.predicate.replace(/[gl](?=[te]$)/, (way) => way === "g" ? "l" : "g");
        return [`${at.predicate} ${operands}`, `${swapped} ${operands.toReversed()}`].sort()[0];
      }
      case "getelementptr": {
        const offset = offsetOf(addressOf(at)!, at.function.parent!.layout);
        return offset.strides.size > 0
          ? `${at.sourceType.id} ${operands}`
          : `${operands[0]} + ${offset.constant}`;
      }
      case "extractvalue":
        return `${operands} ${at.indices}`;
      // Opposite conditions may choose alike.
      case "select":
        return String(operands.slice(1).sort());
      case "call":
        return `${operands} ${isConvergentCall(at) ? this.#numberOf(at.parent!) : ""}`;
      default:
        return String(isCommutative(at.opcode) ? operands.sort() : operands);
    }
  }

  #numberOf(value: Value): number {
    return this.#numbers.get(value) ?? this.#numbers.set(value, this.#numbers.size).size - 1;
  }
}

function isConvergentCall({ attributes, calledFunction }: Call): boolean {
  return attributes.function.has("convergent") ||
    calledFunction!.attributes.function.has("convergent");
}

/** Replaces an instruction by an earlier one with the same key. */
export function merge(at: Instruction, earlier: Instruction): void {
  // LLVM keeps an integer's flag where poison would be undefined behaviour anyway.
  const mayKeepFlags = earlier.flags & ~at.flags & ~FAST_MATH;
  // It knows the value of a condition that has been branched on.
  const isDecided = earlier.type === earlier.type.context.i1 &&
    earlier.users().some((user) => (user as Instruction).opcode === "br");
  if (mayKeepFlags || isDecided || !haveSameForm(at, earlier)) cannotTell("early-cse", at);
  earlier.flags &= at.flags;
  at.replaceWith(earlier);
}

function haveSameForm(at: Instruction, earlier: Instruction): boolean {
  if (at.opcode === "select") {
    return at.operands.every((value, index) => value === earlier.operand(index));
  }
  if (at.opcode !== "call" || earlier.opcode !== "call") return true;
  const [own, other] = [at, earlier].map(({ attributes, tail, callingConvention, flags }) => [
    tail,
    callingConvention,
    flags,
    attributes.function,
    attributes.result,
    ...attributes.params,
  ]);
  return own.length === other.length && own.every((part, index) => part === other[index]);
}
