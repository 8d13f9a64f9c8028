// Each thread has its own copy of a shader's private globals, made anew for each run. So one that
// only entry points use is a stack slot of each, and one that nothing writes is a constant.

import { usesOfPointer } from "../../../analysis/address.ts";
import { isSimpleAccess } from "../../../analysis/effects.ts";
import { holdsHandles } from "../../../analysis/handles.ts";
import { Builder } from "../../../edit/builder.ts";
import { expandConstantUsers } from "../../../edit/expand_constants.ts";
import { removeDeadConstantUsers, Undef } from "../../../ir/constants.ts";
import type { GlobalVariable, IrFunction } from "../../../ir/globals.ts";
import {
  type Alloca,
  Call,
  type Instruction,
  isInstruction,
  Load,
} from "../../../ir/instructions.ts";
import type { Use, Value } from "../../../ir/value.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";
import { piecesOf } from "./sroa/pieces.ts";

/** A larger table of numbers is better left to its initializer than filled by stores. */
const MAX_INITIALIZED_BYTES = 256;

export const localizeGlobals: ModulePass = {
  name: "lowlit-localize-globals",
  title: "Turn Private Globals into Stack Slots",
  run({ module }: PassContext): void {
    for (const global of module.variables) {
      const { hasLocalLinkage, initializer, type, valueType } = global;
      if (!hasLocalLinkage || !initializer || global.externallyInitialized) continue;
      if (type.addressSpace !== 0 || module.layout.allocaAddressSpace !== 0) continue;
      if (module.context.valueMetadata.has(global)) continue;
      removeDeadConstantUsers(global);
      const { uses } = usesOfPointer(global);
      if (uses.every(onlyReads)) global.isConstant = true;
      const isSmall = initializer instanceof Undef || holdsHandles(valueType) ||
        module.layout.allocSize(valueType) <= MAX_INITIALIZED_BYTES;
      const isEntries = uses.every(({ user }) => isInstruction(user) && runsOnce(user.function));
      if (!global.isConstant && isSmall && isEntries) localize(global);
    }
  },
};

function onlyReads({ user, index }: Use): boolean {
  if (user instanceof Load) return isSimpleAccess(user);
  return user instanceof Call && user.intrinsic === "llvm.memcpy" && index === 1;
}

function runsOnce(fn: IrFunction): boolean {
  return fn.isEntryPoint && !fn.isUsed;
}

function localize(global: GlobalVariable): void {
  expandConstantUsers([global]);
  const { name, valueType, initializer, align } = global;
  const byFunction = Map.groupBy(global.uses(), ({ user }) => (user as Instruction).function);
  for (const [fn, uses] of byFunction) {
    const build = Builder.before(fn.blocks.first!.instructions.first!);
    const slot = build.alloca(valueType, name, align);
    if (!(initializer instanceof Undef)) initialize(build, slot, initializer!);
    for (const use of uses) use.set(slot);
  }
  global.erase();
}

/** A global's padding is zero, but a store of the whole leaves a slot's undefined. */
function initialize(build: Builder, slot: Alloca, value: Value): void {
  const { layout, context } = build.module;
  const size = layout.allocSize(value.type);
  const filled = piecesOf(value.type, layout)
    ?.reduce((sum, { type }) => sum + layout.storeSize(type), 0);
  if (filled !== size && !holdsHandles(value.type)) {
    const args = [slot, build.i8(0), build.i32(size), build.i1(false)];
    build.intrinsic("llvm.memset", context.void, args);
  }
  build.store(value, slot, slot.align);
}
