// Every DXIL op that op lowering can emit, in opcode order. `spec.ts` describes each op, and a row
// adds only what LLVM decides: the intrinsics that become the op, and where LLVM differs from DXIL.
// The rows drive lowering and docs/ops.md, so a simple op needs nothing else.
// deno-fmt-ignore-file

import { BarrierMode, QuadKind, Signedness, WaveBitKind, WaveKind } from "./modes.ts";
import type { ByVersion, Mapping, Op, Operand, OpType } from "./op.ts";
import { type SpecName, type SpecOp, specOp } from "./spec.ts";
import type { SpecType } from "./spec_signatures.ts";

interface Row extends Partial<Omit<Op, "opcode" | "class" | "result" | "params">> {
  readonly op: SpecName;
}

const SMALL_NUMBERS = ["f16", "f32", "i16", "i32"] as const;
const NUMBERS = ["f16", "f32", "f64", "i16", "i32", "i64"] as const;
const NUMBERS_AND_BOOL = ["f16", "f32", "f64", "i1", "i16", "i32", "i64"] as const;
const SAMPLED = { "1.0": ["f16", "f32"], "1.7": SMALL_NUMBERS } as const;

const PIXELS = { "1.0": ["library", "pixel"] } as const;
const WITH_QUADS = { ...PIXELS, "1.6": specOp("Sample").stages } as const;

const PURE = { "1.0": "none" } as const;

const { syncGroup, uavGlobal, groupShared } = BarrierMode;
const { signed, unsigned } = Signedness;

function arg(index: number): Operand {
  return { arg: index };
}

function barrier(intrinsic: string, mode: number): Mapping {
  return { intrinsic, operands: [mode] };
}

/** The intrinsic's one argument, then constants that say what to do with it. */
function kind(intrinsic: string, ...constants: number[]): Mapping {
  return { intrinsic, operands: [arg(0), ...constants] };
}

