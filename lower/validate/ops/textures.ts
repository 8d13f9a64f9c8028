// The rules on the ops that sample, gather, load, store and measure textures.

import { ConstantFloat, ConstantInt, Undef } from "../../ir/constants.ts";
import { ExtractValue, type Instruction, Phi } from "../../ir/instructions.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import type { Value } from "../../ir/value.ts";
import { isMultisampled, isTyped, type Kind } from "../metadata/resource_records.ts";
import type { Validation } from "../validation.ts";
import { checkStore, propertiesOf } from "./buffers.ts";
import type { OpCall } from "./op_call.ts";

interface Shape {
  readonly coordinates: number;
  readonly offsets: number;
  /** The coordinates without the index into an array. */
  readonly axes: number;
  /** How many of its sizes GetDimensions gives. */
  readonly sizes: number;
}

const SHAPES: Partial<Record<Kind, Shape>> = {
  Texture1D: { coordinates: 1, offsets: 1, axes: 1, sizes: 1 },
  Texture1DArray: { coordinates: 2, offsets: 1, axes: 1, sizes: 2 },
  Texture2D: { coordinates: 2, offsets: 2, axes: 2, sizes: 2 },
  Texture2DArray: { coordinates: 3, offsets: 2, axes: 2, sizes: 3 },
  Texture2DMS: { coordinates: 2, offsets: 2, axes: 2, sizes: 2 },
  Texture2DMSArray: { coordinates: 3, offsets: 2, axes: 2, sizes: 3 },
  Texture3D: { coordinates: 3, offsets: 3, axes: 3, sizes: 3 },
  TextureCube: { coordinates: 3, offsets: 0, axes: 3, sizes: 2 },
  TextureCubeArray: { coordinates: 4, offsets: 0, axes: 3, sizes: 3 },
};

/** The codes of `F16`, `F32` and their normalized forms, and of the 16- and 32-bit integers. */
const FLOAT_COMPONENTS: readonly unknown[] = [8, 9, 11, 12, 13, 14];
const INTEGER_COMPONENTS: readonly unknown[] = [2, 3, 4, 5];
const OFFSET_RANGE = { least: -8n, most: 7n } as const;
const BIAS_RANGE = { least: -16, most: Math.fround(15.99) } as const;
/** The field of GetDimensions' result that holds the number of mip levels or of samples. */
const LEVELS_FIELD = 3;

export function checkTextureOp(opCall: OpCall, validation: Validation): void {
  const { call, op: { name } } = opCall;
  const { kind = "Invalid" } = propertiesOf(call.operand(1), validation);
  if (name.startsWith("Sample")) checkSample(opCall, kind, validation);
  else if (name.startsWith("TextureGather")) checkGather(opCall, kind, validation);
  else if (name === "CalculateLOD") checkLevelOfDetail(opCall, kind, validation);
  else if (name === "TextureLoad") checkLoad(opCall, kind, validation);
  else if (name === "GetDimensions") checkDimensions(opCall, kind, validation);
  else if (name.startsWith("TextureStore")) {
    checkStore(opCall, true, validation);
    if (!SHAPES[kind]?.offsets) validation.findings.add("INSTR.RESOURCEKINDFORTEXTURESTORE", call);
  }
}

/** What sampling and gathering share. */
function checkSampler({ call, op }: OpCall, validation: Validation): void {
  const { shader, findings } = validation;
  const [texture, sampler] = [1, 2].map((index) => propertiesOf(call.operand(index), validation));
  const compares = op.name.includes("Cmp");
  const takesEither = op.name === "CalculateLOD" && isAtLeast(shader.model, 6, 8);
  if (sampler.resourceClass !== "Sampler" || (sampler.isComparison !== compares && !takesEither)) {
    const plain = op.name === "CalculateLOD" ? "LOD" : "SAMPLE";
    findings.add(`INSTR.SAMPLERMODEFOR${compares ? "SAMPLEC" : plain}`, call);
  }
  if (texture.resourceClass !== "SRV") findings.add("INSTR.RESOURCECLASSFORSAMPLERGATHER", call);
}

function checkSample(sample: OpCall, kind: Kind, validation: Validation): void {
  const { call, op } = sample;
  const { shader, findings } = validation;
  const compares = op.name.includes("Cmp");
  checkSampler(sample, validation);
  const type = isTyped(kind) && propertiesOf(call.operand(1), validation).componentType;
  const takesIntegers = !compares && isAtLeast(shader.model, 6, 7);
  if (!FLOAT_COMPONENTS.includes(type) && !(takesIntegers && INTEGER_COMPONENTS.includes(type))) {
    findings.add("INSTR.SAMPLECOMPTYPE", call);
  }
  const bias = sample.operand("bias");
  const { least, most } = BIAS_RANGE;
  if (bias instanceof ConstantFloat && (bias.value! < least || bias.value! > most)) {
    const numbers = [least, most, bias.value!].map((number) => number.toFixed(6));
    findings.add("INSTR.IMMBIASFORSAMPLEB", call, ...numbers);
  }
  const shape = SHAPES[kind];
  if (!shape || isMultisampled(kind) || (compares && kind === "Texture3D")) {
    return findings.add(`INSTR.RESOURCEKINDFORSAMPLE${compares ? "C" : ""}`, call);
  }
  checkCoordinates(sample, shape.coordinates, validation);
  checkOffsets(sample, shape, validation);
}

