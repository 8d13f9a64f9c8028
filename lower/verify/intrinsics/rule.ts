import { ConstantInt } from "../../ir/constants.ts";
import type { Call } from "../../ir/instructions.ts";
import { MetadataValue, stringIn } from "../../ir/metadata.ts";
import type { Value } from "../../ir/value.ts";
import type { Findings } from "../findings.ts";

/** Is given only calls whose types fit the intrinsic, and whose `immarg` operands are constants. */
export type Rule = (call: Call, findings: Findings) => void;

/** By the intrinsic's name without its `llvm.`. */
export type Rules = Readonly<Record<string, Rule>>;

/** One rule for several intrinsics, whose names are separated by spaces. */
export function forEach(names: string, rule: Rule): Rules {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, rule]));
}

/** An integer operand, read as signed. NaN if it is no constant. */
export function immediate(call: Call, index: number): number {
  const operand = call.operand(index);
  return operand instanceof ConstantInt ? Number(operand.signed) : NaN;
}

/** The text of an operand such as `metadata !"round.dynamic"`. */
export function stringOperand(value: Value): string | undefined {
  return value instanceof MetadataValue ? stringIn(value.metadata) : undefined;
}
