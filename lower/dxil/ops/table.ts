// Every DXIL op that lowlit can emit, in opcode order. A row adds to `spec.ts` what LLVM decides:
// its name for the op, what it accepts, and the intrinsics that become the op. The rows drive
// lowering and docs/ops.md, so a simple op needs nothing else. `deno task docs` rewrites that page.
// deno-fmt-ignore-file

import { BarrierMode, QuadKind, Signedness, WaveBitKind, WaveKind } from "./modes.ts";
import type { Mapping, Op, Operand, OpType } from "./op.ts";
import { specOpAt } from "./spec.ts";
import type { SpecType } from "./spec_signatures.ts";

const SMALL_FLOATS = ["f16", "f32"] as const;
const FLOATS = [...SMALL_FLOATS, "f64"] as const;
const INTEGERS = ["i16", "i32", "i64"] as const;
const SMALL_NUMBERS = [...SMALL_FLOATS, "i16", "i32"] as const;
const NUMBERS = [...FLOATS, ...INTEGERS] as const;
const NUMBERS_AND_BOOL = [...FLOATS, "i1", ...INTEGERS] as const;

const SAMPLED = { "1.0": SMALL_FLOATS, "1.7": SMALL_NUMBERS } as const;

const THREADED = ["compute", "mesh", "amplification", "node"] as const;
const WITH_QUADS = {
  "1.0": ["library", "pixel"],
  "1.6": ["library", "pixel", "compute", "amplification", "mesh", "node"],
} as const;

