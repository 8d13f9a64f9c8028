// DXIL cannot compare pointers. Once it is known which variables two lead into, it need not.

import { commonDivisor, placeOf, variableType } from "../../../analysis/address.ts";
import { Builder } from "../../../edit/builder.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { indexOfOffset } from "../../../edit/offsets.ts";
import { ConstantZero } from "../../../ir/constants.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import type { Compare, Instruction } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";

export function comparesPointers(at: Instruction): at is Compare {
  return at.opcode === "icmp" && at.operand(0).type.kind === "pointer";
}

/** Returns whether any could be replaced. */
export function foldPointerComparisons(fn: IrFunction): boolean {
  let changed = false;
  for (const at of fn.instructions().filter(comparesPointers)) {
    const result = resultOf(at);
    if (!result) continue;
    const { operands } = at;
    at.replaceWith(result);
    eraseDead(operands);
    changed = true;
  }
  return changed;
}

function resultOf(at: Compare): Value | undefined {
  const { operands, predicate } = at;
  const build = Builder.before(at);
  const [left, right] = operands.map((pointer) => placeOf(pointer, build.module.layout));
  if (![left, right].every(({ base }) => variableType(base) || base instanceof ConstantZero)) {
    return undefined;
  }
  if (left.base !== right.base) {
    return predicate === "eq" || predicate === "ne" ? build.i1(predicate === "ne") : undefined;
  }
  if (predicate.startsWith("s")) return undefined;
  // Two addresses in one variable are ordered as their offsets are.
  const unit = [left, right].flatMap(({ offset }) => [offset.constant, ...offset.strides.values()])
    .reduce(commonDivisor, 0) || 1;
  const [a, b] = [left, right].map(({ offset }) => indexOfOffset(build, offset, unit));
  return build.compare(predicate.replace(/^u/, "s") as typeof predicate, a, b);
}
