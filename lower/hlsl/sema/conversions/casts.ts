// Explicit casts.

import type { Location } from "../../diagnostics/location.ts";
import { evaluate } from "../../typed/constants.ts";
import {
  holdsResources,
  holdsUnion,
  isAggregate,
  isNumeric,
  isResource,
  isScopedEnum,
  isUnbounded,
  laneCount,
  leafCount,
  pathToBase,
} from "../../typed/shapes.ts";
import { type Expr, loaded } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { RESOURCE_HEAP, type Type, type Typed, VOID } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { asBase, cast, checkFlattenedSize, converted, flattenedAs, tryConvert } from "./convert.ts";
import { conversionRank } from "./ranking.ts";

/** `(T)value`. */
export function explicitCast(sema: Sema, value: Expr, to: Typed, where: Location): Expr {
  // DXC's users reach a base's methods and fields through such a cast, so it makes no copy.
  if (!sema.options.followsClang && pathToBase(value.type, to.type)?.length) {
    return asBase(value, to.type);
  }
  const result = value.type === RESOURCE_HEAP
    ? tryConvert(sema, value, to)
    : castNode(sema, value, to.type, where);
  if (!result && value.type.kind === "matrix" && to.type.kind === "matrix") {
    sema.reporter.fail("matrixCast", where, describe(to), describe({ type: value.type }));
  }
  if (!result) {
    sema.reporter.fail(
      isResource(to.type) ? "noCast" : "castNotAllowed",
      where,
      describe(value),
      describe(to),
    );
  }
  if (sema.options.followsClang && isNumeric(to.type) && evaluate(value) && !evaluate(result)) {
    sema.reporter.cannotJudge("a constant that its cast cannot hold", where);
  }
  // Copied, so that it keeps the typedef and is no longer a bare literal.
  return { ...result, ...result.kind === "cast" && { isExplicit: true }, alias: to.alias, where };
}

function castNode(sema: Sema, value: Expr, to: Type, where: Location): Expr | undefined {
  const from = value.type;
  if (to === VOID) return cast("discard", value, to);
  if (from === VOID) return undefined;
  if (conversionRank(sema, from, to) !== undefined) return converted(sema, value, to);
  const contents = flattenedAs(sema, value, to);
  if (contents !== value) return castNode(sema, contents, to, where);
  const [source, target] = [from, to].map((type) => type.kind === "enum" ? type.underlying : type);
  if ((source !== from || target !== to) && isNumeric(source) && isNumeric(target)) {
    if (isScopedEnum(from) && target.kind !== "scalar") {
      sema.reporter.mayReject("a scoped enum cast to a vector", where);
    }
    return converted(sema, value, to);
  }
  if (
    ![source, target].every((type) =>
      (isNumeric(type) || isAggregate(type)) && !holdsResources(type) && !holdsUnion(type)
    )
  ) return undefined;
  if (source.kind === "matrix" && target.kind === "matrix") return undefined;
  if (leafCount(to) === 0) sema.reporter.mayReject("a cast to an empty type", where);
  const isSplat = isNumeric(source) && laneCount(source) === 1;
  if (!isSplat && leafCount(source) < leafCount(target)) return undefined;
  if (isUnbounded(to) || (to.kind === "record" && to.hasOpenArray)) return undefined;
  for (const type of [from, to]) checkFlattenedSize(sema, type, where);
  return cast("flatten", loaded(value), to);
}
