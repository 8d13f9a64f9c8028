// The rule that a module declares exactly the shader flags that its code and resources call for.

import { GROUP_SHARED_SPACE } from "../dxil/address_spaces.ts";
import type { SpecName, SpecOp } from "../dxil/ops/spec.ts";
import { Constant, integerOf, isZero, Undef } from "../ir/constants.ts";
import type { Call, Instruction } from "../ir/instructions.ts";
import { isAtLeast } from "../ir/target/triple.ts";
import { scalarOf, type Type } from "../ir/types.ts";
import { declares, type Flag, FLAGS, moduleWord } from "./flag_table.ts";
import { isMultisampled, isTyped, type ResourceRecord } from "./metadata/resource_records.ts";
import { opCallOf } from "./ops/op_call.ts";
import type { Validation } from "./validation.ts";

/** The most UAVs that every device has slots for. */
const BASIC_UAV_SLOTS = 8;
const CONVERSIONS: ReadonlySet<string> = new Set(["fdiv", "uitofp", "sitofp", "fptoui", "fptosi"]);
const GEOMETRY_STAGES: readonly unknown[] = ["vertex", "hull", "domain", "geometry"];
/** The flags that the signatures of other stages set, which are not read here. */
const SIGNATURE_FLAGS: readonly Flag[] = [
  "viewportIndex",
  "innerCoverage",
  "stencilRef",
  "barycentrics",
  "shadingRate",
];

const OP_FLAGS: Partial<Record<SpecName, readonly Flag[]>> = {
  CheckAccessFullyMapped: ["tiledResources"],
  Msad: ["msad"],
  Fma: ["doubleExtensions"],
  ViewID: ["viewId"],
  AllocateRayQuery: ["rayQueries"],
  AllocateRayQuery2: ["rayQueries"],
  GeometryIndex: ["rayQueries"],
  WriteSamplerFeedback: ["samplerFeedback"],
  WriteSamplerFeedbackBias: ["samplerFeedback"],
  WriteSamplerFeedbackLevel: ["samplerFeedback"],
  WriteSamplerFeedbackGrad: ["samplerFeedback"],
  SampleCmpLevel: ["advancedTextureOps"],
  TextureGatherRaw: ["advancedTextureOps"],
  TextureStoreSample: ["advancedTextureOps", "writableMultisampling"],
  SampleCmpGrad: ["comparisonGradients"],
  SampleCmpBias: ["comparisonGradients"],
  StartVertexLocation: ["commandInfo"],
  StartInstanceLocation: ["commandInfo"],
};

export function checkFlags(validation: Validation): void {
  const { module, shader, findings } = validation;
  const flags = new Set(resourceFlags(validation));
  for (const fn of module.definitions()) {
    for (const instruction of fn.instructions()) addFlagsOf(instruction, flags, validation);
  }
  // This one is a promise, which a module may leave out.
  if (!declares(shader, "noAliasing") || !isAtLeast(shader.dxilVersion, 1, 7)) {
    flags.delete("noAliasing");
  }
  if (shader.entries.some(({ stage }) => stage !== "compute")) {
    for (const flag of SIGNATURE_FLAGS) if (declares(shader, flag)) flags.add(flag);
  }
  const declared = shader.declaredFlags & moduleWord(FLAGS);
  const actual = moduleWord(flags);
  if (declared === actual) return;
  findings.addWithNote("META.FLAGSUSAGE", `Flags declared=${declared}, actual=${actual}`);
}

function* resourceFlags({ shader }: Validation): Iterable<Flag> {
  const { resources, stage, validatorVersion } = shader;
  if (resources.some(({ kind }) => kind === "RawBuffer" || kind === "StructuredBuffer")) {
    yield "rawBuffers";
  }
  const uavs = resources.filter(({ resourceClass }) => resourceClass === "UAV");
  if (uavs.length === 0) return;
  const slotsOf = ({ rangeSize }: ResourceRecord): number =>
    isAtLeast(validatorVersion, 1, 6) ? rangeSize : 1;
  if (uavs.reduce((sum, uav) => sum + slotsOf(uav), 0) > BASIC_UAV_SLOTS) yield "manyUavs";
  const isOld = !isAtLeast(validatorVersion, 1, 8);
  if (isOld) yield "noAliasing";
  if (isOld ? stage !== "compute" && stage !== "pixel" : GEOMETRY_STAGES.includes(stage)) {
    yield "uavsAtEveryStage";
  }
}

