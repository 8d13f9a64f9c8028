// Clang casts the address of a group-shared variable to a generic pointer, such as a method's
// `this`. Once the method is inlined, its accesses can name the variable's own address space again.

import { accessedType, usesOfPointer } from "../../../analysis/address.ts";
import { isMemoryIntrinsic } from "../../../analysis/memory_intrinsics.ts";
import { GROUP_SHARED_SPACE } from "../../../dxil/address_spaces.ts";
import { INTERLOCKED_OPERATIONS } from "../../../dxil/interlocked.ts";
import { Builder } from "../../../edit/builder.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { expandConstantUsers } from "../../../edit/expand_constants.ts";
import { ConstantExpression } from "../../../ir/constants.ts";
import {
  Call,
  Cast,
  type GetElementPtr,
  type Instruction,
  isInstruction,
} from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";

export const removeSpaceCasts: ModulePass = {
  name: "lowlit-remove-space-casts",
  title: "Access Variables in Their Own Address Space",
  run({ module }: PassContext): void {
    for (const variable of module.variables) {
      if (variable.type.addressSpace !== GROUP_SHARED_SPACE) continue;
      if (castsOf(variable).length === 0) continue;
      expandConstantUsers([variable]);
      for (const cast of castsOf(variable)) if (isInstruction(cast)) bypass(cast);
    }
  },
};

function castsOf(variable: Value): Value[] {
  return usesOfPointer(variable).uses.map(({ user }) => user).filter((user) =>
    (user instanceof Cast || user instanceof ConstantExpression) && user.opcode === "addrspacecast"
  );
}

function bypass(cast: Instruction): void {
  const { addresses, uses } = usesOfPointer(cast);
  const originals = new Map<Value, Value>([[cast, cast.operand(0)]]);
  for (const step of addresses as GetElementPtr[]) {
    const { sourceType, pointer, indices, flags } = step;
    const build = Builder.before(step);
    originals.set(step, build.gep(sourceType, originals.get(pointer)!, indices, "", flags));
  }
  const calls = new Set<Call>();
  for (const use of uses) {
    const { user } = use;
    const isCall = user instanceof Call && isOverloadedOnSpace(user);
    if (isCall) calls.add(user);
    if (isCall || accessedType(use)) use.set(originals.get(use.value)!);
  }
  for (const call of calls) {
    const copy = Builder.before(call).intrinsic(call.intrinsic!, call.type, call.args);
    copy.attributes = call.attributes;
    call.replaceWith(copy);
  }
  eraseDead([cast, ...addresses]);
}

function isOverloadedOnSpace({ intrinsic = "" }: Call): boolean {
  return isMemoryIntrinsic(intrinsic) || INTERLOCKED_OPERATIONS.has(intrinsic);
}
