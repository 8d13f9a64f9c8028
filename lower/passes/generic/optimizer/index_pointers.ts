// A phi or a select of addresses in one variable becomes a phi or a select of indices into it, so
// that every access shows which variable it reaches. Front ends write such loops over arrays.

import {
  addressOf,
  commonDivisor,
  type Offset,
  type Place,
  placeOf,
  variableType,
} from "../../../analysis/address.ts";
import { inputsOf, isPointerMerge, type Merge } from "../../../analysis/merges.ts";
import { Builder } from "../../../edit/builder.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { emptyMergeLike, fillMerge } from "../../../edit/merges.ts";
import { indexOfOffset } from "../../../edit/offsets.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Compare, type Instruction, Phi } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";

/** Choices that lead into each other, and the addresses that they choose among. */
interface Group {
  readonly choices: Set<Merge>;
  readonly places: Place[];
}

export const indexPointers: FunctionPass = {
  name: "lowlit-index-pointers",
  title: "Turn Choices of Addresses into Choices of Indices",
  runOnFunction(fn: IrFunction, { module: { layout } }: PassContext): boolean {
    const locate = (pointer: Value): Place => placeOf(pointer, layout);
    const seen = new Set<Value>();
    let changed = false;
    for (const at of fn.instructions()) {
      if (!at.parent || !isPointerMerge(at) || seen.has(at)) continue;
      const group = groupOf(at, locate);
      for (const choice of group.choices) seen.add(choice);
      const bases = new Set(group.places.map(({ base }) => base)).difference(group.choices);
      const [variable] = bases;
      if (bases.size !== 1 || !variableType(variable)) continue;
      rewrite(group, variable, locate);
      changed = true;
    }
    for (const at of fn.instructions()) changed = compareOffsets(at, locate) || changed;
    return changed;
  },
};

function groupOf(start: Merge, locate: (pointer: Value) => Place): Group {
  const group: Group = { choices: new Set([start]), places: [] };
  for (const choice of group.choices) {
    for (const place of inputsOf(choice).map(locate)) {
      group.places.push(place);
      if (isPointerMerge(place.base)) group.choices.add(place.base);
    }
  }
  return group;
}

/** The largest step of which all the offsets are multiples. */
function unitOf(offsets: readonly Offset[]): number {
  return offsets.flatMap(({ constant, strides }) => [constant, ...strides.values()])
    .reduce(commonDivisor, 0) || 1;
}

function rewrite(
  { choices, places }: Group,
  variable: Value,
  locate: (pointer: Value) => Place,
): void {
  const unit = unitOf(places.map(({ offset }) => offset));
  const { i8, i32 } = variable.type.context;
  const indices = new Map<Value, Merge>([...choices].map((at) => [at, emptyMergeLike(at, i32)]));
  for (const choice of choices) {
    fillMerge(indices.get(choice)!, choice, (build, input) => {
      const { base, offset } = locate(input);
      const start = indices.get(base) ?? build.i32(0);
      return build.binary("add", start, indexOfOffset(build, offset, unit));
    });
  }
  const inputs = [...choices].flatMap(inputsOf).filter(addressOf);
  for (const choice of choices) {
    const build = Builder.before(choice instanceof Phi ? choice.parent!.top : choice);
    choice.replaceWith(build.gep(i8.context.array(i8, unit), variable, [indices.get(choice)!]));
  }
  eraseDead(inputs);
}

/** Two addresses in one variable are ordered as their offsets are. */
function compareOffsets(at: Instruction, locate: (pointer: Value) => Place): boolean {
  if (!(at instanceof Compare) || at.operand(0).type.kind !== "pointer") return false;
  const { operands, predicate } = at;
  const [left, right] = operands.map(locate);
  if (left.base !== right.base || !variableType(left.base) || predicate[0] === "s") return false;
  const build = Builder.before(at);
  const unit = unitOf([left.offset, right.offset]);
  const [a, b] = [left, right].map(({ offset }) => indexOfOffset(build, offset, unit));
  at.replaceWith(build.compare(predicate.replace(/^u/, "s") as typeof predicate, a, b));
  eraseDead(operands);
  return true;
}
