// Before DXIL 1.6 there are no lifetime markers, so a store says that the old contents are dead.

import { MODULE_INFO } from "../../../dxil/entries.ts";
import type { Builder } from "../../../edit/builder.ts";
import { undef, zero } from "../../../ir/constants.ts";
import { Alloca, type Call } from "../../../ir/instructions.ts";
import { isAtLeast } from "../../../ir/target/triple.ts";
import type { Lowerings } from "./lowering.ts";
import type { OpBuilder } from "./op_builder.ts";

export const LIFETIMES: Lowerings = { "llvm.lifetime.end": marker, "llvm.lifetime.start": marker };

function marker(build: Builder, call: Call, { context }: OpBuilder): void {
  const object = call.operand(call.argumentCount - 1);
  if (object instanceof Alloca) {
    // Older validators reject a store of undef.
    const contents = isAtLeast(context.analysis(MODULE_INFO).validatorVersion, 1, 6) ? undef : zero;
    build.store(contents(object.allocatedType), object);
  }
  call.erase();
}
