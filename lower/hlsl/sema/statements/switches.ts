// `switch` and its labels.

import type { Location } from "../../diagnostics/location.ts";
import type { Expression, OfKind, Statement } from "../../parse/syntax.ts";
import { convertScalar, evaluateInteger } from "../../typed/constants.ts";
import { elementOf, isScopedEnum, laneCount } from "../../typed/shapes.ts";
import type { Expr, Stmt } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { INT, type Type } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { asOperand, converted } from "../conversions/convert.ts";
import { requiredInteger } from "../required_constants.ts";
import { warnOfSwitch } from "../warnings/statements.ts";
import { hintOf } from "./attributes.ts";

export function checkSwitch(sema: Sema, syntax: OfKind<Statement, "switch">): Stmt {
  const given = asOperand(sema, sema.expression(syntax.value));
  if (given.type.kind === "vector") sema.reporter.mayReject("a switch on a vector", syntax.where);
  const element = elementOf(given.type);
  if (!element || element.class === "float" || laneCount(given.type) > 1) {
    sema.reporter.fail("switchNotInteger", syntax.where, describe(given));
  }
  const type = element!.class === "bool" || element!.bits < INT.bits ? INT : element!;
  const labels = new Map<bigint | undefined, Location>();
  const body = sema.statementInside({ type, givenType: given.type, labels }, syntax.body);
  if (!sema.body!.hasErrors) warnOfSwitch(sema, syntax, given, labels);
  const enumerators = sema.enumerators.get(given.type);
  const isExhaustive = labels.has(undefined) || labels.has(evaluateInteger(given)) ||
    enumerators?.keys().every((value) => labels.has(value));
  return {
    kind: "switch",
    value: converted(sema, given, type),
    body,
    hint: hintOf(syntax),
    isExhaustive,
  };
}

export function checkLabel(sema: Sema, syntax: Expression | undefined, where: Location): Stmt {
  const { enclosing } = sema.body!;
  const { type, givenType, labels } = enclosing.findLast((outer) => outer.labels) ??
    sema.reporter.fail("strayLabel", where, syntax ? "case" : "default");
  if (!enclosing.at(-1)!.labels) sema.reporter.notImplemented("a case label inside a loop", where);
  const label = syntax && sema.expression(syntax);
  const given = label &&
    (requiredInteger(sema, label) ?? sema.reporter.fail("caseNotConstant", syntax!.where));
  const value = given === undefined ? undefined : convertScalar(given, elementOf(type!)!) as bigint;
  if (label) checkLabelType(sema, label, given!, givenType!);
  const previous = labels!.get(value);
  if (previous) {
    sema.reporter.report(
      syntax ? "duplicateCase" : "duplicateDefault",
      syntax?.where ?? where,
      value ?? "",
    );
    sema.reporter.fail("previousCase", previous);
  }
  labels!.set(value, syntax?.where ?? where);
  return { kind: "case", value };
}

function checkLabelType(sema: Sema, { type, where }: Expr, value: bigint, switched: Type): void {
  const { reporter } = sema;
  if (type !== switched && (isScopedEnum(type) || isScopedEnum(switched))) {
    reporter.reject(
      `case value of type ${describe({ type })} is not convertible to ${
        describe({ type: switched })
      }`,
      where,
    );
  } else if (
    convertScalar(value, elementOf(switched)!) !== value ||
    (type.kind === "enum" && !sema.enumerators.get(type)!.has(value))
  ) {
    reporter.mayReject("a case value that its switch cannot hold", where);
  } else if (switched.kind === "enum" && type !== switched) {
    reporter.mayReject("a case value of another type", where);
  }
}
