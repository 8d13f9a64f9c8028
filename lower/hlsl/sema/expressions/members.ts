// Names as values, and `object.member`.

import type { Location } from "../../diagnostics/location.ts";
import { ABANDONED } from "../../diagnostics/reporter.ts";
import { isLibraryFunction } from "../../library/functions.ts";
import { CONVERSION, type Expression, type Name, type OfKind } from "../../parse/syntax.ts";
import { isNumeric, isResource, pathToBase } from "../../typed/shapes.ts";
import type { Expr } from "../../typed/tree.ts";
import { describe, typeText } from "../../typed/type_text.ts";
import { checkAccess } from "../access.ts";
import { checkAmbiguity } from "../ambiguity.ts";
import { callNode } from "../calls/call_node.ts";
import type { Sema } from "../context.ts";
import { asBase } from "../conversions/convert.ts";
import { findName, qualifierScope, undeclared } from "../names.ts";
import { type Entity, type Overload, overloadsOf } from "../scope.ts";
import { variableReference } from "./lvalues.ts";
import { checkSwizzle } from "./swizzles.ts";

/** `this`, which in HLSL is the object and no pointer. Undefined outside a method. */
export function selfOf({ body }: Sema, where: Location): Expr | undefined {
  return body?.func.self &&
    { kind: "this", type: body.func.self, isConst: body.func.isConst, space: "private", where };
}

export function checkName(sema: Sema, name: Name, where: Location): Expr {
  const entity = findName(sema, name);
  if (!entity && isLibraryFunction(name.text)) sema.reporter.fail("functionNotCalled", where);
  return valueOf(sema, entity ?? undeclared(sema, name), selfOf(sema, where), name, where);
}

function valueOf(
  sema: Sema,
  entity: Entity,
  object: Expr | undefined,
  name: Name,
  where: Location,
): Expr {
  switch (entity.kind) {
    case "variable": {
      const { storage, function: owner, isConst, constant } = entity.variable;
      const isForeign = (storage === "local" || storage === "parameter") &&
        owner !== sema.body?.func;
      if (isForeign && !(isConst && constant)) {
        sema.reporter.fail("enclosingLocal", where, name.text);
      }
      return variableReference(sema, entity.variable, where);
    }
    case "constant":
      return { ...entity.value, where };
    case "field": {
      if (!object && sema.body?.isPattern) throw ABANDONED;
      if (!object || !pathToBase(object.type, entity.owner)) {
        return sema.reporter.fail("fieldWithoutObject", where, name.text);
      }
      const { field } = entity;
      const { type, alias, qualifiers } = field;
      return {
        kind: "field",
        base: asBase(object, entity.owner),
        field,
        type,
        alias,
        qualifiers,
        isConst: field.isConst || object.isConst,
        space: object.space,
        where,
      };
    }
    case "functions":
      return sema.reporter.fail("functionNotCalled", where);
    case "invalid":
      throw ABANDONED;
    default:
      return sema.reporter.fail("notValue", where, name.text);
  }
}

/** A struct's member, and the object that has it: for a `ConstantBuffer<T>`, the `T` inside. */
export function findMember(sema: Sema, base: Expr, name: Name): { object: Expr; entity: Entity } {
  let object = base;
  if (isResource(base.type) && base.type.resource.class === "CBuffer" && !sema.isInLibrary) {
    const [contents] = overloadsOf(sema.members.get(base.type)!.member(CONVERSION));
    object = callNode(sema, contents as Overload, base, [], base.where);
  }
  const own = sema.members.get(object.type);
  const scope = name.qualifiers.length > 0 && own
    ? sema.within(own, sema.body, () => qualifierScope(sema, name))
    : own;
  if (scope !== own && !(scope?.record && pathToBase(object.type, scope.record))) {
    sema.reporter.reject(`'${name.text}' is not a member of ${describe(object)}`, name.where);
  }
  const entity = scope?.member(name.text);
  if (entity) checkAmbiguity(sema, scope, name);
  checkAccess(sema, scope, name, object.type);
  if (entity && isResource(object.type) && entity.kind === "field" && !sema.isInLibrary) {
    sema.reporter.notImplemented("`mips` without both its subscripts", name.where);
  }
  return {
    object,
    entity: entity ??
      sema.reporter.fail("noMember", name.where, name.text, `'${typeText(object.type)}'`),
  };
}

export function checkMember(
  sema: Sema,
  { base: syntax, name, where }: OfKind<Expression, "member">,
): Expr {
  const base = sema.expression(syntax);
  if (isNumeric(base.type)) return checkSwizzle(sema, base, name, where);
  if (base.type.kind !== "record") sema.reporter.fail("notStruct", where, describe(base));
  const { object, entity } = findMember(sema, base, name);
  return valueOf(sema, entity, object, name, where);
}
