// Reads and writes of buffers. The ops move scalars, up to four at a time, so the vectors that the
// intrinsics take and give are looked through wherever that leaves none behind.

import { BUFFER_OP_LANES } from "../../../dxil/ops/op_types.ts";
import { isRawAccess } from "../../../dxil/resources/buffer_call.ts";
import { handleTypeOf } from "../../../dxil/resources/handle_type.ts";
import { RESOURCES } from "../../../dxil/resources/resource_map.ts";
import { bitsAt, pieceOf } from "../../../edit/bits.ts";
import type { Builder } from "../../../edit/builder.ts";
import { Poison, undef } from "../../../ir/constants.ts";
import type { Call, ExtractValue } from "../../../ir/instructions.ts";
import { isAtLeast } from "../../../ir/target/triple.ts";
import { isScalable, memberType, scalarBits, scalarOf, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { Refusal } from "../../../manager/refusal.ts";
import { bufferTypeOf } from "./handle_checks.ts";
import { eraseInsertions, lanesOf } from "./lanes.ts";
import { replaceLoad } from "./load_results.ts";
import type { Lowerings } from "./lowering.ts";
import type { OpBuilder } from "./op_builder.ts";
import { replaceStruct } from "./struct_results.ts";

export const BUFFERS: Lowerings = {
  "llvm.dx.resource.load.cbufferrow.2": loadCBufferRow,
  "llvm.dx.resource.load.cbufferrow.4": loadCBufferRow,
  "llvm.dx.resource.load.cbufferrow.8": loadCBufferRow,
  "llvm.dx.resource.load.rawbuffer": load,
  "llvm.dx.resource.load.typedbuffer": load,
  "llvm.dx.resource.store.rawbuffer": store,
  "llvm.dx.resource.store.typedbuffer": store,
};

function usesRawOp(call: Call, { target }: PassContext): boolean {
  return isRawAccess(call) && isAtLeast(target.dxilVersion, 1, 2);
}

/** The handle, the index, and the offset, which only a structured buffer has. */
function placeOperands(call: Call, context: PassContext): Value[] {
  const [handle, index, offset] = call.args;
  const isStructured = bufferTypeOf(handle, context).kind === "StructuredBuffer";
  const none = undef(index.type);
  if (!isRawAccess(call)) return [handle, index, none];
  if (offset instanceof Poison) {
    if (isStructured) {
      throw new Refusal("Element index of structured buffer may not be poison", "llvm");
    }
    return [handle, index, none];
  }
  if (!isStructured && context.release.byteBufferOffsetIsPoison) {
    throw new Refusal("Element index of raw buffer must be poison", "llvm");
  }
  return [handle, index, offset];
}

/** Throws {@link Refusal} if one op cannot move them. */
function checkedLanes(type: Type, direction: "load" | "store"): number {
  if (isScalable(type)) throw new Refusal("a buffer cannot hold a scalable vector");
  const lanes = type.kind === "vector" ? type.length : 1;
  if (lanes <= BUFFER_OP_LANES) return lanes;
  throw new Refusal(
    `Buffer ${direction} data must have at most ${BUFFER_OP_LANES} elements`,
    "llvm",
  );
}

function maskOf(build: Builder, lanes: number): Value {
  return build.i8((1 << lanes) - 1);
}

function alignmentOf(build: Builder, scalar: Type): Value {
  return build.i32(build.module.layout.preferredAlign(scalar));
}

function load(build: Builder, call: Call, ops: OpBuilder): void {
  const type = memberType(call.type, 0)!;
  const lanes = checkedLanes(type, "load");
  const address = placeOperands(call, ops.context);
  const options = { overload: scalarOf(type), name: call.name };
  const shape = [maskOf(build, lanes), alignmentOf(build, options.overload)];
  const lowered = usesRawOp(call, ops.context)
    ? ops.call(build, "RawBufferLoad", [...address, ...shape], options)
    : ops.call(build, "BufferLoad", address, options);
  replaceLoad(build, call, lowered, ops);
}

function store(build: Builder, call: Call, ops: OpBuilder): void {
  const data = call.operand(call.argumentCount - 1);
  const scalar = scalarOf(data.type);
  const address = placeOperands(call, ops.context);
  checkedLanes(data.type, "store");
  const lanes = lanesOf(build, data, build.context.i32);
  // A typed store must write every lane.
  const mask = maskOf(build, isRawAccess(call) ? lanes.length : BUFFER_OP_LANES);
  while (lanes.length < BUFFER_OP_LANES) lanes.push(isRawAccess(call) ? undef(scalar) : lanes[0]);
  const operands = [...address, ...lanes, mask];
  if (!usesRawOp(call, ops.context)) ops.call(build, "BufferStore", operands);
  else ops.call(build, "RawBufferStore", [...operands, alignmentOf(build, scalar)]);
  call.erase();
  eraseInsertions(data);
}

function loadCBufferRow(build: Builder, call: Call, ops: OpBuilder): void {
  if (handleTypeOf(call.operand(0).type, build.module.layout)?.kind !== "CBuffer") {
    throw new Refusal("this operation needs the handle of a constant buffer");
  }
  if (ops.context.analysis(RESOURCES).boundBy(call.operand(0))?.handle.kind === "TBuffer") {
    return loadTBufferRow(build, call, ops);
  }
  const options = { overload: memberType(call.type, 0), name: call.name };
  replaceStruct(call, ops.call(build, "CBufferLoadLegacy", call.args, options));
}

/** The row comes as four words, whatever its fields are. */
function loadTBufferRow(build: Builder, call: Call, ops: OpBuilder): void {
  const { i32 } = build.context;
  const row = ops.call(build, "BufferLoad", [...call.args, undef(i32)], { overload: i32 });
  const words = [0, 1, 2, 3].map((word) => pieceOf(build, build.extractValue(row, [word])));
  for (const field of call.users() as ExtractValue[]) {
    field.replaceWith(bitsAt(build, words, field.indices[0] * scalarBits(field.type), field.type));
  }
  call.erase();
}