const PURE = { "1.0": "none" } as const;
const READS = { "1.0": "read" } as const;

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
  { opcode: 6, name: "Abs", overloads: { "1.0": FLOATS }, memory: PURE, from: ["llvm.fabs"] },
  { opcode: 7, name: "Saturate", overloads: { "1.0": FLOATS }, memory: PURE,
    from: ["llvm.dx.saturate"] },
  { opcode: 8, name: "IsNaN", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.dx.isnan"] },
  { opcode: 9, name: "IsInf", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.dx.isinf"] },
  { opcode: 10, name: "IsFinite", overloads: { "1.0": SMALL_FLOATS }, memory: PURE },
  { opcode: 11, name: "IsNormal", overloads: { "1.0": SMALL_FLOATS }, memory: PURE },
  { opcode: 12, name: "Cos", overloads: { "1.0": SMALL_FLOATS }, memory: PURE, from: ["llvm.cos"] },
  { opcode: 13, name: "Sin", overloads: { "1.0": SMALL_FLOATS }, memory: PURE, from: ["llvm.sin"] },
  { opcode: 14, name: "Tan", overloads: { "1.0": SMALL_FLOATS }, memory: PURE, from: ["llvm.tan"] },
  { opcode: 15, name: "ACos", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.acos"] },
  { opcode: 16, name: "ASin", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.asin"] },
  { opcode: 17, name: "ATan", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.atan"] },
  { opcode: 18, name: "HCos", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.cosh"] },
  { opcode: 19, name: "HSin", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.sinh"] },
  { opcode: 20, name: "HTan", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.tanh"] },
  { opcode: 21, name: "Exp2", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.exp2"] },
  { opcode: 22, name: "Frac", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.dx.frac"] },
  { opcode: 23, name: "Log2", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.log2"] },
  { opcode: 24, name: "Sqrt", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.sqrt"] },
  { opcode: 25, name: "RSqrt", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.dx.rsqrt"] },
  { opcode: 26, name: "Round", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.roundeven"] },
  { opcode: 27, name: "Floor", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.floor"] },
  { opcode: 28, name: "Ceil", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.ceil"] },
  { opcode: 29, name: "Trunc", overloads: { "1.0": SMALL_FLOATS }, memory: PURE,
    from: ["llvm.trunc"] },
  { opcode: 30, name: "Rbits", overloads: { "1.0": INTEGERS }, memory: PURE,
    from: ["llvm.bitreverse"] },
  { opcode: 31, name: "CountBits", overloads: { "1.0": INTEGERS }, memory: PURE },
  { opcode: 32, name: "FirstbitLo", overloads: { "1.0": INTEGERS }, memory: PURE,
    from: ["llvm.dx.firstbitlow"] },
  { opcode: 33, name: "FirstbitHi", overloads: { "1.0": INTEGERS }, memory: PURE,
    from: ["llvm.dx.firstbituhigh"] },
  { opcode: 34, name: "FirstbitSHi", overloads: { "1.0": INTEGERS }, memory: PURE,
    from: ["llvm.dx.firstbitshigh"] },
  { opcode: 35, name: "FMax", overloads: { "1.0": FLOATS }, memory: PURE, from: ["llvm.maxnum"] },
  { opcode: 36, name: "FMin", overloads: { "1.0": FLOATS }, memory: PURE, from: ["llvm.minnum"] },
  { opcode: 37, name: "SMax", overloads: { "1.0": INTEGERS }, memory: PURE, from: ["llvm.smax"] },
  { opcode: 38, name: "SMin", overloads: { "1.0": INTEGERS }, memory: PURE, from: ["llvm.smin"] },
  { opcode: 39, name: "UMax", overloads: { "1.0": INTEGERS }, memory: PURE, from: ["llvm.umax"] },
  { opcode: 40, name: "UMin", overloads: { "1.0": INTEGERS }, memory: PURE, from: ["llvm.umin"] },
  { opcode: 41, name: "IMul", overloads: { "1.0": ["i32"] }, memory: PURE, from: ["llvm.dx.imul"] },
  { opcode: 42, name: "UMul", overloads: { "1.0": ["i32"] }, memory: PURE, from: ["llvm.dx.umul"] },
  { opcode: 44, name: "UAddc", overloads: { "1.0": ["i32"] }, memory: PURE,
    from: ["llvm.uadd.with.overflow"] },
  { opcode: 46, name: "FMad", overloads: { "1.0": FLOATS }, memory: PURE, from: ["llvm.fmuladd"] },
  { opcode: 47, name: "Fma", overloads: { "1.0": ["f64"] }, memory: PURE, from: ["llvm.fma"] },
  { opcode: 48, name: "IMad", overloads: { "1.0": INTEGERS }, memory: PURE,
    from: ["llvm.dx.imad"] },
  { opcode: 49, name: "UMad", overloads: { "1.0": INTEGERS }, memory: PURE,
    from: ["llvm.dx.umad"] },
  { opcode: 54, name: "Dot2",
    overloads: { "1.0": SMALL_FLOATS }, memory: PURE, from: ["llvm.dx.dot2"] },
  { opcode: 55, name: "Dot3",
    overloads: { "1.0": SMALL_FLOATS }, memory: PURE, from: ["llvm.dx.dot3"] },
  { opcode: 56, name: "Dot4", overloads: { "1.0": SMALL_FLOATS },
    memory: PURE, from: ["llvm.dx.dot4"] },
  { opcode: 57, name: "CreateHandle", stages: { "1.0": "all", "1.6": [] }, memory: READS },
  { opcode: 59, name: "CBufferLoadLegacy", overloads: { "1.0": NUMBERS }, memory: READS },
  { opcode: 60, name: "Sample", overloads: SAMPLED, stages: WITH_QUADS, memory: READS },
  { opcode: 61, name: "SampleBias", overloads: SAMPLED, stages: WITH_QUADS, memory: READS },
  { opcode: 62, name: "SampleLevel", overloads: SAMPLED, memory: READS },
  { opcode: 63, name: "SampleGrad", overloads: SAMPLED, memory: READS },
  { opcode: 64, name: "SampleCmp", overloads: { "1.0": SMALL_FLOATS }, stages: WITH_QUADS,
    memory: READS },
  { opcode: 65, name: "SampleCmpLevelZero", overloads: { "1.0": SMALL_FLOATS }, memory: READS },
  { opcode: 66, name: "TextureLoad", overloads: { "1.0": SMALL_NUMBERS }, memory: READS },
  { opcode: 67, name: "TextureStore", overloads: { "1.0": SMALL_NUMBERS } },
  { opcode: 68, name: "BufferLoad", overloads: { "1.0": SMALL_NUMBERS }, memory: READS },
  { opcode: 69, name: "BufferStore", overloads: { "1.0": SMALL_NUMBERS } },
  { opcode: 70, name: "UpdateCounter", early: { result: "void" },
    from: ["llvm.dx.resource.updatecounter", "llvm.dx.updateCounter"] },
  { opcode: 71, name: "CheckAccessFullyMapped", overloads: { "1.0": ["i32"] }, memory: READS },
  { opcode: 72, name: "GetDimensions" },
  { opcode: 73, name: "TextureGather", overloads: { "1.0": SMALL_NUMBERS }, memory: READS },
  { opcode: 74, name: "TextureGatherCmp", overloads: { "1.0": SMALL_NUMBERS }, memory: READS },
  { opcode: 78, name: "AtomicBinOp", overloads: { "1.0": ["i32"], "1.6": ["i32", "i64"] },
    from: [
      { intrinsic: "llvm.dx.resource.atomicbinop",
        operands: [arg(0), arg(3), arg(1), arg(2), 0, arg(4)] },
      { intrinsic: "llvm.dx.resource.atomic.binop",
        operands: [arg(0), arg(1), arg(2), arg(3), 0, arg(4)] },
    ] },
  { opcode: 80, name: "Barrier", stages: { "1.0": ["compute", "library"] },
    from: [
      barrier("llvm.dx.group.memory.barrier", groupShared),
      barrier("llvm.dx.group.memory.barrier.with.group.sync", groupShared | syncGroup),
      barrier("llvm.dx.device.memory.barrier", uavGlobal),
      barrier("llvm.dx.device.memory.barrier.with.group.sync", uavGlobal | syncGroup),
      barrier("llvm.dx.all.memory.barrier", uavGlobal | groupShared),
      barrier("llvm.dx.all.memory.barrier.with.group.sync", uavGlobal | groupShared | syncGroup),
    ] },
  { opcode: 81, name: "CalculateLOD", overloads: { "1.0": ["f32"] }, stages: WITH_QUADS,
    memory: READS },
  { opcode: 82, name: "Discard", stages: { "1.0": ["pixel"] }, from: ["llvm.dx.discard"] },
  { opcode: 83, name: "DerivCoarseX", overloads: { "1.0": SMALL_FLOATS },
    stages: { "1.0": ["library", "pixel"] }, from: ["llvm.dx.ddx.coarse"] },
  { opcode: 84, name: "DerivCoarseY", overloads: { "1.0": SMALL_FLOATS },
    stages: { "1.0": ["library", "pixel"] }, from: ["llvm.dx.ddy.coarse"] },
  { opcode: 85, name: "DerivFineX", overloads: { "1.0": SMALL_FLOATS },
    stages: { "1.0": ["library", "pixel"] }, from: ["llvm.dx.ddx.fine"] },
  { opcode: 86, name: "DerivFineY", overloads: { "1.0": SMALL_FLOATS },
    stages: { "1.0": ["library", "pixel"] }, from: ["llvm.dx.ddy.fine"] },
  { opcode: 93, name: "ThreadId",
    overloads: { "1.0": ["i32"] }, stages: { "1.0": THREADED }, memory: PURE,
    from: ["llvm.dx.thread.id", "llvm.dxil.thread.id"] },
  { opcode: 94, name: "GroupId",
    overloads: { "1.0": ["i32"] }, stages: { "1.0": THREADED }, memory: PURE,
    from: ["llvm.dx.group.id", "llvm.dxil.group.id"] },
  { opcode: 95, name: "ThreadIdInGroup",
    overloads: { "1.0": ["i32"] }, stages: { "1.0": THREADED }, memory: PURE,
    from: ["llvm.dx.thread.id.in.group", "llvm.dxil.thread.id.in.group"] },
  { opcode: 96, name: "FlattenedThreadIdInGroup", overloads: { "1.0": ["i32"] }, stages: { "1.0": THREADED }, memory: PURE,
    from: ["llvm.dx.flattened.thread.id.in.group", "llvm.dxil.flattened.thread.id.in.group"] },
  { opcode: 101, name: "MakeDouble",
    overloads: { "1.0": ["f64"] }, memory: PURE, from: ["llvm.dx.asdouble"] },
  { opcode: 102, name: "SplitDouble",
    overloads: { "1.0": ["f64"] }, memory: PURE, from: ["llvm.dx.splitdouble"] },
  { opcode: 110, name: "WaveIsFirstLane", from: ["llvm.dx.wave.is.first.lane"] },
  { opcode: 111, name: "WaveGetLaneIndex", memory: READS, from: ["llvm.dx.wave.getlaneindex"] },
  { opcode: 113, name: "WaveActiveAnyTrue", from: ["llvm.dx.wave.any"] },
  { opcode: 114, name: "WaveActiveAllTrue", from: ["llvm.dx.wave.all"] },
  { opcode: 115, name: "WaveActiveAllEqual", overloads: { "1.0": NUMBERS_AND_BOOL },
    from: ["llvm.dx.wave.all.equal"] },
  { opcode: 116, name: "WaveActiveBallot", from: ["llvm.dx.wave.ballot"] },
  { opcode: 117, name: "WaveReadLaneAt", overloads: { "1.0": NUMBERS_AND_BOOL }, from: ["llvm.dx.wave.readlane"] },
  { opcode: 119, name: "WaveActiveOp", overloads: { "1.0": NUMBERS },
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
  { opcode: 120, name: "WaveActiveBit", overloads: { "1.0": ["i32", "i64"] },
    from: [
      kind("llvm.dx.wave.reduce.and", WaveBitKind.and),
      kind("llvm.dx.wave.reduce.or", WaveBitKind.or),
      kind("llvm.dx.wave.reduce.xor", WaveBitKind.xor),
    ] },
  { opcode: 121, name: "WavePrefixOp", overloads: { "1.0": NUMBERS },
    from: [
      kind("llvm.dx.wave.prefix.sum", WaveKind.sum, signed),
      kind("llvm.dx.wave.prefix.usum", WaveKind.sum, unsigned),
      kind("llvm.dx.wave.prefix.product", WaveKind.product, signed),
      kind("llvm.dx.wave.prefix.uproduct", WaveKind.product, unsigned),
    ] },
  { opcode: 123, name: "QuadOp", overloads: { "1.0": NUMBERS },
    from: [
      kind("llvm.dx.quad.read.across.x", QuadKind.acrossX),
      kind("llvm.dx.quad.read.across.y", QuadKind.acrossY),
      kind("llvm.dx.quad.read.across.diagonal", QuadKind.acrossDiagonal),
    ] },
  { opcode: 130, name: "LegacyF32ToF16", from: ["llvm.dx.legacyf32tof16"] },
  { opcode: 131, name: "LegacyF16ToF32", from: ["llvm.dx.legacyf16tof32"] },
  { opcode: 135, name: "WaveAllBitCount", from: ["llvm.dx.wave.active.countbits"] },
  { opcode: 136, name: "WavePrefixBitCount", from: ["llvm.dx.wave.prefix.bit.count"] },
  { opcode: 139, name: "RawBufferLoad",
    overloads: { "1.2": SMALL_NUMBERS, "1.3": NUMBERS }, stages: { "1.2": "all" } },
  { opcode: 140, name: "RawBufferStore",
    overloads: { "1.2": SMALL_NUMBERS, "1.3": NUMBERS }, stages: { "1.2": "all" } },
  { opcode: 162, name: "Dot2AddHalf", overloads: { "1.4": ["f32"] },
    stages: { "1.4": "all" }, memory: { "1.4": "none" },
    early: { result: "f32", params: ["f32", "f16", "f16", "f16", "f16"], overloads: undefined,
      stages: undefined, memory: PURE },
    from: ["llvm.dx.dot2add"] },
  { opcode: 163, name: "Dot4AddI8Packed", overloads: { "1.4": ["i32"] }, stages: { "1.4": "all" },
    memory: { "1.4": "none" }, from: ["llvm.dx.dot4add.i8packed"] },
  { opcode: 164, name: "Dot4AddU8Packed", overloads: { "1.4": ["i32"] }, stages: { "1.4": "all" },
    memory: { "1.4": "none" }, from: ["llvm.dx.dot4add.u8packed"] },
  { opcode: 216, name: "AnnotateHandle", stages: { "1.6": "all" }, memory: PURE },
  { opcode: 217, name: "CreateHandleFromBinding", stages: { "1.6": "all" }, memory: PURE },
] as const satisfies readonly Omit<Op, "class" | "result" | "params">[];

/** LLVM lowers only scalars, for which a result shaped like the overload is a scalar too. */
function scalarForm(type: SpecType): OpType {
  return type === "Ti1" ? "i1" : type === "Ti32" ? "i32" : type as OpType;
}

export const OPS: readonly Op[] = ROWS.map((row) => {
  const spec = specOpAt(row.opcode)!;
  const params = spec.params.map(({ type }) => scalarForm(type));
  return { ...row, class: spec.class, result: scalarForm(spec.result), params };
});

export type OpName = typeof ROWS[number]["name"];