function checkGather(gather: OpCall, kind: Kind, validation: Validation): void {
  checkSampler(gather, validation);
  const shape = /^Texture(2D|Cube)(Array)?$/.test(kind) && SHAPES[kind];
  if (!shape) return validation.findings.add("INSTR.RESOURCEKINDFORGATHER", gather.call);
  checkCoordinates(gather, shape.coordinates, validation);
  checkOffsets(gather, shape, validation);
}

function checkLevelOfDetail(opCall: OpCall, kind: Kind, validation: Validation): void {
  checkSampler(opCall, validation);
  const shape = !isMultisampled(kind) && SHAPES[kind];
  if (shape) checkCoordinates(opCall, shape.axes, validation);
  else validation.findings.add("INSTR.RESOURCEKINDFORCALCLOD", opCall.call);
}

function checkLoad(load: OpCall, kind: Kind, validation: Validation): void {
  const { call } = load;
  const { findings } = validation;
  const { resourceClass } = propertiesOf(call.operand(1), validation);
  const hasLevel = isDefined(load.operand("mipLevelOrSampleCount")!);
  if (resourceClass === "UAV") {
    if (load.numbered("offset").some(isDefined)) findings.add("INSTR.OFFSETONUAVLOAD", call);
    if (hasLevel && !isMultisampled(kind)) findings.add("INSTR.MIPONUAVLOAD", call);
  } else if (resourceClass !== "SRV") findings.add("INSTR.RESOURCECLASSFORLOAD", call);
  const shape = SHAPES[kind];
  if (!shape?.offsets) return findings.add("INSTR.RESOURCEKINDFORTEXTURELOAD", call);
  if (isMultisampled(kind) && !hasLevel) findings.add("INSTR.SAMPLEINDEXFORLOAD2DMS", call);
  checkOffsets(load, shape, validation);
}

function isDefined(value: Value): boolean {
  return !(value instanceof Undef);
}

function checkCoordinates(opCall: OpCall, count: number, { findings }: Validation): void {
  opCall.numbered("coord").forEach((coordinate, index) => {
    if (isDefined(coordinate) === index < count) return;
    findings.add(`INSTR.RESOURCECOORDINATE${index < count ? "MISS" : "TOOMANY"}`, opCall.call);
  });
}

/** The offsets of a texture's axes are given all or not at all. */
function checkOffsets(opCall: OpCall, shape: Shape, { shader, findings }: Validation): void {
  const { call, op } = opCall;
  const offsets = opCall.numbered("offset");
  const takesAny = op.name.startsWith("TextureGather") || isAtLeast(shader.model, 6, 7);
  offsets.forEach((offset, axis) => {
    if (!isDefined(offset)) {
      const isDue = axis < shape.offsets && isDefined(offsets[0]);
      if (isDue) findings.add("INSTR.RESOURCEOFFSETMISS", call);
    } else if (axis >= shape.offsets) findings.add("INSTR.RESOURCEOFFSETTOOMANY", call);
    else if (!takesAny && !isSmallConstant(offset)) findings.add("INSTR.TEXTUREOFFSET", call);
  });
}

function isSmallConstant(offset: Value): boolean {
  return offset instanceof ConstantInt && offset.signed >= OFFSET_RANGE.least &&
    offset.signed <= OFFSET_RANGE.most;
}

function checkDimensions({ call }: OpCall, kind: Kind, { findings }: Validation): void {
  const shape = SHAPES[kind];
  if (!shape && !/^(Typed|Raw|Structured|T)Buffer$/.test(kind)) {
    return findings.add("INSTR.RESOURCEKINDFORGETDIM", call);
  }
  if (!shape && isDefined(call.operand(2))) findings.add("INSTR.MIPLEVELFORGETDIMENSION", call);
  const results = new Set<Value>([call]);
  for (const user of results.values().flatMap((result) => result.users())) {
    if (user instanceof Phi) results.add(user);
    else if (!(user instanceof ExtractValue)) {
      findings.add("INSTR.DXILSTRUCTUSER", user as Instruction);
    } else if (
      user.indices[0] >= (shape?.sizes ?? 1) && !(shape && user.indices[0] === LEVELS_FIELD)
    ) {
      const names = shape ? ["xyz"[user.indices[0]], kind] : ["invalid", "resource"];
      findings.add("INSTR.UNDEFRESULTFORGETDIMENSION", call, ...names);
    }
  }
}
