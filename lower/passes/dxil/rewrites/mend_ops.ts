// Mends the calls of ops that some release of LLVM gets wrong, and the few instructions that DXIL
// has only as ops or in another form.

import { isNativeWidth } from "../../../dxil/native_widths.ts";
import { opFunctionName, type SpecOp } from "../../../dxil/ops/spec.ts";
import { calledOp } from "../../../dxil/ops/spec_types.ts";
import { describeHandle } from "../../../dxil/resources/lowered_handles.ts";
import { Builder } from "../../../edit/builder.ts";
import { constantFloat, isZero, Undef, undef, zero } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { AtomicRmw, Call, Cast, type Instruction } from "../../../ir/instructions.ts";
import { isAtLeast } from "../../../ir/target/triple.ts";
import { scalarBits } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";
import { callOp } from "../direct_ops.ts";

const LEAST_NORMAL_HALF = 2 ** -14;

export const mendOps: FunctionPass = {
  name: "lowlit-mend-ops",
  title: "Mend Calls of DXIL Ops",
  runOnFunction(fn: IrFunction, context: PassContext): boolean {
    let changed = false;
    for (const at of fn.instructions()) {
      if (at.attachments && takesMinimumPrecision(at)) at.setAttachment("dx.precise", undefined);
      const op = at instanceof Call && calledOp(at);
      const replacement = op ? mendedCall(at as Call, op, context) : otherForm(at);
      if (replacement && replacement !== at) at.replaceWith(replacement);
      changed ||= replacement !== undefined;
    }
    return changed;
  },
};

/** Such an instruction may not be marked precise. */
function takesMinimumPrecision(at: Instruction): boolean {
  return at.operands.some(({ type }) => scalarBits(type) === 16) &&
    !isNativeWidth(16, at.function.parent!);
}

/** Gives the call itself if it was mended in place. */
function mendedCall(call: Call, op: SpecOp, context: PassContext): Value | undefined {
  const build = Builder.before(call);
  const operands = call.args.slice(1);
  if (op.class === "isSpecialFloat" && operands[0].type === build.context.half) {
    return isAtLeast(context.target.shaderModel, 6, 9)
      ? undefined
      : testHalf(build, op, operands[0]);
  }
  if (op.name === "Dot2AddHalf" && call.callee.name !== opFunctionName(op, call.type)) {
    return callOp(build, op.name, operands, call.type);
  }
  if (/^(Raw)?Buffer(Load|Store)$/.test(op.name)) return mendOffset(build, call, context);
  return undefined;
}

function testHalf(build: Builder, { name }: SpecOp, half: Value): Value {
  const { float } = build.context;
  const x = build.cast("fpext", half, float);
  const result = callOp(build, name, [x], float);
  if (name !== "IsNormal") return result;
  const size = callOp(build, "FAbs", [x], float);
  return build.binary(
    "and",
    result,
    build.compare("oge", size, constantFloat(float, LEAST_NORMAL_HALF)),
  );
}

/** A structured buffer needs an offset after the index, and no other buffer may have one. */
function mendOffset(build: Builder, call: Call, context: PassContext): Call | undefined {
  const [, handle, index, offset] = call.args;
  const kind = describeHandle(handle, context)?.kind;
  const hasOffset = !(offset instanceof Undef);
  if (kind !== (hasOffset ? "RawBuffer" : "StructuredBuffer")) return undefined;
  if (hasOffset && !isZero(offset)) call.setOperand(2, build.binary("add", index, offset));
  call.setOperand(3, (hasOffset ? undef : zero)(offset.type));
  return call;
}

function otherForm(at: Instruction): Value | undefined {
  if (at instanceof AtomicRmw && at.operation === "sub") {
    const build = Builder.before(at);
    const negated = build.binary("sub", zero(at.type), at.value);
    return build.insert(new AtomicRmw("add", at.pointer, negated, at.atomicity!, at.align));
  }
  const castsBits = at instanceof Cast && at.opcode === "bitcast";
  return castsBits && !isNativeWidth(16, at.function.parent!) ? halfBits(at) : undefined;
}

/** A half of minimum precision may have more than 16 bits, so it has none to cast. */
function halfBits(cast: Cast): Value | undefined {
  const build = Builder.before(cast);
  const { half, float, i16, i32 } = build.context;
  const source = cast.operand(0);
  if (source.type === half && cast.type === i16) {
    const bits = callOp(build, "LegacyF32ToF16", [build.cast("fpext", source, float)]);
    return build.cast("trunc", bits, i16);
  }
  if (source.type !== i16 || cast.type !== half) return undefined;
  return build.cast(
    "fptrunc",
    callOp(build, "LegacyF16ToF32", [build.cast("zext", source, i32)]),
    half,
  );
}
