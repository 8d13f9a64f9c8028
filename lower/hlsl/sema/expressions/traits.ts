// `sizeof` and the questions that Clang answers about types.

import type { Expression, OfKind } from "../../parse/syntax.ts";
import { alignOf, sizeOf } from "../../typed/layout.ts";
import { elementOf, holdsResources, holdsUnion, leafCount, leafTypes } from "../../typed/shapes.ts";
import { type Expr, literal } from "../../typed/tree.ts";
import { BOOL, type Type, UINT, VOID } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { checkFlattenedSize } from "../conversions/convert.ts";
import { fitsConstantBuffer, fitsTypedResource } from "../library/resource_arguments.ts";
import { failIncomplete, isComplete } from "../types.ts";

const PREDICATES: Partial<Record<string, (a: Type, b: Type) => boolean>> = {
  __is_same: (a, b) => a === b,
  __builtin_hlsl_is_intangible: (type) => holdsResources(type),
  __builtin_hlsl_is_typed_resource_element_compatible: (type) => fitsTypedResource(type),
  __builtin_hlsl_is_constant_buffer_element_compatible: (type) => fitsConstantBuffer(type),
  __builtin_hlsl_is_scalarized_layout_compatible: (a, b) => {
    const leaves = leafTypes(b);
    return leafCount(a) === leaves.length &&
      leafTypes(a).every((leaf, index) =>
        leaf === leaves[index] ||
        (leaf.kind === "enum" && leaves[index].kind === "enum" &&
          leaf.underlying === elementOf(leaves[index]))
      );
  },
};

export function checkTrait(sema: Sema, { name, args, where }: OfKind<Expression, "trait">): Expr {
  const operands = args.map((arg) => arg.kind === "type" ? sema.type(arg) : sema.expression(arg));
  const predicate = PREDICATES[name];
  const count = predicate?.length ?? 1;
  if (operands.length !== count) {
    sema.reporter.fail("traitArgumentCount", where, count, count === 1 ? "" : "s", operands.length);
  }
  const [a, b] = operands.map(({ type }) => type);
  const incomplete = name === "__is_same"
    ? undefined
    : operands.find(({ type }) =>
      !isComplete(type) &&
      !(predicate &&
        (type === VOID || type.kind === "array" || name.includes("element_compatible")))
    );
  if (incomplete) {
    failIncomplete(
      sema,
      !predicate ? "sizeOfIncomplete" : count === 2 ? "incompleteType" : "incompleteInTrait",
      where,
      incomplete,
    );
  }
  if (operands.some(({ type }) => holdsUnion(type)) && !/same|intangible|element/.test(name)) {
    sema.reporter.notImplemented(`${name} of a union`, where);
  }
  if (predicate) {
    for (const { type } of operands) checkFlattenedSize(sema, type, where);
    return literal(BOOL, predicate(a, b) ? 1n : 0n, where);
  }
  return literal(UINT, BigInt(name === "sizeof" ? sizeOf(a) : alignOf(a)), where);
}
