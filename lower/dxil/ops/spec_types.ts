// The IR types and declarations that the rows of `spec.ts` stand for.

import { AttributeSet, NO_ATTRIBUTES } from "../../ir/attributes.ts";
import { ConstantInt } from "../../ir/constants.ts";
import type { Context } from "../../ir/context.ts";
import { IrFunction } from "../../ir/globals.ts";
import type { Call } from "../../ir/instructions.ts";
import { typeSuffix } from "../../ir/intrinsics/types.ts";
import { OLD_MEMORY_KEYWORDS } from "../../ir/memory_effects.ts";
import type { Module } from "../../ir/module.ts";
import { type FunctionType, scalarOf, shapedLike, type Type } from "../../ir/types.ts";
import { opStruct, opType } from "./op_types.ts";
import { opFunctionName, type SpecOp, specOpAt } from "./spec.ts";
import type { SpecType } from "./spec_signatures.ts";

/** @param overload What `T` is. It matters only to the words that depend on it. */
export function specType(word: SpecType, context: Context, overload: Type = context.void): Type {
  const { i1, i32, float, ptr } = context;
  switch (word) {
    case "Ti1":
      return shapedLike(overload, i1);
    case "Ti32":
      return shapedLike(overload, i32);
    case "element":
      return scalarOf(overload);
    case "four":
      return opStruct(`four${typeSuffix(overload)}`, [overload, overload, overload, overload]);
    case "SamplePos":
      return opStruct(word, [float, float]);
    case "NodeInfo":
    case "NodeRecordInfo":
      return opStruct(word, [i32, i32]);
    case "HitObject":
    case "NodeHandle":
    case "NodeRecordHandle":
      return opStruct(word, [ptr]);
    case "ptr":
      return ptr;
    default:
      return word === "ResRet" && overload.kind === "vector"
        ? opStruct(`ResRet.${typeSuffix(overload)}`, [overload, i32])
        : opType(word, context, overload);
  }
}

export function opFunctionType(op: SpecOp, context: Context, overload?: Type): FunctionType {
  const params = op.params.map(({ type }) => specType(type, context, overload));
  return context.function(specType(op.result, context, overload), [context.i32, ...params]);
}

/** The op's function, declared if it is missing. Its first argument is `op.opcode`. */
export function declareOp(module: Module, op: SpecOp, overload?: Type): IrFunction {
  const type = opFunctionType(op, module.context, overload);
  const declaration = module.declareFunction(opFunctionName(op, overload), type);
  if (declaration.attributes !== NO_ATTRIBUTES) return declaration;
  const { attribute } = op;
  let set = AttributeSet.EMPTY.with("nounwind");
  if (attribute) {
    const effects = OLD_MEMORY_KEYWORDS.get(attribute);
    set = effects ? set.with("memory", effects) : set.with(attribute);
  }
  declaration.attributes = { ...NO_ATTRIBUTES, function: set };
  return declaration;
}

/** The op that a call of a `dx.op.*` function names by its first argument. */
export function calledOp(call: Call): SpecOp | undefined {
  const { callee } = call;
  if (!(callee instanceof IrFunction) || !callee.name.startsWith("dx.op.")) return undefined;
  const opcode = call.operand(0);
  return opcode instanceof ConstantInt ? specOpAt(Number(opcode.value)) : undefined;
}
