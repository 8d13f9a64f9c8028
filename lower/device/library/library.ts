// Finds what a call of a function without a body means.

import { NotImplemented } from "../../../support/errors.ts";
import type { SpecOp } from "../../dxil/ops/spec.ts";
import { SIGNATURES } from "../../dxil/ops/spec_signatures.ts";
import { calledOp } from "../../dxil/ops/spec_types.ts";
import { Call, type Instruction } from "../../ir/instructions.ts";
import { isWide } from "../arithmetic/wide_integers.ts";
import { Guarantee } from "../machine/monitor.ts";
import type { Scalar } from "../machine/registers.ts";
import { synchronize } from "../prepare/ordering.ts";
import type { Library } from "../prepare/routines.ts";
import type { Values } from "../prepare/values.ts";
import { BARRIERS } from "./barriers.ts";
import { INTEGER_BUILTINS } from "./bits.ts";
import { BUFFER_BUILTINS } from "./buffers.ts";
import type { Builtin } from "./builtin.ts";
import { HANDLE_BUILTINS } from "./handles.ts";
import type { Host } from "./host.ts";
import { FLOAT_BUILTINS } from "./math.ts";
import { SYSTEM_BUILTINS } from "./system.ts";
import { QUAD_LOOKUPS, TEXTURE_BUILTINS } from "./textures.ts";
import { VECTOR_BUILTINS } from "./vectors.ts";
import { WAVE_BUILTINS } from "./waves.ts";
import { WORD_BUILTINS } from "./words.ts";

/** By an intrinsic's name without its types, or by an op's name in DXIL's specification. */
const BUILTINS: ReadonlyMap<string, Builtin> = new Map([
  INTEGER_BUILTINS,
  WORD_BUILTINS,
  FLOAT_BUILTINS,
  VECTOR_BUILTINS,
  WAVE_BUILTINS,
  HANDLE_BUILTINS,
  BUFFER_BUILTINS,
  TEXTURE_BUILTINS,
  QUAD_LOOKUPS,
  SYSTEM_BUILTINS,
].flatMap(Object.entries));

/** Whether the device runs an intrinsic or an op of this name. */
export function isImplemented(name: string): boolean {
  return BUILTINS.has(name) || Object.hasOwn(BARRIERS, name);
}

function nameOf(call: Call): string | undefined {
  return call.intrinsic ?? calledOp(call)?.name;
}

/** Undefined if it is no barrier. */
function guaranteesOf(call: Call): number | undefined {
  return BARRIERS[nameOf(call) ?? ""]?.(call);
}

/** Whether all threads of the group wait for each other at an instruction. */
function isBarrier(instruction: Instruction): boolean {
  return instruction instanceof Call &&
    Boolean((guaranteesOf(instruction) ?? 0) & Guarantee.groupSync);
}

/** Whether what an instruction does depends on the other threads of its group. */
export function isCollective(instruction: Instruction): boolean {
  const name = instruction instanceof Call && nameOf(instruction) || "";
  return [WAVE_BUILTINS, QUAD_LOOKUPS, BARRIERS].some((table) => Object.hasOwn(table, name));
}

export function libraryFor(values: Values, host: Host): Library {
  return { isBarrier, prepare: (call, args) => prepareCall(call, args, values, host) };
}

/** Text need not be valid DXIL, so a call may give the opcode of one op to another's function. */
function fitsCall(op: SpecOp, { callee, argumentCount }: Call): boolean {
  const [, , named] = callee.name.split(".");
  const isOthers = named !== op.class && Object.hasOwn(SIGNATURES, named);
  return !isOthers && argumentCount === op.params.length + 1;
}

function prepareCall(call: Call, given: readonly Scalar[][], values: Values, host: Host): Scalar[] {
  const { emitter } = values;
  const name = nameOf(call);
  const guarantees = guaranteesOf(call);
  if (guarantees !== undefined) {
    synchronize(emitter, guarantees);
    return [];
  }
  const first = name && !call.intrinsic ? 1 : 0;
  const [operands, args] = [call.args.slice(first), given.slice(first)];
  const op = calledOp(call);
  if (op && !fitsCall(op, call)) {
    throw new NotImplemented(`running the op ${op.name} through ${call.callee.name}`);
  }
  const builtin = BUILTINS.get(name ?? "");
  if (builtin && ![call, ...operands].some(({ type }) => isWide(type))) {
    const types = values.typesOf(call.type);
    const scalarsOf = values.of.bind(values);
    return builtin({ emitter, host, call, operands, args, types, scalarsOf, flags: call.flags });
  }
  const { externals } = host.options;
  if (name || !externals || /^(llvm|dx\.op)\./.test(call.callee.name)) {
    const what = call.intrinsic ?? (name ? `the op ${name}` : `the function ${call.callee.name}`);
    throw new NotImplemented(`running ${what}`);
  }
  const result = values.fresh(call.type);
  emitter.eachThread((thread) => externals(call, args, result, thread));
  return result;
}
