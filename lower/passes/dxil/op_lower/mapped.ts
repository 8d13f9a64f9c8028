// The lowering that rows of the op table ask for: one call of an op for one call of an intrinsic.

import { AtomicKind } from "../../../dxil/ops/modes.ts";
import type { Mapping, Op } from "../../../dxil/ops/op.ts";
import { opType } from "../../../dxil/ops/op_types.ts";
import type { OpName } from "../../../dxil/ops/table.ts";
import { constantInt, integerOf } from "../../../ir/constants.ts";
import { FAST_MATH, Flag } from "../../../ir/flags.ts";
import type { Call } from "../../../ir/instructions.ts";
import { integerMetadata, metadataTuple } from "../../../ir/metadata.ts";
import type { Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { Refusal } from "../../../manager/refusal.ts";
import { bufferTypeOf } from "./handle_checks.ts";
import { replaceData } from "./load_results.ts";
import type { Lowering } from "./lowering.ts";
import { cannotCreate } from "./op_builder.ts";
import { replaceStruct } from "./struct_results.ts";

export function mappedTo(name: OpName, mapping: Mapping): Lowering {
  return (build, call, ops) => {
    const op = ops.op(name);
    const operands = operandsFor(call, op, mapping);
    if (op.params[0] === "Handle") checkResourceOperands(op, operands, ops.context);
    const overload = op.result === "T" ? call.type : undefined;
    const lowered = ops.call(build, name, operands, { overload, name: call.name });
    if (ops.context.release.marksPreciseOps && isPrecise(call)) {
      const { context } = build;
      lowered.setAttachment(
        "dx.precise",
        metadataTuple(context, [integerMetadata(context.i32, 1)]),
      );
    }
    if (call.type.kind === "void") call.erase();
    else if (call.type === lowered.type) call.replaceWith(lowered);
    else if (call.type.kind === "struct") replaceStruct(call, lowered);
    else if (op.result === "fouri32") replaceData(build, call, lowered);
    else throw cannotCreate(op, "Invalid overload type");
  };
}

/** Whether a call gives a float and lacks a fast-math flag. `contract` does not count. */
function isPrecise({ type, flags }: Call): boolean {
  return type.kind === "float" && ((flags | Flag.contract) & FAST_MATH) !== FAST_MATH;
}

function operandsFor(call: Call, { params }: Op, { operands }: Mapping): Value[] {
  return operands?.map((operand, at) =>
    typeof operand === "number"
      ? constantInt(opType(params[at], call.type.context), operand)
      : call.operand(operand.arg)
  ) ?? call.args;
}

function checkResourceOperands(op: Op, [handle, kind]: Value[], context: PassContext): void {
  const { resourceClass } = bufferTypeOf(handle, context);
  if (op.name !== "AtomicBinOp") return;
  if (resourceClass !== "UAV") throw new Refusal("an atomic operation needs a writable buffer");
  if (!Object.values(AtomicKind).some((code) => code === integerOf(kind))) {
    throw new Refusal(
      `the kind of an atomic operation must be a constant up to ${AtomicKind.xchg}`,
    );
  }
}
