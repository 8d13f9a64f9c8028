// Where a cbuffer's type spells out its padding, addresses into a member are already right. The
// member only has to become a pointer into the cbuffer, which resource access then lowers.

import { Builder } from "../../../edit/builder.ts";
import { type Instruction, isInstruction, Phi } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import type { Member } from "./members.ts";

/** Replaces every use of a member, which no constant expression may hold, with a `getpointer`. */
export function makePointers(member: Member, { errors }: PassContext): void {
  const { global } = member;
  // A phi must have the same value for each edge from one block.
  const atBlockEnds = new Map<Instruction, Value>();
  for (const { user, index } of global.uses()) {
    if (user instanceof Phi) {
      const end = user.blocks[index].terminator!;
      if (!atBlockEnds.has(end)) atBlockEnds.set(end, pointerBefore(end, member));
      user.setOperand(index, atBlockEnds.get(end)!);
    } else if (isInstruction(user)) user.setOperand(index, pointerBefore(user, member));
    else errors.refuse(global, "only instructions can use the address of a cbuffer member");
  }
}

function pointerBefore(position: Instruction, { global, handle, offset }: Member): Value {
  const builder = Builder.before(position);
  const args = [builder.load(handle.valueType, handle, handle.name), builder.i32(offset)];
  return builder.intrinsic("llvm.dx.resource.getpointer", global.type, args);
}
