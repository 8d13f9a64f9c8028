// What a module needs of a device, read off its final code. LLVM settles the shader flags before op
// lowering, by rules that go astray here and there, and it knows nothing of ops called directly.

import { Constant, integerOf, isZero, Undef } from "../ir/constants.ts";
import type { Call, Instruction } from "../ir/instructions.ts";
import { isAtLeast, type Version } from "../ir/target/triple.ts";
import type { PassContext } from "../manager/pass.ts";
import { CONVERSIONS, isSharedAtomic64, typeFlags } from "./function_needs.ts";
import type { SpecName, SpecOp } from "./ops/spec.ts";
import { calledOp } from "./ops/spec_types.ts";
import { isTexture } from "./resources/handle_type.ts";
import { describeHandle } from "./resources/lowered_handles.ts";
import { type Resource, RESOURCES } from "./resources/resource_map.ts";
import { FLAG, type FlagSet } from "./shader_flag_table.ts";
import { SHADER_FLAGS, uavFlags, withPrecision } from "./shader_flags.ts";

export interface LoweredNeeds {
  /** The validator that the flags and the container are meant for. */
  readonly validator: Version;
  readonly flags: FlagSet;
  /** The resources on which a 64-bit atomic operation works. */
  readonly wideAtomics: ReadonlySet<Resource>;
}

/** The flags that the user chooses. */
const SETTINGS = FLAG.noOptimizations | FLAG.allResourcesBound | FLAG.nativePrecisionMode;

const FLAGS_BY_OP: Readonly<Partial<Record<SpecName, FlagSet>>> = {
  CheckAccessFullyMapped: FLAG.tiledResources,
  Msad: FLAG.sumOfDifferences,
  Fma: FLAG.doubleExtensions,
  AllocateRayQuery: FLAG.rayQueries,
  AllocateRayQuery2: FLAG.rayQueries,
  SampleCmpLevel: FLAG.advancedTextureOps,
  TextureGatherRaw: FLAG.advancedTextureOps,
  TextureStoreSample: FLAG.advancedTextureOps | FLAG.writableMultisampling,
  SampleCmpGrad: FLAG.comparisonGradients,
  SampleCmpBias: FLAG.comparisonGradients,
};

export function loweredNeeds(context: PassContext, validator: Version): LoweredNeeds {
  const scan = new Scan(context, validator);
  for (const fn of context.module.definitions()) for (const at of fn.instructions()) scan.visit(at);
  const { all } = context.analysis(RESOURCES);
  const hasRaw = all.some(({ handle }) => handle.type.name === "dx.RawBuffer");
  const { combined } = context.analysis(SHADER_FLAGS);
  const hasUav = isAtLeast(validator, 1, 8)
    ? scan.makesUav
    : all.some(({ handle }) => handle.resourceClass === "UAV");
  const flags = scan.flags | combined & (SETTINGS | (hasUav ? FLAG.noAliasing : 0)) |
    (hasRaw ? FLAG.rawBuffers : 0) | uavFlags(0, validator, context);
  return { validator, flags: withPrecision(flags), wideAtomics: scan.wideAtomics };
}

class Scan {
  flags: FlagSet = 0;
  makesUav = false;
  readonly wideAtomics = new Set<Resource>();

  constructor(private readonly context: PassContext, private readonly validator: Version) {}

  visit(at: Instruction): void {
    const { opcode } = at;
    const op = opcode === "call" ? calledOp(at) : undefined;
    if ((opcode === "call" && !op) || opcode === "insertelement" || opcode === "extractelement") {
      return;
    }
    let own = typeFlags(at.type, true);
    for (const { value } of at.slots) own |= typeFlags(value.type, true);
    if (own & FLAG.doubles && CONVERSIONS.has(opcode)) own |= FLAG.doubleExtensions;
    this.flags |= own | (isSharedAtomic64(at) ? FLAG.sharedAtomics64 : 0);
    if (op) this.flags |= this.#opFlags(op) | this.#callFlags(at as Call, op);
  }

  #opFlags({ name, wave, gradient }: SpecOp): FlagSet {
    const { stage } = this.context.target;
    const isMeshed = gradient && (stage === "mesh" || stage === "amplification");
    return (FLAGS_BY_OP[name] ?? 0) | (wave ? FLAG.waveOps : 0) |
      (isMeshed ? FLAG.meshDerivatives : 0);
  }

  #callFlags(call: Call, op: SpecOp): FlagSet {
    const { name, result, params } = op;
    if (name === "CreateHandleFromHeap") {
      return integerOf(call.operand(2)) ? FLAG.samplerHeap : FLAG.resourceHeap;
    }
    if (result === "Handle") {
      const made = describeHandle(call, this.context);
      this.makesUav ||= Boolean(made?.isUav);
      const isWritten = made?.isUav && made.kind.includes("MS") && isAtLeast(this.validator, 1, 8);
      return isWritten ? FLAG.writableMultisampling : 0;
    }
    if (params[0]?.type !== "Handle") return 0;
    const samples = name === "TextureLoad" || name.startsWith("Sample");
    return (samples ? this.#samplingFlags(call, op) : 0) | this.#uavAccessFlags(call, op);
  }

  #samplingFlags(call: Call, { params }: SpecOp): FlagSet {
    return params.reduce((flags, { name }, index) => {
      const value = call.operand(index + 1);
      const varies = name.startsWith("offset") && !(value instanceof Constant);
      const clamps = name === "clamp" && !(value instanceof Undef || isZero(value)) &&
        isAtLeast(this.validator, 1, 8);
      return flags | (varies ? FLAG.advancedTextureOps : 0) | (clamps ? FLAG.tiledResources : 0);
    }, 0);
  }

  #uavAccessFlags(call: Call, { name }: SpecOp): FlagSet {
    const target = describeHandle(call.operand(1), this.context);
    if (!target?.isUav) return 0;
    const isTyped = target.kind === "TypedBuffer" || isTexture(target.kind);
    if (name === "BufferLoad" || name === "TextureLoad") {
      const isPlain = isAtLeast(this.validator, 1, 1) && (!isTyped || target.lanes <= 1);
      return isPlain ? 0 : FLAG.typedLoadFormats;
    }
    if (!name.startsWith("Atomic") || call.type !== call.type.context.i64) return 0;
    if (target.resource) this.wideAtomics.add(target.resource);
    return (isTyped ? FLAG.typedAtomics64 : 0) | (target.resource ? 0 : FLAG.heapAtomics64);
  }
}