const ROWS = [
  { op: "FAbs", name: "Abs", from: ["llvm.fabs"] },
  { op: "Saturate", from: ["llvm.dx.saturate"] },
  { op: "IsNaN", from: ["llvm.dx.isnan"] },
  { op: "IsInf", from: ["llvm.dx.isinf"] },
  { op: "IsFinite" },
  { op: "IsNormal" },
  { op: "Cos", from: ["llvm.cos"] },
  { op: "Sin", from: ["llvm.sin"] },
  { op: "Tan", from: ["llvm.tan"] },
  { op: "Acos", name: "ACos", from: ["llvm.acos"] },
  { op: "Asin", name: "ASin", from: ["llvm.asin"] },
  { op: "Atan", name: "ATan", from: ["llvm.atan"] },
  { op: "Hcos", name: "HCos", from: ["llvm.cosh"] },
  { op: "Hsin", name: "HSin", from: ["llvm.sinh"] },
  { op: "Htan", name: "HTan", from: ["llvm.tanh"] },
  { op: "Exp", name: "Exp2", from: ["llvm.exp2"] },
  { op: "Frc", name: "Frac", from: ["llvm.dx.frac"] },
  { op: "Log", name: "Log2", from: ["llvm.log2"] },
  { op: "Sqrt", from: ["llvm.sqrt"] },
  { op: "Rsqrt", name: "RSqrt", from: ["llvm.dx.rsqrt"] },
  { op: "Round_ne", name: "Round", from: ["llvm.roundeven"] },
  { op: "Round_ni", name: "Floor", from: ["llvm.floor"] },
  { op: "Round_pi", name: "Ceil", from: ["llvm.ceil"] },
  { op: "Round_z", name: "Trunc", from: ["llvm.trunc"] },
  { op: "Bfrev", name: "Rbits", from: ["llvm.bitreverse"] },
  { op: "Countbits", name: "CountBits" },
  { op: "FirstbitLo", from: ["llvm.dx.firstbitlow"] },
  { op: "FirstbitHi", from: ["llvm.dx.firstbituhigh"] },
  { op: "FirstbitSHi", from: ["llvm.dx.firstbitshigh"] },
  { op: "FMax", from: ["llvm.maxnum"] },
  { op: "FMin", from: ["llvm.minnum"] },
  { op: "IMax", name: "SMax", from: ["llvm.smax"] },
  { op: "IMin", name: "SMin", from: ["llvm.smin"] },
  { op: "UMax", from: ["llvm.umax"] },
  { op: "UMin", from: ["llvm.umin"] },
  { op: "IMul", from: ["llvm.dx.imul"] },
  { op: "UMul", from: ["llvm.dx.umul"] },
  { op: "UAddc", from: ["llvm.uadd.with.overflow"] },
  { op: "FMad", from: ["llvm.fmuladd"] },
  { op: "Fma", from: ["llvm.fma"] },
  { op: "IMad", from: ["llvm.dx.imad"] },
  { op: "UMad", from: ["llvm.dx.umad"] },
  { op: "Dot2", from: ["llvm.dx.dot2"] },
  { op: "Dot3", from: ["llvm.dx.dot3"] },
  { op: "Dot4", from: ["llvm.dx.dot4"] },
  { op: "CreateHandle", stages: { "1.0": "all", "1.6": [] } },
  { op: "CBufferLoadLegacy" },
  { op: "Sample", overloads: SAMPLED, stages: WITH_QUADS },
  { op: "SampleBias", overloads: SAMPLED, stages: WITH_QUADS },
  { op: "SampleLevel", overloads: SAMPLED },
  { op: "SampleGrad", overloads: SAMPLED },
  { op: "SampleCmp", stages: WITH_QUADS },
  { op: "SampleCmpLevelZero" },
  { op: "TextureLoad" },
  { op: "TextureStore" },
  { op: "BufferLoad" },
  { op: "BufferStore" },
  { op: "BufferUpdateCounter", name: "UpdateCounter", early: { result: "void" },
    from: ["llvm.dx.resource.updatecounter", "llvm.dx.updateCounter"] },
  { op: "CheckAccessFullyMapped" },
  { op: "GetDimensions", memory: {} },
  { op: "TextureGather" },
  { op: "TextureGatherCmp" },
  { op: "AtomicBinOp", overloads: { "1.0": ["i32"], "1.6": ["i32", "i64"] },
    from: [
      { intrinsic: "llvm.dx.resource.atomicbinop",
        operands: [arg(0), arg(3), arg(1), arg(2), 0, arg(4)] },
      { intrinsic: "llvm.dx.resource.atomic.binop",
        operands: [arg(0), arg(1), arg(2), arg(3), 0, arg(4)] },
    ] },
  { op: "Barrier", stages: { "1.0": ["compute", "library"] },
    from: [
      barrier("llvm.dx.group.memory.barrier", groupShared),
      barrier("llvm.dx.group.memory.barrier.with.group.sync", groupShared | syncGroup),
      barrier("llvm.dx.device.memory.barrier", uavGlobal),
      barrier("llvm.dx.device.memory.barrier.with.group.sync", uavGlobal | syncGroup),
      barrier("llvm.dx.all.memory.barrier", uavGlobal | groupShared),
      barrier("llvm.dx.all.memory.barrier.with.group.sync", uavGlobal | groupShared | syncGroup),
    ] },
  { op: "CalculateLOD", stages: WITH_QUADS },
  { op: "Discard", from: ["llvm.dx.discard"] },
  { op: "DerivCoarseX", memory: {}, stages: PIXELS, from: ["llvm.dx.ddx.coarse"] },
  { op: "DerivCoarseY", memory: {}, stages: PIXELS, from: ["llvm.dx.ddy.coarse"] },
  { op: "DerivFineX", memory: {}, stages: PIXELS, from: ["llvm.dx.ddx.fine"] },
  { op: "DerivFineY", memory: {}, stages: PIXELS, from: ["llvm.dx.ddy.fine"] },
  { op: "ThreadId", from: ["llvm.dx.thread.id", "llvm.dxil.thread.id"] },
  { op: "GroupId", from: ["llvm.dx.group.id", "llvm.dxil.group.id"] },
  { op: "ThreadIdInGroup", from: ["llvm.dx.thread.id.in.group", "llvm.dxil.thread.id.in.group"] },
  { op: "FlattenedThreadIdInGroup",
    from: ["llvm.dx.flattened.thread.id.in.group", "llvm.dxil.flattened.thread.id.in.group"] },
  { op: "MakeDouble", from: ["llvm.dx.asdouble"] },
  { op: "SplitDouble", from: ["llvm.dx.splitdouble"] },
  { op: "WaveIsFirstLane", from: ["llvm.dx.wave.is.first.lane"] },
  { op: "WaveGetLaneIndex", from: ["llvm.dx.wave.getlaneindex"] },
  { op: "WaveAnyTrue", name: "WaveActiveAnyTrue", from: ["llvm.dx.wave.any"] },
  { op: "WaveAllTrue", name: "WaveActiveAllTrue", from: ["llvm.dx.wave.all"] },
  { op: "WaveActiveAllEqual", overloads: { "1.0": NUMBERS_AND_BOOL },
    from: ["llvm.dx.wave.all.equal"] },
  { op: "WaveActiveBallot", from: ["llvm.dx.wave.ballot"] },
  { op: "WaveReadLaneAt", overloads: { "1.0": NUMBERS_AND_BOOL }, from: ["llvm.dx.wave.readlane"] },
  { op: "WaveActiveOp", overloads: { "1.0": NUMBERS },
    from: [
      kind("llvm.dx.wave.reduce.sum", WaveKind.sum, signed),
      kind("llvm.dx.wave.reduce.usum", WaveKind.sum, unsigned),
      kind("llvm.dx.wave.product", WaveKind.product, signed),
      kind("llvm.dx.wave.uproduct", WaveKind.product, unsigned),
      kind("llvm.dx.wave.reduce.min", WaveKind.min, signed),
      kind("llvm.dx.wave.reduce.umin", WaveKind.min, unsigned),
      kind("llvm.dx.wave.reduce.max", WaveKind.max, signed),
      kind("llvm.dx.wave.reduce.umax", WaveKind.max, unsigned),
    ] },
  { op: "WaveActiveBit", overloads: { "1.0": ["i32", "i64"] },
    from: [
      kind("llvm.dx.wave.reduce.and", WaveBitKind.and),
      kind("llvm.dx.wave.reduce.or", WaveBitKind.or),
      kind("llvm.dx.wave.reduce.xor", WaveBitKind.xor),
    ] },
  { op: "WavePrefixOp", overloads: { "1.0": NUMBERS },
    from: [
      kind("llvm.dx.wave.prefix.sum", WaveKind.sum, signed),
      kind("llvm.dx.wave.prefix.usum", WaveKind.sum, unsigned),
      kind("llvm.dx.wave.prefix.product", WaveKind.product, signed),
      kind("llvm.dx.wave.prefix.uproduct", WaveKind.product, unsigned),
    ] },
  { op: "QuadOp", stages: { "1.0": "all" }, overloads: { "1.0": NUMBERS },
    from: [
      kind("llvm.dx.quad.read.across.x", QuadKind.acrossX),
      kind("llvm.dx.quad.read.across.y", QuadKind.acrossY),
      kind("llvm.dx.quad.read.across.diagonal", QuadKind.acrossDiagonal),
    ] },
  { op: "LegacyF32ToF16", memory: {}, from: ["llvm.dx.legacyf32tof16"] },
  { op: "LegacyF16ToF32", memory: {}, from: ["llvm.dx.legacyf16tof32"] },
  { op: "WaveAllBitCount", from: ["llvm.dx.wave.active.countbits"] },
  { op: "WavePrefixBitCount", from: ["llvm.dx.wave.prefix.bit.count"] },
  { op: "RawBufferLoad", memory: {}, overloads: { "1.2": SMALL_NUMBERS, "1.3": NUMBERS } },
  { op: "RawBufferStore", overloads: { "1.2": SMALL_NUMBERS, "1.3": NUMBERS } },
  { op: "Dot2AddHalf",
    early: { result: "f32", params: ["f32", "f16", "f16", "f16", "f16"], overloads: undefined,
      stages: { "1.0": "all" }, memory: PURE },
    from: ["llvm.dx.dot2add"] },
  { op: "Dot4AddI8Packed", from: ["llvm.dx.dot4add.i8packed"] },
  { op: "Dot4AddU8Packed", from: ["llvm.dx.dot4add.u8packed"] },
  { op: "AnnotateHandle", memory: PURE },
  { op: "CreateHandleFromBinding", memory: PURE },
] as const satisfies readonly Row[];