function addFlagsOf(instruction: Instruction, flags: Set<Flag>, validation: Validation): void {
  const { opcode } = instruction;
  const op = opcode === "call" ? opCallOf(instruction)?.op : undefined;
  if ((opcode === "call" && !op) || opcode === "extractelement" || opcode === "insertelement") {
    return;
  }
  addTypeFlags(instruction.type, instruction, flags);
  for (const { value } of instruction.slots) addTypeFlags(value.type, instruction, flags);
  if (!op) return;
  for (const flag of opFlags(instruction as Call, op, validation)) flags.add(flag);
}

function addTypeFlags(type: Type, user: Instruction, flags: Set<Flag>): void {
  const { context } = type;
  switch (scalarOf(type)) {
    case context.half:
    case context.i16:
      flags.add("lowPrecision");
      break;
    case context.double:
      flags.add("doubles");
      if (CONVERSIONS.has(user.opcode)) flags.add("doubleExtensions");
      break;
    case context.i64:
      flags.add("int64");
      if (isSharedAtomic(user)) flags.add("sharedAtomics64");
  }
}

function isSharedAtomic(instruction: Instruction): boolean {
  if (instruction.opcode !== "atomicrmw" && instruction.opcode !== "cmpxchg") return false;
  const { type } = instruction.pointer;
  return type.kind === "pointer" && type.addressSpace === GROUP_SHARED_SPACE;
}

function* opFlags(call: Call, op: SpecOp, validation: Validation): Iterable<Flag> {
  const { shader: { stage, validatorVersion }, handles } = validation;
  yield* OP_FLAGS[op.name] ?? [];
  if (op.wave) yield "waveOps";
  if (op.gradient && (stage === "mesh" || stage === "amplification")) yield "meshDerivatives";
  if (op.name === "CreateHandleFromHeap") {
    yield integerOf(call.operand(2)) ? "samplerHeap" : "resourceHeap";
  }
  const made = handles.get(call)?.properties;
  if (made?.resourceClass === "UAV") {
    yield "noAliasing";
    if (isMultisampled(made.kind) && isAtLeast(validatorVersion, 1, 8)) {
      yield "writableMultisampling";
    }
  }
  if (op.params[0]?.type === "Handle") yield* accessFlags(call, op, validation);
}

function* accessFlags(call: Call, op: SpecOp, { shader, handles }: Validation): Iterable<Flag> {
  const { validatorVersion } = shader;
  const { properties, record } = handles.get(call.operand(1)) ?? {};
  const operands = (name: RegExp) =>
    op.params.flatMap((param, index) => name.test(param.name) ? call.operand(index + 1) : []);
  if (op.name === "TextureLoad" || op.name.startsWith("Sample")) {
    if (operands(/^offset/).some((offset) => !(offset instanceof Constant))) {
      yield "advancedTextureOps";
    }
    const clamps = operands(/^clamp$/).some((clamp) => !(clamp instanceof Undef || isZero(clamp)));
    if (clamps && isAtLeast(validatorVersion, 1, 8)) yield "tiledResources";
  }
  if (properties?.resourceClass !== "UAV") return;
  const isWide = isTyped(properties.kind) && properties.componentCount > 1;
  if (op.name === "TextureLoad" || op.name === "BufferLoad") {
    // The first validator took every load from a UAV for one of several components.
    if (isWide || !isAtLeast(validatorVersion, 1, 1)) yield "typedLoadFormats";
  }
  if (isAtomic64(call, op)) {
    if (isTyped(properties.kind)) yield "typedAtomics64";
    if (!record) yield "heapAtomics64";
  }
}

export function isAtomic64({ type }: Call, { name }: SpecOp): boolean {
  return name.startsWith("Atomic") && type === type.context.i64;
}
