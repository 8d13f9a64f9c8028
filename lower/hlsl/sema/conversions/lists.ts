// Initializer lists and constructors such as `float4(v, 0, 1)`. Braces group nothing in HLSL: the
// parts are flattened to scalars, and there must be exactly as many as the type has.

import type { Location } from "../../diagnostics/location.ts";
import type { Expression } from "../../parse/syntax.ts";
import {
  holdsUnion,
  isAggregate,
  isNumeric,
  isResource,
  isUnbounded,
  leafCount,
  leafTypes,
  listedLanes,
  valueFields,
} from "../../typed/shapes.ts";
import { type Binding, type Expr, literal, loaded } from "../../typed/tree.ts";
import { arrayOf, type Type, type Typed, UINT64, UNBOUNDED } from "../../typed/types.ts";
import { isUntypedLiteral } from "../../typed/untyped_literals.ts";
import type { Sema } from "../context.ts";
import { warnOfBitFields } from "../warnings/constants.ts";
import { checkFlattenedSize, checkLeafCount, flattenedAs, initialize } from "./convert.ts";

/** The value of an initializer, with or without braces. Its type has any bound that `to` left out. */
export function checkInitializer(
  sema: Sema,
  syntax: Expression,
  to: Typed,
  what: string,
  where?: Location,
): Expr {
  if (syntax.kind !== "list") return initialize(sema, sema.expression(syntax), to, what, where);
  const parts: Expr[] = [];
  const gather = (part: Expression): void =>
    void (part.kind === "list" ? part.elements.forEach(gather) : parts.push(sema.expression(part)));
  gather(syntax);
  return buildList(sema, parts, to, syntax.where);
}

export function buildList(sema: Sema, given: readonly Expr[], to: Typed, where: Location): Expr {
  const parts = given.map((part) => flattenedAs(sema, part, to.type));
  const bindings: Binding[] = [];
  const leaves: Expr[] = [];
  // One part with effects makes every part before it wait in a binding, so that order is kept.
  const lastBound = parts.findLastIndex((part) =>
    leafCount(part.type) !== 1 || isAggregate(part.type) ? !isSimple(part) : false
  );
  for (const [index, part] of parts.entries()) {
    checkFlattenedSize(sema, part.type, where);
    if (index > lastBound || isSimple(part)) flatten(part, leaves);
    else {
      const source = isAggregate(part.type) ? part : loaded(part);
      bindings.push({ source });
      flatten({
        kind: "bound",
        binding: bindings.at(-1)!,
        type: part.type,
        alias: part.alias,
        space: source.space,
        where: part.where,
      }, leaves);
    }
  }
  let { type } = to;
  if ([to, ...parts].some(({ type }) => holdsUnion(type))) {
    sema.reporter.notImplemented("a union in an initializer list", where);
  }
  const open = openLeafCount(type);
  if (open > 0) checkLeafCount(sema, leaves.length, to, where, leafCount(type) + open);
  if (type.kind === "array" && type.length === UNBOUNDED) {
    type = arrayOf(
      type.element,
      Math.max(1, Math.ceil(leaves.length / Math.max(1, leafCount(type.element)))),
    );
  }
  checkLeafCount(sema, leaves.length, to, where, leafCount(type));

  const elements = leafTypes(type).map((leaf, index) =>
    initialize(sema, leaves[index], { type: leaf }, "a value")
  );
  if (sema.options.followsClang) warnOfBitFields(sema, type, leaves.values());
  if (type.kind === "scalar" || type.kind === "enum" || isResource(type)) {
    if (bindings.length === 0) return elements[0];
  }
  return { kind: "list", bindings, elements, type, alias: to.alias, where };
}

/** Whether it may be evaluated once for each of its scalars. */
function isSimple(part: Expr): boolean {
  if (part.kind === "field" || part.kind === "swizzle") return isSimple(part.base);
  if (part.kind === "index") return part.index.kind === "literal" && isSimple(part.base);
  return part.kind === "variable" || part.kind === "this" || part.kind === "literal";
}

function flatten(base: Expr, leaves: Expr[]): void {
  const { type, where, space } = base;
  if (leafCount(type) === 0) return;
  if (base.kind === "swizzle" && isUntypedLiteral(base.base)) {
    leaves.push(...base.lanes.map(() => base.base));
  } else if (type.kind === "array" || type.kind === "vector") {
    for (let index = 0; index < type.length; index++) {
      flatten({
        kind: "index",
        base,
        index: literal(UINT64, BigInt(index), where),
        type: type.element,
        where,
        space,
      }, leaves);
    }
  } else if (type.kind === "record" && !type.resource) {
    for (const field of valueFields(type)) {
      flatten({ kind: "field", base, field, type: field.type, where, space }, leaves);
    }
  } else if (isNumeric(type) && type.kind === "matrix") {
    for (const lane of listedLanes(type)) {
      leaves.push({ kind: "swizzle", base, lanes: [lane], type: type.element, where, space });
    }
  } else leaves.push(base);
}

/** How many of a struct's arrays lack a bound. Clang asks for one scalar for each. */
function openLeafCount(type: Type): number {
  if (type.kind !== "record" || !type.hasOpenArray) return 0;
  return type.fields.reduce(
    (sum, { type }) =>
      sum +
      (type.kind === "array" && isUnbounded(type) ? 1 : openLeafCount(type)),
    0,
  );
}
