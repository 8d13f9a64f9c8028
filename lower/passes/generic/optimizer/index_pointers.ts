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
import { Builder } from "../../../edit/builder.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { indexOfOffset } from "../../../edit/offsets.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Compare, type Instruction, Phi, Select } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";

type Choice = Phi | Select;

/** Choices that lead into each other, and the addresses that they choose among. */
interface Web {
  readonly choices: Set<Choice>;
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
      if (!at.parent || !isChoice(at) || seen.has(at)) continue;
      const web = webOf(at, locate);
      for (const choice of web.choices) seen.add(choice);
      const bases = new Set(web.places.map(({ base }) => base)).difference(web.choices);
      const [variable] = bases;
      if (bases.size !== 1 || !variableType(variable)) continue;
      rewrite(web, variable, locate);
      changed = true;
    }
    for (const at of fn.instructions()) changed = compareOffsets(at, locate) || changed;
    return changed;
  },
};

function isChoice(value: Value): value is Choice {
  return value.type.kind === "pointer" && (value instanceof Phi || value instanceof Select);
}

function optionsOf(choice: Choice): Value[] {
  return choice.operands.slice(choice instanceof Select ? 1 : 0);
}

function webOf(start: Choice, locate: (pointer: Value) => Place): Web {
  const web: Web = { choices: new Set([start]), places: [] };
  for (const choice of web.choices) {
    for (const place of optionsOf(choice).map(locate)) {
      web.places.push(place);
      if (isChoice(place.base)) web.choices.add(place.base);
    }
  }
  return web;
}

/** The largest step of which all the offsets are multiples. */
function unitOf(offsets: readonly Offset[]): number {
  return offsets.flatMap(({ constant, strides }) => [constant, ...strides.values()])
    .reduce(commonDivisor, 0) || 1;
}

function rewrite(
  { choices, places }: Web,
  variable: Value,
  locate: (pointer: Value) => Place,
): void {
  const unit = unitOf(places.map(({ offset }) => offset));
  const { i8, i32 } = variable.type.context;
  const indices = new Map<Value, Choice>();
  for (const choice of choices) {
    const build = Builder.before(choice);
    const blank = build.i32(0);
    const index = choice instanceof Phi ? new Phi(i32) : new Select(choice.condition, blank, blank);
    indices.set(choice, build.insert(index));
  }
  for (const choice of choices) {
    const index = indices.get(choice)!;
    const made = new Map<unknown, Value>();
    for (const [at, option] of optionsOf(choice).entries()) {
      const edge = choice instanceof Phi ? choice.blocks[at] : undefined;
      const build = Builder.before(edge?.terminator ?? index);
      const { base, offset } = locate(option);
      const value = made.get(edge ?? at) ??
        build.binary("add", indices.get(base) ?? build.i32(0), indexOfOffset(build, offset, unit));
      made.set(edge ?? at, value);
      if (index instanceof Phi) index.addIncoming(value, edge!);
      else index.setOperand(at + 1, value);
    }
  }
  const options = [...choices].flatMap(optionsOf).filter(addressOf);
  for (const choice of choices) {
    const build = Builder.before(choice instanceof Phi ? choice.parent!.top : choice);
    choice.replaceWith(build.gep(i8.context.array(i8, unit), variable, [indices.get(choice)!]));
  }
  eraseDead(options);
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
