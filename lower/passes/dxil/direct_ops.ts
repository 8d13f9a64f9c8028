// Calls of DXIL ops that no intrinsic stands for. Op lowering leaves such calls as they are.

import { opType } from "../../dxil/ops/op_types.ts";
import { type SpecName, specOp } from "../../dxil/ops/spec.ts";
import { declareOp } from "../../dxil/ops/spec_types.ts";
import type { Builder } from "../../edit/builder.ts";
import type { Call } from "../../ir/instructions.ts";
import type { Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";

export const CAST_HANDLE = "llvm.dx.resource.casthandle";

/** @param operands Without the opcode. A resource handle may stand for a DXIL one. */
export function callOp(
  build: Builder,
  name: SpecName,
  operands: readonly Value[],
  overload?: Type,
): Call {
  const op = specOp(name);
  const args = operands.map((operand) =>
    operand.type.kind === "target"
      ? build.intrinsic(CAST_HANDLE, opType("Handle", build.context), [operand])
      : operand
  );
  return build.call(declareOp(build.module, op, overload), [build.i32(op.opcode), ...args]);
}
