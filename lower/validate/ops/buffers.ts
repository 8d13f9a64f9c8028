// The rules on the ops that read and write buffers, and on stores and atomics of any resource.

import { CBUFFER_ROW_BYTES } from "../../dxil/ops/op_types.ts";
import { integerOf, Undef } from "../../ir/constants.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import { memberCount, scalarBits } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { usesMinimumPrecision } from "../flag_table.ts";
import { isAtomic64 } from "../flags.ts";
import type { Properties, ResourceRecord } from "../metadata/resource_records.ts";
import type { Validation } from "../validation.ts";
import type { OpCall } from "./op_call.ts";

const ALL_LANES = 15;
const LEADING_LANES: readonly number[] = [1, 3, 7, ALL_LANES];

/** Empty for a handle that stands for nothing, which then breaks every rule on its resource. */
export function propertiesOf(handle: Value, { handles }: Validation): Partial<Properties> {
  return handles.get(handle)?.properties ?? {};
}

export function checkBufferOp(opCall: OpCall, validation: Validation): void {
  const { call, op } = opCall;
  const { shader, findings } = validation;
  const resource = propertiesOf(call.operand(1), validation);
  switch (op.name) {
    case "BufferLoad":
    case "BufferStore":
    case "RawBufferLoad":
    case "RawBufferStore":
    case "RawBufferVectorLoad":
    case "RawBufferVectorStore":
      return checkBufferAccess(opCall, resource, validation);
    case "CBufferLoad":
    case "CBufferLoadLegacy":
      return checkConstantLoad(opCall, resource, validation);
    case "BufferUpdateCounter":
      return checkCounterUpdate(opCall, resource, validation);
    case "AtomicBinOp":
    case "AtomicCompareExchange":
      if (isAtomic64(call, op) && !isAtLeast(shader.model, 6, 6)) {
        const rule = "SM.OPCODEININVALIDFUNCTION";
        findings.add(rule, call, "64-bit atomic operations", "Shader Model 6.6+");
      }
      if (resource.resourceClass !== "UAV") findings.add("INSTR.ATOMICINTRINNONUAV", call);
      return;
    case "TraceRay":
    case "HitObject_TraceRay":
      if (resource.kind !== "RTAccelerationStructure") {
        findings.add("INSTR.RESOURCEKINDFORTRACERAY", call);
      }
  }
}

function checkBufferAccess(
  opCall: OpCall,
  { kind, resourceClass }: Partial<Properties>,
  validation: Validation,
): void {
  const { call, op, overload } = opCall;
  const { shader, findings } = validation;
  const isRawOp = op.name.startsWith("Raw");
  const isTyped = !isRawOp && (kind === "TypedBuffer" || kind === "TBuffer");
  if (isRawOp && scalarBits(overload!) > 32 && !isAtLeast(shader.model, 6, 3)) {
    findings.add("SM.64BITRAWBUFFERLOADSTORE", call);
  }
  if (op.name.endsWith("Store")) checkStore(opCall, isTyped, validation);
  else if (resourceClass !== "SRV" && resourceClass !== "UAV") {
    findings.add("INSTR.RESOURCECLASSFORLOAD", call);
  }
  const hasOffset = !(call.operand(3) instanceof Undef);
  if (kind === "StructuredBuffer") {
    if (!hasOffset) findings.add("INSTR.COORDINATECOUNTFORSTRUCTBUF", call);
  } else if (kind === "RawBuffer" || isTyped) {
    if (hasOffset) findings.add("INSTR.COORDINATECOUNTFORRAWTYPEDBUF", call);
  } else findings.add("INSTR.RESOURCEKINDFORBUFFERLOADSTORE", call);
}

export function checkStore(store: OpCall, isTyped: boolean, validation: Validation): void {
  const { call, op } = store;
  const { findings } = validation;
  if (propertiesOf(call.operand(1), validation).resourceClass !== "UAV") {
    findings.add("INSTR.RESOURCECLASSFORUAVSTORE", call);
  }
  const given = store.numbered("value")
    .reduce((lanes, value, lane) => value instanceof Undef ? lanes : lanes | 1 << lane, 0);
  // A whole vector is stored without a mask.
  const mask = op.name === "RawBufferVectorStore" ? 1 : integerOf(store.operand("mask"));
  if (mask === undefined) return findings.add("INSTR.OPCONST", call, "Mask", op.name);
  if (isTyped && mask !== ALL_LANES) findings.add("INSTR.WRITEMASKFORTYPEDUAVSTORE", call);
  if (!LEADING_LANES.includes(mask)) findings.add("INSTR.WRITEMASKGAPFORUAV", call);
  if (mask & ~given) findings.add("INSTR.UNDEFINEDVALUEFORUAVSTORE", call);
  else if (mask !== given) findings.add("INSTR.WRITEMASKMATCHVALUEFORUAVSTORE", call, mask, given);
}

function checkConstantLoad(
  { call, op, overload }: OpCall,
  { resourceClass, size }: Partial<Properties>,
  { shader, findings }: Validation,
): void {
  // A row has four values of minimum precision, or eight of exactly 16 bits.
  if (op.result === "CBufRet" && scalarBits(overload!) === 16) {
    const lanes = usesMinimumPrecision(shader) ? 4 : 8;
    if (memberCount(call.type) !== lanes) findings.add("INSTR.CALLOLOAD", call, call.callee.name);
  }
  const place = integerOf(call.operand(2));
  const unit = op.name === "CBufferLoadLegacy" ? CBUFFER_ROW_BYTES : 1;
  if (resourceClass !== "CBuffer") findings.add("INSTR.CBUFFERCLASSFORCBUFFERHANDLE", call);
  else if (place !== undefined && size && place * unit >= size) {
    findings.add("INSTR.CBUFFEROUTOFBOUND", call);
  }
}

function checkCounterUpdate(
  { call, op }: OpCall,
  { resourceClass, kind, hasCounter }: Partial<Properties>,
  { findings }: Validation,
): void {
  if (resourceClass !== "UAV") findings.add("INSTR.BUFFERUPDATECOUNTERONUAV", call);
  if (kind !== "StructuredBuffer") findings.add("SM.COUNTERONLYONSTRUCTBUF", call);
  if (!hasCounter) findings.add("INSTR.BUFFERUPDATECOUNTERONRESHASCOUNTER", call);
  if (integerOf(call.operand(2)) === undefined) findings.add("INSTR.OPCONST", call, "inc", op.name);
}

/** A shader may move each counter in one direction only. */
export function checkCounters(calls: readonly OpCall[], validation: Validation): void {
  const { shader, handles, findings } = validation;
  const increments = new Map<ResourceRecord, boolean>();
  for (const { call, op } of calls) {
    const record = op.name === "BufferUpdateCounter" && handles.get(call.operand(1))?.record;
    if (!record || shader.isLibrary) continue;
    const isIncrement = integerOf(call.operand(2)) === 1;
    if (increments.get(record) === !isIncrement) findings.add("INSTR.ONLYONEALLOCCONSUME", call);
    else increments.set(record, isIncrement);
  }
}
