// Calls of the library's functions, and of Clang's `__builtin_…` forms of them.

import type { MessageId } from "../../diagnostics/reporter.ts";
import { BUILTINS, FUNCTIONS } from "../../library/functions.ts";
import { SELECT_OBJECT } from "../../library/math.ts";
import { libraryDeclaration } from "../../library/names.ts";
import { ALL_FLOATS, FLOATS, type FunctionRow, INTEGERS } from "../../library/row.ts";
import { HLSL_202X } from "../../options.ts";
import type { FunctionSyntax } from "../../parse/syntax.ts";
import { elementOf, isAggregate, isInteger, laneCount, withElement } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe, ordinal } from "../../typed/type_text.ts";
import {
  BOOL,
  DOUBLE,
  FLOAT,
  HALF,
  INT,
  INT16,
  matrixOf,
  type NumericType,
  type Type,
  UINT,
  UINT16,
} from "../../typed/types.ts";
import { buildCall } from "../calls/arguments.ts";
import { type Request, resolve } from "../calls/overloads.ts";
import type { Sema } from "../context.ts";
import { converted } from "../conversions/convert.ts";
import { checkBody, checkSignature } from "../declarations/signatures.ts";
import type { Overload } from "../scope.ts";
import { productOverload } from "./products.ts";
import { allows, typeWord, unify } from "./unify.ts";

const SHAPED = {
  boolT: BOOL,
  intT: INT,
  uintT: UINT,
  floatT: FLOAT,
  doubleT: DOUBLE,
  halfT: HALF,
  int16T: INT16,
  uint16T: UINT16,
};

const signatureOf = (row: FunctionRow): FunctionSyntax =>
  libraryDeclaration(`${row.signature};`) as FunctionSyntax;

/** The instance that takes these arguments, if there is one. */
export function libraryOverload(
  sema: Sema,
  request: Request,
  rows = FUNCTIONS.get(request.name),
): Overload | undefined {
  const { args } = request;
  if (!rows) return productOverload(sema, args);
  const selected = request.name === "select" && args.length === 3 ? args[1].type : undefined;
  if (selected && isAggregate(selected)) {
    return viable(sema, instantiate(sema, SELECT_OBJECT, selected), request);
  }
  const row = rows.find((row) => signatureOf(row).params.length === args.length);
  const type = row && (row.elements === "" ? FLOAT : unify(row, signatureOf(row), args));
  return viable(sema, type && instantiate(sema, row!, type), request);
}

function viable(
  sema: Sema,
  overload: Overload | undefined,
  request: Request,
): Overload | undefined {
  return overload &&
    resolve(sema, [overload], { ...request, templateArguments: undefined }).best[0]?.overload;
}

export function checkLibraryCall(sema: Sema, request: Request): Expr {
  const { name, where } = request;
  const overload = libraryOverload(sema, request) ??
    sema.reporter.fail("noMatchingFunction", where, name);
  const loose = looseArguments(request);
  if (!loose) return finishCall(sema, overload, request);
  if (sema.options.version >= HLSL_202X) sema.reporter.report(loose, where, name);
  // Clang has overloads for these types, so converting them draws no warning of its own.
  const { params } = overload.func;
  const args = request.args.map((arg, index) =>
    params[index].direction === "in" ? converted(sema, arg, params[index].type) : arg
  );
  return finishCall(sema, overload, { ...request, args });
}

/** The warning for a call that passes only integers, or only doubles, to a function of narrow floats. */
function looseArguments({ name, args }: Request): MessageId | undefined {
  if (FUNCTIONS.get(name)?.[0].elements !== FLOATS) return undefined;
  const elements = args.map(({ type }) => elementOf(type));
  if (elements.every(isInteger)) return "deprecatedForIntegers";
  return elements.every((element) => element === DOUBLE) ? "deprecatedForDoubles" : undefined;
}

