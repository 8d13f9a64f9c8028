// `sizeof` and the questions that Clang answers about types.

import { ABANDONED } from "../../diagnostics/reporter.ts";
import type { Expression, OfKind, TemplateArgumentSyntax } from "../../parse/syntax.ts";
import { alignOf, sizeOf } from "../../typed/layout.ts";
import { holdsResources, holdsUnion, leafTypes } from "../../typed/shapes.ts";
import { type Expr, literal } from "../../typed/tree.ts";
import { BOOL, type RecordType, type Type, type Typed, UINT, VOID } from "../../typed/types.ts";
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
    const [first, second] = [a, b].map(layoutParts);
    return first.length === second.length &&
      first.every((part, index) => isLayoutCompatible(part, second[index]));
  },
};

/** A union is one part. */
function layoutParts(type: Type): Type[] {
  if (!holdsUnion(type)) return leafTypes(type);
  if (type.kind === "array") {
    return Array.from({ length: type.length }, () => layoutParts(type.element)).flat();
  }
  return type.kind === "record" && type.keyword !== "union"
    ? type.fields.flatMap((field) => layoutParts(field.type))
    : [type];
}

function isLayoutCompatible(a: Type, b: Type): boolean {
  if (a.kind === "enum" && b.kind === "enum") return a.underlying === b.underlying;
  if (
    a.kind !== "record" || b.kind !== "record" || a.keyword !== "union" || b.keyword !== "union"
  ) return a === b;
  const count = ({ fields }: RecordType, type: Type): number =>
    fields.filter((field) => isLayoutCompatible(field.type, type)).length;
  return a.fields.length === b.fields.length &&
    a.fields.every(({ type }) => count(a, type) === count(b, type));
}

function isBitField(operand: Expr | undefined): boolean {
  return operand?.kind === "field" && operand.field.bitWidth !== undefined;
}

/** Gives undefined after a mistake. */
function operandOf(sema: Sema, trait: string, arg: TemplateArgumentSyntax): Typed | undefined {
  const { reporter } = sema;
  const count = reporter.diagnostics.length;
  const operand = reporter.recover(() =>
    arg.kind === "type" ? sema.type(arg) : sema.expression(arg)
  );
  const lastId = reporter.diagnostics.length > count ? reporter.diagnostics.at(-1)!.id : undefined;
  if (arg.kind === "character" || lastId === "fieldWithoutObject") {
    reporter.notImplemented(`${trait} of this operand`, arg.where);
  }
  if (operand?.isConst && trait === "__is_same") {
    reporter.notImplemented("__is_same of a const type", arg.where);
  }
  if (trait === "sizeof" && isBitField(operand as Expr | undefined)) {
    reporter.reject("invalid application of 'sizeof' to bit-field", arg.where);
  }
  if (
    trait in PREDICATES && lastId === "variableLengthUnsupported"
  ) {
    reporter.report("variableLengthUnsupported", arg.where, `in '${trait}'`);
  }
  return operand;
}

export function checkTrait(sema: Sema, { name, args, where }: OfKind<Expression, "trait">): Expr {
  const operands = args.map((arg) => operandOf(sema, name, arg)).filter((operand) =>
    operand !== undefined
  );
  if (operands.length < args.length) throw ABANDONED;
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
  if (operands.some(({ type }) => holdsUnion(type)) && !predicate) {
    sema.reporter.notImplemented(`${name} of a union`, where);
  }
  if (predicate) {
    for (const { type } of operands) checkFlattenedSize(sema, type, where);
    return literal(BOOL, predicate(a, b) ? 1n : 0n, where);
  }
  if (name === "__builtin_vectorelements") {
    return a.kind === "vector"
      ? literal(UINT, BigInt(a.length), where)
      : sema.reporter.fail("notVector", where);
  }
  return literal(UINT, BigInt(name === "sizeof" ? sizeOf(a) : alignOf(a)), where);
}
