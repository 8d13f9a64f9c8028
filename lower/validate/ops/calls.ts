// The rules that the op table gives for every call of an op, and those of single ops that touch no
// resource.

import { NotImplemented } from "../../../support/errors.ts";
import { SPEC_OPS, type SpecName, specOpAt } from "../../dxil/ops/spec.ts";
import {
  Constant,
  ConstantFloat,
  ConstantInt,
  ConstantZero,
  integerOf,
  Undef,
} from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { type Call, callsOf, ExtractValue } from "../../ir/instructions.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import { memberCount, scalarOf } from "../../ir/types.ts";
import { type ShaderKind, STAGE_PREFIXES } from "../metadata/shader.ts";
import type { Rule } from "../rules.ts";
import type { Validation } from "../validation.ts";
import { checkBarrier, hasThreadGroup } from "./barriers.ts";
import { checkBufferOp, checkCounters } from "./buffers.ts";
import { fitOf, OpCall } from "./op_call.ts";
import { checkTextureOp } from "./textures.ts";

const OPCODE_COUNT = SPEC_OPS.at(-1)!.opcode + 1;
/** Opcodes with this bit belong to the experimental table. */
const EXPERIMENTAL = 2 ** 31;
/** The N of the shader model 6.N that may use that table. */
const EXPERIMENTAL_MINOR = 10;
const FORCE_TWO_STATE_OPACITY = 1024;
const ALLOW_OPACITY_MICROMAPS = 1;

/** The rule that forbids each op an infinite constant. */
const FINITE_ONLY: Readonly<Partial<Record<SpecName, Rule>>> = {
  Asin: "INSTR.NOINDEFINITEASIN",
  Acos: "INSTR.NOINDEFINITEACOS",
  Log: "INSTR.NOINDEFINITELOG",
  DerivCoarseX: "INSTR.NOINDEFINITEDSXY",
  DerivCoarseY: "INSTR.NOINDEFINITEDSXY",
  DerivFineX: "INSTR.NOINDEFINITEDSXY",
  DerivFineY: "INSTR.NOINDEFINITEDSXY",
};

export function checkOpCalls(validation: Validation): void {
  const { module, shader } = validation;
  const stages = new Map(shader.entries.map(({ fn, stage }) => [fn, stage]));
  const sound: OpCall[] = [];
  for (const fn of module.functions) {
    if (!fn.isDeclaration || !fn.name.startsWith("dx.op.")) continue;
    for (const call of callsOf(fn).reverse()) {
      const stage = (shader.isLibrary ? stages.get(call.function) : shader.stage) ?? "library";
      const opCall = checkFunctionOf(call, fn, validation);
      if (!opCall || !checkProfile(opCall, stage, validation)) continue;
      checkOperands(opCall, validation);
      checkOp(opCall, stage, validation);
      sound.push(opCall);
    }
  }
  checkCounters(sound, validation);
}

function checkFunctionOf(call: Call, fn: IrFunction, validation: Validation): OpCall | void {
  const { shader, findings } = validation;
  const opcode = integerOf(call.args[0]);
  if (opcode === undefined) return findings.add("INSTR.OPCONST", call, "Opcode", "DXIL operation");
  if (opcode >= EXPERIMENTAL) {
    if (isAtLeast(shader.model, 6, EXPERIMENTAL_MINOR)) {
      throw new NotImplemented("validation of experimental ops");
    }
    return findings.add("INSTR.EXPDXILOPCODEREQUIRESEXPSM", call);
  }
  if (opcode >= OPCODE_COUNT) {
    return findings.add("INSTR.ILLEGALDXILOPCODE", call, OPCODE_COUNT, opcode);
  }
  const op = specOpAt(opcode);
  if (!op) return findings.add("INSTR.OPCODERESERVED", call);
  const { overload, hasOverload, hasType, name } = fitOf(fn, op);
  // The name of a user's type is no longer known behind an opaque pointer.
  const isNamed = op.overloads?.userDefined
    ? fn.name.startsWith(`dx.op.${op.class}.`)
    : fn.name === name;
  if (!isNamed || (hasOverload && !hasType)) {
    findings.add("INSTR.ILLEGALDXILOPFUNCTION", call, fn.name, op.name);
  }
  if (!hasOverload) return findings.add("INSTR.OLOAD", call);
  if (!hasType) return findings.add("INSTR.CALLOLOAD", call, name);
  return new OpCall(call, op, overload);
}

function checkProfile(opCall: OpCall, stage: ShaderKind, validation: Validation): boolean {
  const { shader: { model, profile, isLibrary }, findings } = validation;
  const { call, op, overload } = opCall;
  if (overload?.kind === "vector" && !isAtLeast(model, 6, 9)) findings.add("INSTR.OLOAD", call);
  if (isAtLeast(model, 6, op.shaderModelMinor) && (op.stages?.includes(stage) ?? true)) return true;
  const where = isLibrary ? `${profile}(${STAGE_PREFIXES[stage] ?? stage})` : profile;
  findings.add("SM.OPCODE", call, op.name, where);
  return false;
}

