// The checks that Clang makes of a built-in function's arguments. Each fails or gives nothing.

import { evaluateInteger } from "../../../typed/constants.ts";
import { elementOf, isInteger, isNumeric, laneCount } from "../../../typed/shapes.ts";
import type { Expr } from "../../../typed/tree.ts";
import { describe, describeBoth, ordinal } from "../../../typed/type_text.ts";
import {
  BOOL,
  DOUBLE,
  FLOAT,
  INT,
  type ScalarType,
  STRING,
  type Type,
} from "../../../typed/types.ts";
import type { Request } from "../../calls/overloads.ts";
import type { Sema } from "../../context.ts";
import { initialize } from "../../conversions/convert.ts";
import { BARE_HANDLE } from "../handles.ts";

export type Check = (sema: Sema, call: Request) => void;

type Test = (element: ScalarType, type: Type) => boolean;

const isFloat: Test = (element) => element.class === "float";

/** What an argument may have to be, by the words of the message. */
const KINDS = {
  floats: ["scalar or vector of floating-point types", isFloat],
  narrowFloats: [
    "scalar or vector of 16 or 32 bit floating-point types",
    (element) => element.class === "float" && element !== DOUBLE,
  ],
  float32: ["scalar or vector of floating-point types", (element) => element === FLOAT],
  doubles: ["scalar, vector, or matrix of double type", (element) => element === DOUBLE],
  integers: ["scalar or vector of integer types", (element) => element.class !== "float"],
  unsigned: [
    "scalar or vector of unsigned integer types",
    (element) => element.class === "unsigned",
  ],
  unsignedVector: [
    "vector of unsigned integer types",
    (element, type) => element.class === "unsigned" && type.kind === "vector",
  ],
  signed: [
    "scalar or vector of signed integer or floating-point types",
    (element) => element.class === "signed" || element.class === "float",
  ],
  numbers: [
    "vector, integer or floating-point type",
    (_, type) => type !== BOOL && type.kind !== "matrix",
  ],
  scalarInteger: [
    "scalar integer type",
    (element, type) => isInteger(element) && type.kind === "scalar",
  ],
  scalarIfDouble: [
    "scalar floating-point type",
    (element, type) => element !== DOUBLE || type === DOUBLE,
  ],
  matrix: ["matrix type", (_, type) => type.kind === "matrix"],
} as const satisfies Record<string, readonly [string, Test]>;

/** @param only The one argument to check, if not all. */
export const are = (kind: keyof typeof KINDS, only?: number): Check => ({ reporter }, { args }) => {
  const [words, test] = KINDS[kind];
  for (const [index, arg] of args.entries()) {
    const element = elementOf(arg.type);
    if ((only ?? index) !== index || (element && test(element, arg.type))) continue;
    reporter.fail("builtinArgumentType", arg.where, ordinal(index), words, describe(arg));
  }
};

export const first = (kind: keyof typeof KINDS): Check => are(kind, 0);

/** @param requirement The end of the message. */
const operand =
  (index: number, test: Test, requirement: string): Check => ({ reporter }, { args }) => {
    const { type, where } = args[index];
    if (!isNumeric(type) || !test(elementOf(type), type)) {
      reporter.fail("builtinOperandType", where, describe(args[index]), requirement);
    }
  };

export const isScalarOrVector = operand(
  0,
  (_, { kind }) => kind !== "matrix",
  " where a scalar or vector is required",
);
export const isNotBool = operand(0, (element) => element !== BOOL, "");
export const isOneBool = operand(0, (_, type) => type === BOOL, "");

export const isMadeOf = (
  index: number,
  scalar: ScalarType,
  shapes: "vector" | "vector or matrix",
): Check =>
  operand(
    index,
    (element, { kind }) => element === scalar && (kind !== "matrix" || shapes !== "vector"),
    ` where '${scalar.name}' or a ${shapes} of such type is required`,
  );

export const haveOneType: Check = ({ reporter }, { name, args, where }) => {
  if (args.some(({ type }) => type !== args[0].type)) {
    reporter.fail("builtinNeedsOneType", where, name);
  }
};

