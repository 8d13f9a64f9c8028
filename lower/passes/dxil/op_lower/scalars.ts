// The intrinsics on numbers that need more than a row of the op table.

import { OP_OF_FLOAT_CLASSES } from "../../../dxil/ops/float_classes.ts";
import type { Builder } from "../../../edit/builder.ts";
import { integerOf } from "../../../ir/constants.ts";
import { type Call, Cast } from "../../../ir/instructions.ts";
import { Refusal } from "../../../manager/refusal.ts";
import type { Lowerings } from "./lowering.ts";
import type { OpBuilder } from "./op_builder.ts";

export const SCALARS: Lowerings = { "llvm.ctpop": countBits, "llvm.is.fpclass": testFloatClass };

/** The op's count is always an `i32`, which spares a cast to those who want just that. */
function countBits(build: Builder, call: Call, ops: OpBuilder): void {
  const count = ops.call(build, "CountBits", call.args, { name: call.name });
  for (const user of call.users()) {
    const resizes = user instanceof Cast && ["zext", "sext", "trunc"].includes(user.opcode);
    if (resizes && user.type === count.type) user.replaceWith(count);
  }
  if (call.isUsed) call.replaceAllUsesWith(build.resize(count, call.type, "zext", "ctpop.cast"));
  call.erase();
}

function testFloatClass(build: Builder, call: Call, ops: OpBuilder): void {
  const [x, mask] = call.args;
  const name = OP_OF_FLOAT_CLASSES.get(integerOf(mask) ?? 0);
  if (!name) {
    throw new Refusal(`Unsupported FPClassTest ${integerOf(mask)} for DXIL Op Lowering`, "llvm");
  }
  call.replaceWith(ops.call(build, name, [x], { name: call.name }));
}
