// Builds the nodes of implicit conversions and of casts.

import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import { ABANDONED } from "../../diagnostics/reporter.ts";
import { MAX_FLATTENED_SCALARS } from "../../limits.ts";
import { CONVERSION } from "../../parse/syntax.ts";
import { withoutConversions } from "../../typed/operands.ts";
import {
  boundQualifiers,
  elementOf,
  holdsResources,
  isResource,
  laneCount,
  leafCount,
  pathToBase,
  withElement,
} from "../../typed/shapes.ts";
import { type CastKind, type Expr, loaded } from "../../typed/tree.ts";
import { describe, describeBoth, typeText, withoutTypedefs } from "../../typed/type_text.ts";
import { BOOL, RESOURCE_HEAP, STRING, type Type, type Typed, VOID } from "../../typed/types.ts";
import { typedAs } from "../../typed/untyped_literals.ts";
import { callNode } from "../calls/call_node.ts";
import type { Sema } from "../context.ts";
import { overloadsOf } from "../scope.ts";
import { conversionOperator, implicitRank } from "./ranking.ts";
import { warnOfConversion } from "./warnings.ts";

export function cast(kind: CastKind, operand: Expr, type: Type): Expr {
  return { kind: "cast", cast: kind, operand, type, where: operand.where };
}

/** Converts, with no warning, where {@link conversionRank} has found a way. The result is no lvalue. */
export function converted(sema: Sema, given: Expr, to: Type): Expr {
  const value = typedAs(given, to);
  const from = value.type;
  if (from === to) return loaded(value);
  if (from.kind === "record") {
    if (pathToBase(from, to)) return loaded(asBase(value, to));
    return converted(
      sema,
      callNode(sema, conversionOperator(sema, from, to)!, value, [], value.where),
      to,
    );
  }
  if (from.kind === "array") return cast("flatten", loaded(value), to);
  const element = elementOf(to);
  if (!element) return boundEntry(value, { type: to });
  if (from.kind === "enum" || to.kind === "enum") {
    const scalar = from.kind === "enum"
      ? cast("convert", loaded(value), from.underlying)
      : converted(sema, value, element);
    return to.kind === "enum" ? cast("convert", scalar, to) : converted(sema, scalar, to);
  }
  let result = loaded(value);
  const reshape = (kind: CastKind, shape: Type): void => {
    const type = withElement(shape, elementOf(result.type)!);
    if (type !== result.type) result = cast(kind, result, type);
  };
  const spreads = laneCount(from) === 1 && to.kind !== "scalar" &&
    withElement(from, element) !== to;
  if (spreads) reshape("reshape", element);
  else if (from.kind !== to.kind && to.kind !== "scalar") return cast("flatten", result, to);
  else reshape("reshape", to);
  if (elementOf(result.type) !== element) {
    result = cast("convert", result, withElement(result.type, element));
  }
  if (spreads) reshape("splat", to);
  return result;
}

/** Gives an entry of a descriptor heap, or each in a choice of them, its resource type. */
function boundEntry(entry: Expr, to: Typed): Expr {
  if (entry.kind !== "conditional") {
    return { ...cast("bind", entry, to.type), qualifiers: boundQualifiers(to) };
  }
  const [ifTrue, ifFalse] = [entry.ifTrue, entry.ifFalse].map((arm) => boundEntry(arm, to));
  return { ...entry, ifTrue, ifFalse, type: to.type };
}

/** A struct as one of its bases. An lvalue stays one. */
export function asBase(value: Expr, base: Type): Expr {
  const { where, space, isConst } = value;
  return pathToBase(value.type, base)!.reduce<Expr>(
    (derived, field) => ({
      kind: "field",
      base: derived,
      field,
      type: field.type,
      where,
      space,
      isConst,
    }),
    value,
  );
}

/** Undefined where there is no implicit conversion. */
export function tryConvert(sema: Sema, value: Expr, to: Typed): Expr | undefined {
  if (value.type === to.type && value.type !== VOID) return loaded(value);
  if (to.type === BOOL) rejectDecay(sema, value);
  if (value.type === VOID || implicitRank(sema, value.type, to.type) === undefined) {
    return undefined;
  }
  if (value.type === RESOURCE_HEAP) return boundEntry(value, to);
  const result = converted(sema, value, to.type);
  // What a struct's conversion operator gives may be converted further.
  const source = value.type.kind === "record" ? withoutConversions(result) : value;
  warnOfConversion(sema, source, spelledTarget(source, to));
  return result;
}

