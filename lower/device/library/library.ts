// Finds what a call of a function without a body means.

import { NotImplemented } from "../../../support/errors.ts";
import { calledOp } from "../../dxil/ops/spec_types.ts";
import { integerOf } from "../../ir/constants.ts";
import { Call, type Instruction } from "../../ir/instructions.ts";
import { isWide } from "../arithmetic/wide_integers.ts";
import type { Scalar } from "../machine/registers.ts";
import type { Library } from "../prepare/routines.ts";
import type { Values } from "../prepare/values.ts";
import { INTEGER_BUILTINS } from "./bits.ts";
import { BUFFER_BUILTINS } from "./buffers.ts";
import type { Builtin } from "./builtin.ts";
import { HANDLE_BUILTINS } from "./handles.ts";
import type { Host } from "./host.ts";
import { FLOAT_BUILTINS } from "./math.ts";
import { SYSTEM_BUILTINS } from "./system.ts";
import { TEXTURE_BUILTINS } from "./textures.ts";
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
  SYSTEM_BUILTINS,
].flatMap(Object.entries));

const GROUP_SYNC = /^llvm\.dx\.\w+\.memory\.barrier\.with\.group\.sync$/;

/** Whether the device runs an intrinsic or an op of this name. */
export function isImplemented(name: string): boolean {
  return BUILTINS.has(name) || GROUP_SYNC.test(name);
}

function nameOf(call: Call): string | undefined {
  return call.intrinsic ?? calledOp(call)?.name;
}

/** Whether all threads of the group wait for each other at an instruction. */
function isBarrier(instruction: Instruction): boolean {
  if (!(instruction instanceof Call)) return false;
  const name = nameOf(instruction) ?? "";
  // In all three ops, the lowest bit of the last argument asks for it.
  if (name.startsWith("Barrier")) return (integerOf(instruction.args.at(-1)) ?? 1) % 2 === 1;
  return GROUP_SYNC.test(name);
}

/** Whether what an instruction does depends on the other threads of its group. */
export function isCollective(instruction: Instruction): boolean {
  const name = instruction instanceof Call && nameOf(instruction) || "";
  return Object.hasOwn(WAVE_BUILTINS, name) || isBarrier(instruction) ||
    /^(Sample(Cmp)?(Bias)?|CalculateLOD)$|\.(sample(cmp|bias)?(\.clamp)?$|calculate\.lod)/.test(
      name,
    );
}

export function libraryFor(values: Values, host: Host): Library {
  return { isBarrier, prepare: (call) => prepareCall(call, values, host) };
}

function prepareCall(call: Call, values: Values, host: Host): Scalar[] {
  const { emitter } = values;
  const name = nameOf(call);
  const operands = call.args.slice(name && !call.intrinsic ? 1 : 0);
  const args = operands.map((operand) => values.of(operand));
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
