// Clang binds every resource that a shader declares. One whose handle is never read is deleted here,
// so that it takes no register and reaches neither the metadata nor the container.

import { IMPLICIT_BINDING, isBindingCall } from "../../dxil/resources/binding_call.ts";
import { removeDeadConstantUsers } from "../../ir/constants.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import { Call, Store } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import type { FunctionPass } from "../../manager/pass.ts";

export const removeUnusedResources: FunctionPass = {
  name: "dxil-remove-unused-resources",
  title: "DXIL Remove Unused Resources",
  runOnFunction(fn): void {
    for (const call of fn.instructions()) {
      if (!(call instanceof Call) || call.opcode !== "call") continue;
      if (call.intrinsic === IMPLICIT_BINDING || isBindingCall(call)) removeIfUnused(call);
    }
  },
};

function removeIfUnused(binding: Call): void {
  const [user, ...others] = binding.users();
  if (others.length > 0 || (user && !isUnreadStore(user))) return;
  const globals = user instanceof Store ? [user.pointer, ...binding.args] : binding.args;
  if (user instanceof Store) user.erase();
  binding.erase();
  for (const global of globals) {
    if (!isOwnVariable(global) || !global.parent) continue;
    removeDeadConstantUsers(global);
    if (!global.isUsed) global.erase();
  }
}

function isUnreadStore(user: Value): boolean {
  if (!(user instanceof Store) || !isOwnVariable(user.pointer)) return false;
  removeDeadConstantUsers(user.pointer);
  return user.pointer.firstUse!.next === undefined;
}

function isOwnVariable(value: Value): value is GlobalVariable {
  return value instanceof GlobalVariable && value.linkage !== "external";
}