/** Clang builds the type of most conversions anew, from the source's element or the target's, and so loses its typedef. */
function spelledTarget({ type, alias }: Expr, to: Typed): Typed {
  const isPlain = (alias: string | undefined): boolean =>
    alias?.startsWith("vector<unsigned") ?? false;
  if (elementOf(type) === elementOf(to.type) && isPlain(alias)) return withoutTypedefs(to);
  const isCutMatrix = to.type.kind === "matrix" && laneCount(type) > laneCount(to.type);
  return type.kind === "scalar" || to.type.kind === "scalar" || to.alias?.startsWith("vector<") ||
      isCutMatrix
    ? to
    : { type: to.type };
}

/** @param what Such as "a variable" or "return object". */
export function initialize(
  sema: Sema,
  value: Expr,
  to: Typed,
  what: string,
  where: Location = value.where,
): Expr {
  const result = tryConvert(sema, value, to);
  if (result) return result;
  const kinds = [value.type.kind, to.type.kind];
  if (sema.options.followsClang && kinds.includes("vector") && kinds.includes("matrix")) {
    checkLeafCount(sema, leafCount(value.type), to, where);
    return converted(sema, value, to.type);
  }
  if (
    sema.options.followsClang && to.type.kind === "array" && what === "a variable" &&
    !holdsResources(to.type) &&
    (value.type.kind === "scalar" || leafCount(value.type) === leafCount(to.type))
  ) {
    sema.reporter.notImplemented(
      "an array that is initialized from another type without braces",
      where,
    );
  }
  if (isResource(value.type) || isResource(to.type)) {
    sema.reporter.report("noViableConversion", where, describe(value), describe(to));
    if (isResource(to.type)) {
      sema.reporter.report(
        "candidate",
        NOWHERE,
        `constructor not viable: no known conversion from ${describe(value)} to 'const ` +
          `${typeText(to.type)} &' for 1st argument`,
      );
    }
    throw ABANDONED;
  }
  const [wanted, given] = describeBoth(to, value);
  return sema.reporter.fail(
    "cannotInitialize",
    where,
    what,
    wanted,
    value.space || value.kind === "string" ? "lvalue" : "rvalue",
    given,
  );
}

/** Reports unless a list has as many scalars as its type. */
export function checkLeafCount(
  { reporter, options }: Sema,
  found: number,
  to: Typed,
  where: Location,
  expected: number = leafCount(to.type),
): void {
  if (found === expected) return;
  // Without the header, a vector's typedef is most likely made with `ext_vector_type`.
  const spelled = options.hasDefaultHeader
    ? describe(to)
    : describe(to).replace(/ \(aka 'vector<(.*), (\d+)>'\)/, " (vector of $2 '$1' values)");
  reporter.fail(
    "initializerCount",
    where,
    found < expected ? "few" : "many",
    spelled,
    expected,
    found,
  );
}

/** Clang takes an array or a string for a pointer where C++ would, and DXC does not. */
export function rejectDecay({ reporter, options }: Sema, { type, where }: Expr): void {
  if (options.followsClang && (type.kind === "array" || type === STRING)) {
    reporter.notImplemented("an array as a pointer", where);
  }
}

/** A condition. */
export function toBool(sema: Sema, value: Expr): Expr {
  return tryConvert(sema, value, { type: BOOL }) ??
    sema.reporter.fail("notContextuallyBool", value.where, describe(value));
}

export function checkFlattenedSize(sema: Sema, type: Type, where: Location): void {
  if (leafCount(type) <= MAX_FLATTENED_SCALARS) return;
  sema.reporter.limitExceeded(
    `a value of over ${MAX_FLATTENED_SCALARS} scalars that is built or cast as a whole`,
    where,
  );
}

/** A `ConstantBuffer<T>` is flattened as its `T`, unless resources are wanted. */
export function flattenedAs(sema: Sema, value: Expr, to: Type): Expr {
  const { type } = value;
  const isOpened = isResource(type) && type.resource.class === "CBuffer" && !holdsResources(to);
  return isOpened ? converted(sema, value, type.resource.element!) : value;
}

/** A struct with one conversion operator takes part in built-in operators as its result. */
export function asOperand(sema: Sema, value: Expr): Expr {
  const [only, another] = value.type.kind === "record"
    ? overloadsOf(sema.members.get(value.type)?.member(CONVERSION))
    : [];
  return only?.kind === "function" && !another
    ? converted(sema, value, only.func.result.type)
    : value;
}
