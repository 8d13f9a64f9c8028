// Works out the `T` of a library function from its arguments. As in DXC, they meet at their common
// type, which then moves to the nearest scalar that the function has.

import type { FunctionRow } from "../../library/row.ts";
import type { FunctionSyntax } from "../../parse/syntax.ts";
import { elementOf, laneCount, withElement } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import {
  BOOL,
  DOUBLE,
  FLOAT,
  HALF,
  INT,
  INT16,
  INT64,
  type NumericType,
  type ScalarType,
  type Type,
  UINT,
  UINT16,
  UINT64,
  vectorOf,
  WIDE_HALF,
} from "../../typed/types.ts";
import { isUntyped } from "../../typed/untyped_literals.ts";
import { commonElement, commonShape } from "../conversions/arithmetic.ts";

const LETTERS: ReadonlyMap<ScalarType, string> = new Map(
  [
    [BOOL, "b"],
    [HALF, "h"],
    [WIDE_HALF, "f"],
    [FLOAT, "f"],
    [DOUBLE, "d"],
    [INT16, "s"],
    [INT, "i"],
    [INT64, "l"],
    [UINT16, "S"],
    [UINT, "I"],
    [UINT64, "L"],
  ],
);

export function allows({ elements }: FunctionRow, element: ScalarType | undefined): boolean {
  return element !== undefined && elements.includes(LETTERS.get(element)!);
}

/** The word that a parameter's type is spelled with, such as "T" or "boolT". */
function typeWord({ type: { base } }: FunctionSyntax["params"][number]): string {
  return "text" in base ? base.text : "";
}

function isLiteral(arg: Expr): boolean {
  return arg.kind === "literal" || (arg.kind === "unary" && isLiteral(arg.operand));
}

/** The scalar that numeric arguments have in common. A literal takes the width of the others. */
export function commonElementOf(args: readonly Expr[]): ScalarType {
  const variables = args.filter((arg) => !isLiteral(arg));
  const hasFloat = variables.some(({ type }) => elementOf(type)!.class === "float");
  const counts = (arg: Expr): boolean => {
    const element = elementOf(arg.type)!;
    return !isLiteral(arg) || variables.length === 0 ||
      (element === FLOAT ? !hasFloat : element !== INT);
  };
  return args.filter(counts).map(({ type }) => elementOf(type)!).reduce(commonElement);
}

/** Undefined when the arguments fit no `T`. */
export function unify(
  row: FunctionRow,
  { params }: FunctionSyntax,
  args: readonly Expr[],
): NumericType | undefined {
  const having = (pattern: RegExp): Expr[] =>
    args.filter((_, index) =>
      pattern.test(typeWord(params[index])) &&
      !params[index].type.modifiers.some(({ text }) => text === "out")
    );
  const shaped = having(/T$/);
  const typed = params[0].type.isReference ? [args[0]] : having(/^[TE]$/);
  if ([...shaped, ...typed].some(({ type }) => !elementOf(type))) return undefined;
  const common = shaped.reduce<Type | undefined>(
    (shape, { type }) => shape && commonShape(shape, type),
    shaped[0].type,
  );
  const shape = common && fitShape(row, common);
  const given = commonElementOf(typed);
  const element = nearestElement(row, given) ??
    (typed.every(isUntyped) ? otherWidth(row, given) : undefined);
  return shape && element && withElement(shape, element);
}

function fitShape({ shape }: FunctionRow, type: Type): Type | undefined {
  if (typeof shape === "number") {
    return laneCount(type) === 1 || laneCount(type) >= shape ? vectorOf(FLOAT, shape) : undefined;
  }
  if (shape === "scalar") return FLOAT;
  if (shape === "vector") return type.kind === "matrix" ? undefined : type;
  if (shape === undefined) return type;
  return type.kind === "matrix" && (shape === "matrix" || type.rows === type.columns)
    ? type
    : undefined;
}

/** Untyped literals fit a function of any width. */
function otherWidth(row: FunctionRow, { class: kind }: ScalarType): ScalarType | undefined {
  return [...LETTERS.keys()].find((other) => other.class === kind && allows(row, other));
}

function nearestElement(row: FunctionRow, element: ScalarType): ScalarType | undefined {
  if (allows(row, element)) return element;
  if (row.isExact) return undefined;
  return (element.class === "float" ? [FLOAT, DOUBLE, UINT] : [INT, UINT, FLOAT, DOUBLE]).concat(
    BOOL,
  )
    .find((other) =>
      allows(row, other) && (element.class !== "float" || other !== UINT || row.elements === "I")
    );
}