const MEMORY: Partial<Record<NonNullable<SpecOp["attribute"]>, "none" | "read">> = {
  readnone: "none",
  readonly: "read",
};

/** LLVM lowers only scalars, for which a result shaped like the overload is a scalar too. */
function scalarForm(type: SpecType): OpType {
  return type === "Ti1" ? "i1" : type === "Ti32" ? "i32" : type as OpType;
}

/** The op that LLVM would have if it agreed with DXIL in everything. */
function asSpecified(spec: SpecOp): Op {
  const always = <Entry>(entry: Entry): ByVersion<Entry> =>
    ({ [`1.${spec.shaderModelMinor}`]: entry });
  const memory = spec.attribute && MEMORY[spec.attribute];
  return {
    opcode: spec.opcode,
    name: spec.name,
    class: spec.class,
    result: scalarForm(spec.result),
    params: spec.params.map(({ type }) => scalarForm(type)),
    overloads: spec.overloads && always(spec.overloads.scalars),
    stages: always(spec.stages ?? "all"),
    memory: memory ? always(memory) : {},
  };
}

export const OPS: readonly Op[] = ROWS.map(({ op, ...own }) => ({
  ...asSpecified(specOp(op)),
  ...own,
}));

export type OpName = NameIn<typeof ROWS[number]>;

type NameIn<Each extends Row> = Each extends { name: string } ? Each["name"] : Each["op"];
