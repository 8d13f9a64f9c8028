import type { Location } from "../../diagnostics/location.ts";
import { ABANDONED } from "../../diagnostics/reporter.ts";
import type { Expression, OfKind } from "../../parse/syntax.ts";
import { evaluateInteger } from "../../typed/constants.ts";
import { elementOf, isInteger, isResource, isScopedEnum, laneCount } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { RESOURCE_HEAP, SAMPLER_HEAP, UINT, vectorOf } from "../../typed/types.ts";
import { buildCall } from "../calls/arguments.ts";
import { callOperator } from "../calls/calls.ts";
import { choose, noteCandidates, resolve } from "../calls/overloads.ts";
import type { Sema } from "../context.ts";
import { asOperand, converted, initialize, rejectDecay } from "../conversions/convert.ts";
import { overloadsOf } from "../scope.ts";
import { asLvalue } from "./lvalues.ts";

const HEAPS = new Map([["ResourceDescriptorHeap", RESOURCE_HEAP], [
  "SamplerDescriptorHeap",
  SAMPLER_HEAP,
]]);

export function checkSubscript(sema: Sema, syntax: OfKind<Expression, "subscript">): Expr {
  const { where } = syntax;
  const special = heapEntry(sema, syntax) ?? textureSlice(sema, syntax);
  if (special) return special;
  const [value, subscript] = sema.expressions([syntax.base, syntax.index]);
  const given = value.type.kind === "record" ? subscript : asOperand(sema, subscript);
  const base = value.type.kind === "array" ? asLvalue(value) : value;
  const { type: whole, space, isConst } = base;
  if (whole.kind === "record") {
    const call = callOperator(sema, "[]", [base, given], where);
    if (call) return call;
    const methods = overloadsOf(sema.members.get(whole)?.member("operator[]"));
    sema.reporter.report(
      methods.length > 0 ? "noViableSubscript" : "noSubscript",
      where,
      describe(base),
    );
    noteCandidates(
      sema,
      resolve(sema, methods, { name: "operator[]", object: base, args: [given], where }),
    );
    throw ABANDONED;
  }
  if (whole.kind !== "array" && whole.kind !== "vector" && whole.kind !== "matrix") {
    rejectDecay(sema, given);
    return sema.reporter.fail("notSubscriptable", where);
  }
  const isColumn = base.kind === "index" && base.base.type.kind === "matrix";
  if (
    sema.options.followsClang && !sema.isInLibrary &&
    (elementOf(given.type)?.class ?? "float") === "float"
  ) {
    if (whole.kind === "matrix" || isColumn) {
      sema.reporter.fail("matrixIndexNotInteger", given.where, isColumn ? "column" : "row");
    }
    sema.reporter.fail("indexNotInteger", given.where);
  }
  if (isColumn && syntax.base.kind === "parenthesized" && sema.options.followsClang) {
    sema.reporter.fail("separatedSubscripts", where);
  }
  const index = toIndex(sema, given);
  const constant = evaluateInteger(index);
  const length = whole.kind === "matrix" ? whole.rows : whole.length;
  if (constant !== undefined && length >= 0 && (constant < 0n || constant >= length)) {
    if (whole.kind === "matrix" || isColumn) {
      sema.reporter.fail("matrixIndexOutOfRange", given.where, isColumn ? "column" : "row", length);
    }
    if (whole.kind === "array") {
      sema.reporter.report(
        "arrayIndexOutOfRange",
        where,
        constant,
        constant < 0n
          ? "before the beginning of the array"
          : `past the end of the array (that has type ${describe(base)})`,
      );
    }
  }
  const type = whole.kind === "matrix" ? vectorOf(whole.element, whole.columns) : whole.element;
  const alias = whole.kind === "array" && base.alias?.includes("[")
    ? base.alias.replace(/\[\d*\]/, "")
    : undefined;
  return { kind: "index", base, index, type, alias, space, isConst, where };
}

function toIndex(sema: Sema, value: Expr): Expr {
  const element = elementOf(value.type);
  if (value.type.kind === "vector") sema.reporter.mayReject("a vector as an index", value.where);
  if (!element || laneCount(value.type) > 1 || isScopedEnum(value.type)) {
    return sema.reporter.fail("indexNotInteger", value.where);
  }
  return converted(sema, value, isInteger(element) ? element : UINT);
}

function heapEntry(
  sema: Sema,
  { base, index, where }: OfKind<Expression, "subscript">,
): Expr | undefined {
  const type = base.kind === "name" && !sema.scope.lookUp(base.name.text)
    ? HEAPS.get(base.name.text)
    : undefined;
  if (!type) return undefined;
  if (sema.options.followsClang) sema.reporter.cannotJudge("DXC's descriptor heaps", where);
  const { major, minor } = sema.options.shaderModel;
  if (major === 6 && minor < 6) {
    sema.reporter.fail(
      "onlyAvailable",
      base.where,
      type === RESOURCE_HEAP ? "ResourceDescriptorHeap" : "SamplerDescriptorHeap",
      "",
      "6.6",
    );
  }
  return {
    kind: "heap entry",
    index: initialize(sema, sema.expression(index), { type: UINT }, "a parameter"),
    type,
    where,
  };
}

/** `texture.mips[level][position]` and `texture.sample[index][position]`, which the library has as methods. */
function textureSlice(
  sema: Sema,
  { base: slice, index, where }: OfKind<Expression, "subscript">,
): Expr | undefined {
  if (
    slice.kind !== "subscript" || slice.base.kind !== "member" ||
    !/^(mips|sample)$/.test(slice.base.name.text)
  ) return undefined;
  const { base, name } = slice.base;
  const object = sema.reporter.attempt(() => {
    const value = sema.expression(base);
    return isResource(value.type) ? value : undefined;
  });
  return object &&
    callSlice(
      sema,
      object,
      name.text,
      [sema.expression(slice.index), sema.expression(index)],
      where,
    );
}

function callSlice(
  sema: Sema,
  object: Expr,
  name: string,
  args: readonly Expr[],
  where: Location,
): Expr {
  const methods = overloadsOf(sema.members.get(object.type)!.member(`__${name}`));
  if (methods.length === 0) sema.reporter.fail("noMember", where, name, describe(object));
  return buildCall(
    sema,
    choose(sema, methods, { name: "operator[]", object, args, where }),
    object,
    args,
    where,
  );
}