function finishCall(sema: Sema, overload: Overload, { args, where }: Request): Expr {
  const { params, name } = overload.func;
  if (
    params[0]?.direction === "reference" && args[0].space === "private" && !isInSelf(args[0])
  ) sema.reporter.fail("atomicOnPrivate", args[0].where, describe(args[0]));
  if (name === "AddUint64" && laneCount(params[0].type) % 2 !== 0) {
    sema.reporter.fail("noMatchingFunction", where, name);
  }
  return buildCall(sema, overload, undefined, args, where);
}

function instantiate(sema: Sema, row: FunctionRow, type: Type): Overload | undefined {
  const key = `${row.signature} ${sema.keyOf([type])}`;
  const known = sema.libraryInstances.get(key);
  if (known) return known as Overload;
  const scope = sema.library.inner();
  const bind = (name: string, bound: Type): void =>
    scope.set(name, { kind: "type", typed: { type: bound } });
  bind("T", type);
  bind("E", elementOf(type) ?? type);
  for (const [name, element] of Object.entries(SHAPED)) bind(name, withElement(type, element));
  if (type.kind === "matrix") {
    bind("transposedT", matrixOf(type.element, type.columns, type.rows, sema.options.isRowMajor));
  }
  // It fails where the signature has a 16-bit type that the options leave out.
  const overload = sema.reporter.attempt(() =>
    sema.within(scope, undefined, () => checkSignature(sema, signatureOf(row)))
  );
  if (!overload) return undefined;
  const { func } = overload;
  const { since } = row;
  const does = typeof row.does === "function"
    ? row.does(type as NumericType, sema.options.stage)
    : row.does;
  func.linkage = "inline";
  func.availability = since === undefined ? undefined : [{ major: 6, minor: since }];
  if (typeof does === "object") func.lowering = does;
  else {
    const text = `${row.signature} { ${does} }`;
    overload.checkBody = () =>
      checkBody(sema, func, libraryDeclaration(text) as FunctionSyntax, scope);
  }
  sema.libraryInstances.set(key, overload);
  return overload;
}

const ELEMENT_WORDS: Readonly<Record<string, string>> = {
  [FLOATS]: "16 or 32 bit floating-point",
  [ALL_FLOATS]: "floating-point",
  [INTEGERS]: "integer",
  f: "floating-point",
  I: "unsigned integer",
};

/** A built-in form converts nothing: its arguments must already have one allowed type. */
export function checkBuiltinCall(sema: Sema, request: Request): Expr {
  const { reporter } = sema;
  const { name, args, where } = request;
  if (name === "__builtin_hlsl_mul") return checkLibraryCall(sema, { ...request, name: "mul" });
  const rows = BUILTINS.get(name.replace(/(?<=cross)f(16|32)$/, "")) ??
    reporter.notImplemented(`the built-in ${name}`, where);
  const signatures = rows.map(signatureOf);
  const { params } = signatures.find(({ params }) => params.length >= args.length) ??
    signatures.at(-1)!;
  if (params.length !== args.length) {
    reporter.fail(
      "builtinArgumentCount",
      args[params.length]?.where ?? where,
      args.length < params.length ? "few" : "many",
      params.length,
      args.length,
    );
  }
  const generic = args.filter((_, index) => typeWord(params[index]) === "T");
  for (const arg of generic) {
    if (allows(rows[0], elementOf(arg.type))) continue;
    const words = ELEMENT_WORDS[rows[0].elements];
    if (words) {
      reporter.fail(
        "builtinArgumentType",
        arg.where,
        ordinal(args.indexOf(arg)),
        words,
        describe(arg),
      );
    }
    reporter.fail("builtinOperandType", arg.where, describe(arg));
  }
  const other = generic.find(({ type }) => type !== generic[0].type);
  if (other) reporter.fail("builtinArgumentsDiffer", where, describe(generic[0]), describe(other));
  return finishCall(
    sema,
    libraryOverload(sema, request, rows) ?? reporter.fail("noMatchingFunction", where, name),
    request,
  );
}

/** A method's object may be groupshared, or an element of a buffer. */
function isInSelf(expr: Expr): boolean {
  return expr.kind === "this" || ("base" in expr && isInSelf(expr.base));
}
