// The attributes and metadata that promise something of a value. Hardware ignores them.

import type { AttributeSet } from "../../ir/attributes.ts";
import type { ConstantInt } from "../../ir/constants.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { valueIn } from "../../ir/metadata.ts";
import { FLOAT_CLASSES } from "../../text/grammar/attribute_arguments.ts";
import { floatClassOf } from "../arithmetic/floats.ts";
import { type Registers, type Scalar, State } from "../machine/registers.ts";
import type { Emitter } from "./emitter.ts";

/** Whether the value in a cell breaks a promise, and so is poison. */
type Test = (registers: Registers, cell: number, scalar: Scalar) => boolean;

const isNull: Test = ({ longs }, cell) => longs[cell] === 0n;

/** @param bounds The start and the end of each range, which may wrap around. */
function isOutside(bounds: readonly bigint[]): Test {
  return ({ longs }, cell, { bits }) =>
    bounds.every((lower, at) =>
      at % 2 === 1 ||
      BigInt.asUintN(bits, longs[cell] - lower) >= BigInt.asUintN(bits, bounds[at + 1] - lower)
    );
}

function isOfClasses(names: string): Test {
  const classes = names.split(" ").reduce((all, name) => all | FLOAT_CLASSES.get(name)!, 0);
  return (registers, cell, { bits }) => (classes & floatClassOf(registers, cell, bits)) !== 0;
}

/** A parameter, an argument or a result, under its attributes. */
export function underAttributes(
  emitter: Emitter,
  scalars: Scalar[],
  attributes: AttributeSet | undefined,
): Scalar[] {
  if (!emitter.isStrict || !attributes) return scalars;
  const { range, keywords } = attributes;
  const classes = keywords.get("nofpclass");
  const tests = [
    range?.bits === scalars[0]?.bits && range && isOutside([range.lower, range.upper]),
    typeof classes === "string" && isOfClasses(classes),
    keywords.has("nonnull") && isNull,
  ];
  return promised(emitter, scalars, tests.filter((test) => !!test), keywords.has("noundef"));
}

/** The result of a load or a call, under its metadata. */
export function underMetadata(emitter: Emitter, scalars: Scalar[], at: Instruction): Scalar[] {
  if (!emitter.isStrict || !at.attachments) return scalars;
  const bounds = at.attachment("range")?.operands.map((bound) => valueIn(bound) as ConstantInt);
  const tests = [
    bounds && bounds[0].type.bits <= 64 && isOutside(bounds.map(({ value }) => value)),
    at.attachment("nonnull") && isNull,
  ];
  const isDefined = at.attachment("noundef") !== undefined;
  return promised(emitter, scalars, tests.filter((test) => !!test), isDefined);
}

function promised(
  emitter: Emitter,
  scalars: Scalar[],
  tests: readonly Test[],
  isDefined: boolean,
): Scalar[] {
  const { registers, instruction } = emitter;
  const results = tests.length === 0 ? scalars : scalars.map((scalar) => {
    const copy = emitter.define(scalar, (cell, t) => registers.copy(cell, scalar.cell + t));
    return emitter.poisonIf(
      copy,
      (t) => tests.some((test) => test(registers, copy.cell + t, copy)),
    );
  });
  if (!isDefined) return results;
  emitter.eachThread((thread) => {
    if (results.every(({ cell }) => registers.states[cell + thread] <= State.inexact)) return;
    emitter.breakPromise("has an undefined value where it claims noundef", thread, instruction);
  });
  return results;
}