function checkOperands({ call, op }: OpCall, { findings, handles }: Validation): void {
  op.params.forEach(({ name, type, constant }, index) => {
    const value = call.operand(index + 1);
    const isMissing = value instanceof Undef || value instanceof ConstantZero;
    if (type === "Handle" && op.name !== "AnnotateHandle") {
      if (isMissing) findings.add("INSTR.NOREADINGUNINITIALIZED", call);
      else if (!handles.has(value)) findings.add("INSTR.HANDLENOTFROMCREATEHANDLE", call);
    } else if (type === "HitObject" && value instanceof Undef) {
      findings.add("INSTR.UNDEFHITOBJECT", call);
    } else if (constant && (!(value instanceof Constant) || value instanceof Undef)) {
      findings.add(constantRule(op.name, name), call, name, op.name);
    }
  });
}

function constantRule(op: SpecName, param: string): Rule {
  if (op.startsWith("RawBuffer") && param === "alignment") return "INSTR.CONSTALIGNFORRAWBUF";
  if (op.startsWith("BarrierBy")) return "INSTR.BARRIERNONCONSTANTFLAGARGUMENT";
  if (op === "AllocateRayQuery") return "DECL.ALLOCATERAYQUERYFLAGSARECONST";
  if (op === "AllocateRayQuery2") return "DECL.ALLOCATERAYQUERY2FLAGSARECONST";
  return param === "rangeId" ? "INSTR.CREATEHANDLEIMMRANGEID" : "INSTR.OPCONST";
}

function checkOp(opCall: OpCall, stage: ShaderKind, validation: Validation): void {
  const { call, op } = opCall;
  const { shader, findings } = validation;
  const onlyIn = (what: string, where: string): void =>
    findings.add("SM.OPCODEININVALIDFUNCTION", call, what, where);
  if (op.gradient && hasThreadGroup(shader.stage) && !isAtLeast(shader.model, 6, 6)) {
    onlyIn("Derivatives in CS/MS/AS", "Shader Model 6.6+");
  }
  if (op.name === "CreateHandle" && shader.isLibrary) onlyIn(op.name, "non-library targets");
  else if (op.name === "CreateHandleForLib" && !shader.isLibrary) onlyIn(op.name, "Library");
  else if (op.barrier) checkBarrier(opCall, stage, validation);
  else if (op.params[0]?.type === "Handle") {
    checkBufferOp(opCall, validation);
    checkTextureOp(opCall, validation);
  } else {
    const rule = valueFault(opCall, stage, validation);
    if (rule) findings.add(rule, call);
  }
}

function valueFault(opCall: OpCall, stage: ShaderKind, { shader }: Validation): Rule | false {
  const { call, op, overload } = opCall;
  const [, first, second, third] = call.args;
  const onInfinity = FINITE_ONLY[op.name];
  if (onInfinity) {
    return first instanceof ConstantFloat && Math.abs(first.value!) === Infinity && onInfinity;
  }
  if (op.class === "isSpecialFloat") {
    const isHalf = scalarOf(overload!) === call.type.context.half;
    return isHalf && !isAtLeast(shader.model, 6, 9) && "SM.ISSPECIALFLOAT";
  }
  switch (op.name) {
    case "CheckAccessFullyMapped":
      return !isStatus(first) && "INSTR.CHECKACCESSFULLYMAPPED";
    case "LoadInput":
    case "StoreOutput":
      // A compute shader has no signature, so no element of one is in range.
      if (stage === "compute") return "INSTR.OPCONSTRANGE";
      return stage === "library" && "INSTR.SIGNATUREOPERATIONNOTINENTRY";
    case "MaybeReorderThread":
      return (second instanceof Undef || third instanceof Undef) &&
        "INSTR.MAYREORDERTHREADUNDEFCOHERENCEHINTPARAM";
    case "AllocateRayQuery2":
      return first instanceof ConstantInt && second instanceof ConstantInt &&
        (integerOf(first)! & FORCE_TWO_STATE_OPACITY) !== 0 &&
        (integerOf(second)! & ALLOW_OPACITY_MICROMAPS) === 0 &&
        "DECL.ALLOWOPACITYMICROMAPSEXPECTEDGIVENFORCEOMM2STATE";
    default:
      return false;
  }
}

/** Whether a value is the last field of what a load or a sample returns. */
function isStatus(value: unknown): boolean {
  if (!(value instanceof ExtractValue)) return false;
  const { type } = value.operand(0);
  return type.kind === "struct" && Boolean(type.name?.startsWith("dx.types.ResRet.")) &&
    value.indices[0] === memberCount(type) - 1;
}
