// The rules on the types of values and of memory.

import type { GlobalValue } from "../../ir/globals.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import { innermost, isAggregate, type Type } from "../../ir/types.ts";
import { typeText } from "../../text/print/type.ts";
import type { Rule } from "../rules.ts";
import type { Validation } from "../validation.ts";

const INTEGER_WIDTHS: readonly number[] = [1, 8, 16, 32, 64];
const FLOAT_FORMATS: readonly string[] = ["half", "float", "double"];
const OP_RESULT =
  /^dx\.types\.((ResRet|CBufRet)\.|(Dimensions|SamplePos|splitdouble|i32c|twoi32|fouri(32|16))$)/;
const OBJECT = /^dx\.types\.(Handle|HitObject)$/;

/** Whether a type is one of the structs in which ops return several values. */
export function isOpResult(type: Type): boolean {
  return type.kind === "struct" && OP_RESULT.test(type.name ?? "");
}

/** Whether a type is allowed. If not, that has been reported. */
export function checkType(
  type: Type,
  at: Instruction | GlobalValue,
  validation: Validation,
): boolean {
  const isNested = type.kind === "array" && type.element.kind === "array";
  const fault = isNested ? ["TYPES.NOMULTIDIM", type] as const : firstFaultIn(type, validation);
  if (fault) validation.findings.add(fault[0], at, typeText(fault[1]));
  return !fault;
}

type Fault = readonly [rule: Rule, culprit: Type] | undefined;

/** A type, and all that it has as elements and fields, each once. Arrays themselves are left out. */
export function typesIn(outer: Type): Set<Type> {
  const types = new Set([innermost(outer)]);
  for (const type of types) {
    if (type.kind !== "struct" || OBJECT.test(type.name ?? "")) continue;
    for (const field of type.fields) types.add(innermost(field));
  }
  return types;
}

function firstFaultIn(type: Type, validation: Validation): Fault {
  if (!isAggregate(type)) return faultOf(type, validation);
  return typesIn(type).values().map((each) => faultOf(each, validation)).find(Boolean);
}

function faultOf(type: Type, { shader: { isLibrary, model } }: Validation): Fault {
  switch (type.kind) {
    case "pointer":
      return ["TYPES.NOPTRTOPTR", type];
    case "integer":
      return INTEGER_WIDTHS.includes(type.bits) ? undefined : ["TYPES.INTWIDTH", type];
    case "struct":
      if (OBJECT.test(type.name ?? "")) return undefined;
      if (isOpResult(type)) return ["INSTR.DXILSTRUCTUSER", type];
      return type.name?.startsWith("dx.") ? ["DECL.DXILNSRESERVED", type] : undefined;
    case "vector":
      return isLibrary || (type.length > 1 && isAtLeast(model, 6, 9))
        ? undefined
        : ["TYPES.NOVECTOR", type];
    default:
      return type.kind === "float" && FLOAT_FORMATS.includes(type.format)
        ? undefined
        : ["TYPES.DEFINED", type];
  }
}
