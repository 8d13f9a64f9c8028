// Calls of intrinsics that have since been renamed, gained an operand or changed their result.

import { NotImplemented } from "../../../support/errors.ts";
import { AttributeSet } from "../../ir/attributes.ts";
import { constantInt, integerOf, poison, zero } from "../../ir/constants.ts";
import type { Context } from "../../ir/context.ts";
import type { IrFunction } from "../../ir/globals.ts";
import {
  Call,
  callsOf,
  ExtractValue,
  InsertValue,
  type Instruction,
} from "../../ir/instructions.ts";
import {
  declareIntrinsic,
  intrinsicNamed,
  matchIntrinsic,
} from "../../ir/intrinsics/declarations.ts";
import type { FunctionType, Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";

const RENAMES: readonly (readonly [old: RegExp, now: string])[] = [
  [/^llvm\.experimental\.vector\.reduce\.v2\.(?=fadd|fmul)/, "llvm.vector.reduce."],
  [/^llvm\.experimental\.vector\.reduce\.(?!fadd|fmul)/, "llvm.vector.reduce."],
  [
    /^llvm\.experimental\.vector\.(?=(insert|extract|(de)?interleave2|reverse|splice)\b)/,
    "llvm.vector.",
  ],
  [/^llvm\.experimental\.stepvector\b/, "llvm.stepvector"],
  [/^llvm\.flt\.rounds$/, "llvm.get.rounding"],
  [/^llvm\.invariant\.group\.barrier\b/, "llvm.launder.invariant.group"],
];

/** The intrinsic that a name stands for, or once stood for. */
export function currentIntrinsic(name: string): string | undefined {
  const known = intrinsicNamed(name);
  if (known || !name.startsWith("llvm.")) return known;
  const rename = RENAMES.find(([old]) => old.test(name));
  return rename && intrinsicNamed(name.replace(rename[0], rename[1]));
}

const MEMORY_INTRINSIC = /^llvm\.mem(cpy|move|set)$/;
const OLD_ALIGNMENT = 3;

/** The operands that an old call, with this many, lacks at its end. */
function addedOperands(base: string, count: number, context: Context): Value[] {
  const no = constantInt(context.i1, 0);
  if ((base === "llvm.ctlz" || base === "llvm.cttz") && count === 1) return [no];
  if (base === "llvm.objectsize" && (count === 2 || count === 3)) return [no, no].slice(count - 2);
  if (base === "llvm.coro.end" && count === 2) return [zero(context.simple("token"))];
  const isAnnotation = base === "llvm.ptr.annotation" || base === "llvm.var.annotation";
  return isAnnotation && count === 4 ? [zero(context.ptr)] : [];
}

/** The type that an old declaration has today, if that fits the intrinsic. */
export function upgradedType(base: string, old: FunctionType): FunctionType | undefined {
  const { context, result, params, variadic } = old;
  const added = addedOperands(base, params.length, context).map((value) => value.type);
  const hasAlignment = MEMORY_INTRINSIC.test(base) && params.length === 5;
  const type = context.function(
    result.kind === "struct" ? context.struct(result.fields) : result,
    hasAlignment ? params.toSpliced(OLD_ALIGNMENT, 1) : params.concat(added),
    variadic,
  );
  return matchIntrinsic(base, type) && type;
}

/** Rewrites the calls of an old declaration, which goes unless it has other uses. */
export function upgradeCalls(old: IrFunction, base: string, type: FunctionType): void {
  const declaration = declareIntrinsic(old.parent!, base, type);
  for (const call of callsOf(old)) {
    if (call.opcode === "call" && call.functionType === old.valueType) {
      upgradeCall(call, declaration);
    }
  }
  if (!old.isUsed) old.erase();
}

function upgradeCall(old: Call, declaration: IrFunction): void {
  const { valueType, intrinsic } = declaration;
  const args = old.args.concat(addedOperands(intrinsic!, old.argumentCount, valueType.context));
  const alignment = args.length > valueType.params.length && args.splice(OLD_ALIGNMENT, 1)[0];
  if (alignment && integerOf(alignment) === undefined) {
    throw new NotImplemented("an old copy or fill whose alignment is no constant");
  }
  const call = insertBefore(old, new Call(valueType, declaration, args));
  if (alignment) call.attributes = withAlignment(old, intrinsic!, integerOf(alignment));
  if (call.type === old.type) {
    call.takeName(old);
    return old.replaceWith(call);
  }
  call.attributes = old.attributes;
  old.replaceWith(repacked(call, old.type, old));
}

function insertBefore<Kind extends Instruction>(old: Call, instruction: Kind): Kind {
  instruction.debugLocation = old.debugLocation;
  instruction.sourceOffset = old.sourceOffset;
  return old.parent!.insert(instruction, old);
}

/** The alignment that was an operand becomes an attribute of each pointer. */
function withAlignment({ attributes }: Call, base: string, alignment = 0): Call["attributes"] {
  const pointers = base === "llvm.memset" ? 1 : 2;
  const params = [0, 1, 2, 4].map((index) => {
    const set = attributes.params[index] ?? AttributeSet.EMPTY;
    return index < pointers && alignment > 0 ? set.with("align", String(alignment)) : set;
  });
  return { ...attributes, params };
}

/** The fields of a literal struct, in an identified one. */
function repacked(literal: Call, type: Type, old: Call): Value {
  let result: Value = poison(type);
  for (const index of type.kind === "struct" ? type.fields.keys() : []) {
    const field = insertBefore(old, new ExtractValue(literal, [index]));
    result = insertBefore(old, new InsertValue(result, field, [index]));
  }
  return result;
}
