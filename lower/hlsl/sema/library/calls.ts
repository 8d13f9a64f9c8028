// Calls of the library's functions, and of Clang's `__builtin_…` forms of them.

import type { MessageId } from "../../diagnostics/reporter.ts";
import { FUNCTIONS } from "../../library/functions.ts";
import { SELECT_OBJECT } from "../../library/math.ts";
import { libraryDeclaration } from "../../library/names.ts";
import { FLOATS, type FunctionRow } from "../../library/row.ts";
import { RESOURCE_BARRIER } from "../../library/threads.ts";
import { HLSL_202X } from "../../options.ts";
import type { FunctionSyntax } from "../../parse/syntax.ts";
import { elementOf, isAggregate, isInteger, laneCount, withElement } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { withoutTypedefs } from "../../typed/type_text.ts";
import {
  BOOL,
  DOUBLE,
  FLOAT,
  HALF,
  INT,
  INT16,
  matrixOf,
  type NumericType,
  type ScalarType,
  type Type,
  UINT,
  UINT16,
} from "../../typed/types.ts";
import { buildCall } from "../calls/arguments.ts";
import { checkAtomicTarget } from "../calls/atomic_targets.ts";
import { type Request, resolve } from "../calls/overloads.ts";
import type { Sema } from "../context.ts";
import { converted } from "../conversions/convert.ts";
import { checkBody, checkSignature } from "../declarations/signatures.ts";
import type { Overload } from "../scope.ts";
import { productOverload } from "./products.ts";
import { unify } from "./unify.ts";
import { untypedCall } from "./untyped_calls.ts";

const SHAPED: Readonly<Record<string, ScalarType>> = {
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
  if (request.name === "Barrier" && args[0]?.type.kind === "record") {
    const isWritable = args[0].type.resource?.class === "UAV";
    return isWritable
      ? viable(sema, instantiate(sema, RESOURCE_BARRIER, args[0].type), request)
      : undefined;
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

/** For arguments that have been checked against Clang's declarations, and have their types. */
export function callLibrary(sema: Sema, request: Request, rows?: readonly FunctionRow[]): Expr {
  const overload = libraryOverload(sema, request, rows) ??
    sema.reporter.notImplemented(`${request.name} of these types`, request.where);
  const call = finishCall(sema, overload, withParameterTypes(sema, overload, request));
  // A built-in's result has the type of its argument, or one that is made from it.
  const [first] = request.args;
  return { ...call, alias: call.type === first?.type ? first.alias : withoutTypedefs(call).alias };
}

function withParameterTypes(sema: Sema, { func: { params } }: Overload, request: Request): Request {
  const args = request.args.map((arg, index) =>
    params[index].direction === "in" ? converted(sema, arg, params[index].type) : arg
  );
  return { ...request, args };
}

export function checkLibraryCall(sema: Sema, request: Request): Expr {
  const { name, where } = request;
  const overload = libraryOverload(sema, request) ??
    sema.reporter.fail("noMatchingFunction", where, name);
  const untyped = untypedCall(sema, request, overload.func);
  if (untyped) return untyped;
  const loose = looseArguments(request);
  if (!loose) return finishCall(sema, overload, request);
  if (sema.options.version >= HLSL_202X) sema.reporter.report(loose, where, name);
  // Clang has overloads for these types, so converting them draws no warning of its own.
  return finishCall(sema, overload, withParameterTypes(sema, overload, request));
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
  if (params[0]?.direction === "reference") checkAtomicTarget(sema, args[0], sema.body?.func);
  if (name === "AddUint64" && laneCount(params[0].type) % 2 !== 0) {
    sema.reporter.fail("noMatchingFunction", where, name);
  }
  return buildCall(sema, overload, undefined, args, where);
}

/** What `T`, `E`, `boolT` and the like stand for in a row's HLSL. */
function typeNamed({ options }: Sema, name: string, T: Type): Type | undefined {
  if (name === "T") return T;
  if (name === "E") return elementOf(T) ?? T;
  if (name === "transposedT" && T.kind === "matrix") {
    return matrixOf(T.element, T.columns, T.rows, options.isRowMajor);
  }
  return Object.hasOwn(SHAPED, name) ? withElement(T, SHAPED[name]) : undefined;
}

function instantiate(sema: Sema, row: FunctionRow, type: Type): Overload | undefined {
  const key = `${row.signature} ${sema.keyOf([type])}`;
  const known = sema.libraryInstances.get(key);
  if (known) return known as Overload;
  const scope = sema.library.inner();
  scope.provide = (name) => {
    const bound = typeNamed(sema, name, type);
    return bound && { kind: "type", typed: { type: bound } };
  };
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
  func.availability = since === undefined && !/^(Wave|Quad)/.test(func.name)
    ? undefined
    : [{ major: 6, minor: since ?? 0 }];
  if (typeof does === "object") func.lowering = does;
  else {
    const text = `${row.signature} { ${does} }`;
    overload.checkBody = () =>
      checkBody(sema, func, libraryDeclaration(text) as FunctionSyntax, scope);
  }
  sema.libraryInstances.set(key, overload);
  return overload;
}