/** As {@link haveOneType}, with the message of the functions that HLSL shares with C. */
export const doNotDiffer: Check = ({ reporter }, { args: [head, ...rest], where }) => {
  const other = rest.find(({ type }) => type !== head.type);
  if (!other) return;
  const areEnums = head.type.kind === "enum" && other.type.kind === "enum";
  reporter.fail(
    areEnums ? "mixedEnums" : "builtinArgumentsDiffer",
    where,
    ...describeBoth(head, other),
  );
};

export const has32Bits: Check = ({ reporter }, { args: [{ type, where }] }) => {
  if (elementOf(type)!.bits !== 32) reporter.fail("integerBits", where, elementOf(type)!.bits);
};

export const hasPairs: Check = ({ reporter }, { args: [{ type, where }] }) => {
  if (laneCount(type) % 2 !== 0) reporter.fail("vectorBits", where, laneCount(type) * 32);
};

export const isWritable = (index: number): Check => ({ reporter }, { args }) => {
  const arg = args[index];
  if (arg && (!arg.space || arg.isConst)) {
    reporter.fail("outArgumentNotLvalue", arg.where, reporter.sources.textOf(arg.where), "out");
  }
};

export const hasLaneIndex: Check = ({ reporter }, { args: [, index] }) => {
  if (elementOf(index.type)?.class === "float" || index.type.kind !== "scalar") {
    reporter.fail("incompatibleArgument", index.where, describe(index), "'unsigned int'");
  }
};

export const fitDestination: Check = ({ reporter }, { args: [destination, ...rest] }) => {
  const other = rest.find(({ type }) => type !== destination.type);
  if (other) {
    reporter.fail("incompatibleArgument", other.where, describe(other), describe(destination));
  }
};

export const fitSelection: Check = (sema, call) => {
  const { name, args: [test, a, b], where } = call;
  if (test.type === BOOL) return doNotDiffer(sema, { ...call, args: [a, b] });
  const scalarOf = ({ type }: Expr): Type => type.kind === "vector" ? type.element : type;
  if (scalarOf(a) !== scalarOf(b)) {
    sema.reporter.fail("selectedTypesDiffer", where, name, ...describeBoth(a, b));
  }
  const other = [a, b].find(({ type }) =>
    type.kind === "vector" && type.length !== laneCount(test.type)
  );
  if (other) sema.reporter.fail("laneCountsDiffer", where, describe(test), describe(other));
};

export const isHandle: Check = ({ reporter }, { args: [handle] }) => {
  if (handle.type.kind !== "handle") {
    reporter.fail("builtinNeedsType", handle.where, describe(handle), "__hlsl_resource_t");
  }
};

export const hasCoordinates: Check = ({ reporter }, { name, args: [{ type }, index] }) => {
  if (!index || type.kind !== "handle") return;
  if (!isInteger(elementOf(index.type))) {
    reporter.fail(
      "builtinNeedsType",
      index.where,
      describe(index.type === STRING ? { type: STRING } : index),
      "integer",
    );
  }
  const { kind } = type.resource;
  const count = (kind.includes("Cube") ? 3 : Number(/\d/.exec(kind)?.[0] ?? 1)) +
    Number(kind.endsWith("Array"));
  if (laneCount(index.type) !== count) {
    reporter.fail("coordinateCount", index.where, name, count, laneCount(index.type));
  }
};

export const stepsCounter: Check = (sema, { args: [handle, given] }) => {
  const { reporter } = sema;
  const { type, where } = handle;
  if (type.kind !== "handle") initialize(sema, handle, { type: BARE_HANDLE }, "a parameter");
  const step = initialize(sema, given, { type: INT }, "a parameter");
  if (
    type.kind !== "handle" || type.resource.class !== "UAV" ||
    type.resource.kind !== "StructuredBuffer"
  ) reporter.fail("resourceClassMismatch", where);
  const value = evaluateInteger(step);
  if (value !== 1n && value !== -1n) reporter.fail("counterStep", step.where);
};
