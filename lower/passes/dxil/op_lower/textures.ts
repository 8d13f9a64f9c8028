// Samples, loads and stores of textures, and the sizes of resources. An op has a fixed number of
// slots for each vector of its intrinsic, and those that the vector does not fill are `undef`.

import { BUFFER_OP_LANES, opType } from "../../../dxil/ops/op_types.ts";
import type { OpName } from "../../../dxil/ops/table.ts";
import { type HandleType, isBuffer, isTexture } from "../../../dxil/resources/handle_type.ts";
import type { Builder } from "../../../edit/builder.ts";
import { isZero, undef } from "../../../ir/constants.ts";
import type { Call } from "../../../ir/instructions.ts";
import { isScalable, memberCount, scalarOf } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { Refusal } from "../../../manager/refusal.ts";
import { checkedType, textureTypeOf } from "./handle_checks.ts";
import { eraseInsertions, lanesOf } from "./lanes.ts";
import { replaceData } from "./load_results.ts";
import type { Lowering, Lowerings } from "./lowering.ts";
import type { OpBuilder } from "./op_builder.ts";

/** Fills some slots of an op. A slot that it leaves undefined becomes `undef`. */
type Slots = (build: Builder, call: Call, texture: HandleType) => (Value | undefined)[];

/** The lanes of an argument, which may be absent. */
function lanes(index: number, count = 1): Slots {
  return (build, { args }) => {
    const value = args.at(index);
    if (value) checkLanes(value, count);
    const found = value ? lanesOf(build, value, build.context.i64) : [];
    return Array.from({ length: count }, (_, lane) => found[lane]);
  };
}

/** Offsets that are all zero are left out. */
function offsets(index: number, count = 3): Slots {
  return (build, call, texture) =>
    isZero(call.operand(index))
      ? Array.from({ length: count }, () => undefined)
      : lanes(index, count)(build, call, texture);
}

/** A writable texture has one level only. For a multisampled one the operand picks a sample. */
const LEVEL: Slots = (_, call, { resourceClass, sampleCount }) => [
  resourceClass === "UAV" && sampleCount === undefined ? undefined : call.operand(2),
];

/** A store must write every lane, so the first fills those that the texel lacks. */
const TEXEL: Slots = (build, call, texture) => {
  if (texture.resourceClass !== "UAV") throw new Refusal("a store needs a writable texture");
  const values = lanes(2, BUFFER_OP_LANES)(build, call, texture);
  return [...values.map((value) => value ?? values[0]), build.i8((1 << BUFFER_OP_LANES) - 1)];
};

const SAMPLER: Slots = (_, call) => {
  const sampler = call.operand(1);
  if (sampler.type.kind === "target" && sampler.type.name === "dx.Sampler") return [sampler];
  throw new Refusal("this operation needs the handle of a sampler");
};

const SAMPLE_PLACE = [SAMPLER, lanes(2, 4)];
const SAMPLE = textureOp("Sample", ...SAMPLE_PLACE, offsets(3), lanes(4));
const BIAS = textureOp("SampleBias", ...SAMPLE_PLACE, offsets(4), lanes(3), lanes(5));
const COMPARE = textureOp("SampleCmp", ...SAMPLE_PLACE, offsets(4), lanes(3), lanes(5));

export const TEXTURES: Lowerings = {
  "llvm.dx.resource.calculate.lod": levelOfDetail(true),
  "llvm.dx.resource.calculate.lod.unclamped": levelOfDetail(false),
  "llvm.dx.resource.gather": textureOp("TextureGather", ...SAMPLE_PLACE, offsets(4, 2), lanes(3)),
  "llvm.dx.resource.gather.cmp": textureOp(
    "TextureGatherCmp",
    ...SAMPLE_PLACE,
    offsets(5, 2),
    lanes(4),
    lanes(3),
  ),
  "llvm.dx.resource.getdimensions.levels.xy": dimensions([0, 1, 3]),
  "llvm.dx.resource.getdimensions.x": dimensions([0]),
  "llvm.dx.resource.getdimensions.xy": dimensions([0, 1]),
  "llvm.dx.resource.load.level": textureOp("TextureLoad", LEVEL, lanes(1, 3), offsets(3)),
  "llvm.dx.resource.sample": SAMPLE,
  "llvm.dx.resource.sample.clamp": SAMPLE,
  "llvm.dx.resource.samplebias": BIAS,
  "llvm.dx.resource.samplebias.clamp": BIAS,
  "llvm.dx.resource.samplecmp": COMPARE,
  "llvm.dx.resource.samplecmp.clamp": COMPARE,
  "llvm.dx.resource.samplecmplevelzero": textureOp(
    "SampleCmpLevelZero",
    ...SAMPLE_PLACE,
    offsets(4),
    lanes(3),
  ),
  "llvm.dx.resource.samplegrad": sampleByGradients(),
  "llvm.dx.resource.samplegrad.clamp": sampleByGradients(),
  "llvm.dx.resource.samplelevel": textureOp("SampleLevel", ...SAMPLE_PLACE, offsets(4), lanes(3)),
  "llvm.dx.resource.store.texture": textureOp("TextureStore", lanes(1, 3), TEXEL),
};

function sampleByGradients(): Lowering {
  return textureOp("SampleGrad", ...SAMPLE_PLACE, offsets(5), lanes(3, 3), lanes(4, 3), lanes(6));
}

function levelOfDetail(isClamped: boolean): Lowering {
  return textureOp("CalculateLOD", SAMPLER, lanes(2, 3), (build) => [build.i1(isClamped)]);
}

function checkLanes({ type }: Value, count: number): void {
  if (!isScalable(type) && memberCount(type) <= count) return;
  throw new Refusal(`a vector of this texture operation can have at most ${count} lanes`);
}

/** @param slots The op's operands after the texture. */
function textureOp(name: OpName, ...slots: Slots[]): Lowering {
  return (build, call, ops) => {
    const { args } = call;
    const { params, result } = ops.op(name);
    const texture = textureTypeOf(args[0], ops.context);
    checkLanes(call, BUFFER_OP_LANES);
    const overload = result === "void" ? undefined : scalarOf(call.type);
    const operands = [args[0], ...slots.flatMap((fill) => fill(build, call, texture))]
      .map((value, at) => value ?? undef(opType(params[at], build.context, overload)));
    const lowered = ops.call(build, name, operands, { overload, name: call.name });
    if (result === "ResRet") replaceData(build, call, lowered);
    else call.replaceWith(lowered);
    args.forEach(eraseInsertions);
  };
}

/** @param fields Those of the op's result that the intrinsic gives. */
function dimensions(fields: readonly number[]): Lowering {
  return (build, call, ops) => {
    const operands = [call.operand(0), call.args.at(1) ?? firstLevel(build, call, ops)];
    const sizes = ops.call(build, "GetDimensions", operands, { name: call.name });
    if (fields.length === 1) return call.replaceWith(build.extractValue(sizes, fields));
    replaceData(build, call, sizes, fields);
  };
}

/** The level to ask about, which must be `undef` for a resource that has no levels. */
function firstLevel(build: Builder, call: Call, { context }: OpBuilder): Value {
  const hasSize = (kind: HandleType["kind"]): boolean => isBuffer(kind) || isTexture(kind);
  const { kind, resourceClass, sampleCount } = checkedType(
    call.operand(0),
    "a buffer or a texture",
    hasSize,
    context,
  );
  const hasLevels = isTexture(kind) && resourceClass === "SRV" && sampleCount === undefined;
  return hasLevels ? build.i32(0) : undef(build.context.i32);
}
