// LLVM 3.7 simplifies constant addresses as it reads them, and that shows in what it prints.

import { type ConstantExpression, constantInt, integerOf } from "../../ir/constants.ts";
import { IN_BOUNDS } from "../../ir/flags.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import { memberCount, memberType, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { writtenPointee } from "../typed_pointers.ts";

export interface Folded {
  readonly form: ConstantExpression["form"];
  readonly operands: readonly Value[];
}

export function folded(expression: ConstantExpression): Folded {
  const { form, operands } = expression;
  if (form.opcode === "bitcast") return firstMember(operands[0], expression.type) ?? expression;
  const isInside = form.opcode === "getelementptr" && staysInVariable(operands);
  return isInside ? { form: { ...form, flags: IN_BOUNDS }, operands } : expression;
}

/** A cast of a pointer to that of its first member is the address of that member. */
function firstMember(pointer: Value, to: Type): Folded | undefined {
  const sourceType = writtenPointee(pointer.type);
  const zero = constantInt(to.context.i32, 0);
  const operands = [pointer, zero];
  for (let type = sourceType; type; type = memberType(type, 0), operands.push(zero)) {
    if (type !== writtenPointee(to)) continue;
    return { form: { opcode: "getelementptr", flags: IN_BOUNDS, sourceType }, operands };
  }
  return undefined;
}

/** Whether plain indices lead into a variable, or to just past its end. */
function staysInVariable([base, ...indices]: readonly Value[]): boolean {
  if (!(base instanceof GlobalVariable) || base.linkage === "extern_weak") return false;
  const [first, ...rest] = indices.map(integerOf);
  if (first === 1) return rest.every((index) => index === 0);
  let type = base.valueType;
  return first === 0 && rest.every((index) => {
    const isInRange = index !== undefined && index < memberCount(type);
    if (isInRange) type = memberType(type, index)!;
    return isInRange;
  });
}
