// A global can be replaced by an instruction only where no constant expression holds it, so those
// expressions first become instructions. Each block gets its own, ahead of their first user there.

import type { BasicBlock } from "../ir/block.ts";
import { Builder } from "./builder.ts";
import { ConstantExpression, removeDeadConstantUsers } from "../ir/constants.ts";
import {
  Binary,
  Cast,
  GetElementPtr,
  type Instruction,
  isInstruction,
  Phi,
} from "../ir/instructions.ts";
import { CAST_OPCODES } from "../ir/opcodes.ts";
import type { Value } from "../ir/value.ts";

/** Turns the address arithmetic and casts over some constants into instructions. */
export function expandConstantUsers(roots: readonly Value[]): void {
  const reached = new Set(roots);
  const expressions = new Set<Value>();
  const blocks = new Set<BasicBlock>();
  for (const value of reached) {
    for (const { user, index } of value.uses()) {
      if (user instanceof ConstantExpression && isExpandable(user)) {
        reached.add(user);
        expressions.add(user);
      } else if (isInstruction(user) && expressions.has(value)) {
        blocks.add(user instanceof Phi ? user.blocks[index] : user.parent!);
      }
    }
  }
  const phiUses = Map.groupBy(
    [...expressions].flatMap((value) => value.uses()).filter(({ user }) => user instanceof Phi),
    ({ user, index }) => (user as Phi).blocks[index],
  );
  for (const block of blocks) {
    const made = new Map<Value, Instruction>();
    const expand = (value: Value, position: Instruction): Value => {
      if (!expressions.has(value)) return value;
      if (!made.has(value)) {
        const expression = value as ConstantExpression;
        const operands = expression.operands.map((operand) => expand(operand, position));
        const instruction = instructionFor(expression, operands);
        made.set(value, Builder.before(position).insert(instruction, "", expression.form.flags));
      }
      return made.get(value)!;
    };
    for (let at = block.firstNonPhi; at; at = at.next) {
      for (const use of at.slots) if (expressions.has(use.value)) use.set(expand(use.value, at));
    }
    for (const use of phiUses.get(block) ?? []) use.set(expand(use.value, block.terminator!));
  }
  roots.forEach(removeDeadConstantUsers);
}

function isExpandable({ opcode }: ConstantExpression): boolean {
  return ["getelementptr", "add", "sub", "xor", ...CAST_OPCODES].includes(opcode);
}

function instructionFor({ form, type }: ConstantExpression, operands: Value[]): Instruction {
  const { opcode, sourceType } = form;
  const [first, ...rest] = operands;
  if (opcode === "getelementptr") return new GetElementPtr(sourceType!, first, rest);
  if (opcode === "add" || opcode === "sub" || opcode === "xor") {
    return new Binary(opcode, first, rest[0]);
  }
  return new Cast(opcode as Cast["opcode"], first, type);
}
