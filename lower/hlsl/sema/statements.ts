import type { Location } from "../diagnostics/location.ts";
import type { Attribute, Expression, OfKind, Statement } from "../parse/syntax.ts";
import { convertScalar, evaluateInteger } from "../typed/constants.ts";
import { elementOf, isInteger, isScopedEnum, laneCount } from "../typed/shapes.ts";
import { type BranchHint, type Expr, literal, type Stmt } from "../typed/tree.ts";
import { describe } from "../typed/type_text.ts";
import { FLOAT, INT, type Type, VOID } from "../typed/types.ts";
import type { Body, Sema } from "./context.ts";
import { asOperand, converted, toBool } from "./conversions/convert.ts";
import { checkInitializer } from "./conversions/lists.ts";
import { constantInteger } from "./expressions/constness.ts";
import { checkLibraryCall } from "./library/calls.ts";
import { requiredInteger } from "./required_constants.ts";
import { reportUnknown } from "./shader/attributes.ts";
import {
  warnOfCondition,
  warnOfEmptyLoops,
  warnOfIf,
  warnOfSwitch,
} from "./warnings/statements.ts";
import { warnIfUnused } from "./warnings/unused.ts";

const NOTHING: Stmt = { kind: "block", body: [] };

/** The statements that each attribute may stand before. */
const ATTRIBUTE_TARGETS: ReadonlyMap<string, readonly string[]> = new Map<
  string,
  readonly string[]
>([
  ...["unroll", "loop", "fastopt", "allow_uav_condition"].map((name) => [name, ["loop"]] as const),
  ...["branch", "flatten"].map((name) => [name, ["if", "switch"]] as const),
  ...["forcecase", "call"].map((name) => [name, ["switch"]] as const),
]);

/** A statement with a mistake is reported, and comes out empty. */
export function checkStatement(sema: Sema, syntax: Statement): Stmt {
  return recovering(sema, () => {
    for (const attribute of syntax.attributes ?? []) checkPlacement(sema, attribute, syntax);
    return check(sema, syntax);
  }) ?? NOTHING;
}

function recovering<Result>(sema: Sema, work: () => Result): Result | undefined {
  const result = sema.reporter.recover(work);
  if (result === undefined) sema.body!.hasErrors = true;
  return result;
}

function checkPlacement(sema: Sema, attribute: Attribute, statement: Statement): void {
  const targets = ATTRIBUTE_TARGETS.get(attribute.name.toLowerCase());
  if (!targets) reportUnknown(sema, attribute);
  else if (/^(branch|flatten)$/i.test(attribute.name) && attribute.args.length > 0) {
    sema.reporter.report("attributeArgumentCount", attribute.where, attribute.name, "no arguments");
  } else if (statement.kind === "declarations") {
    sema.reporter.report("ignoredAttribute", attribute.where, attribute.name, "statements");
  } else if (!targets.includes(statement.kind)) {
    const places = targets.includes("loop")
      ? "'for', 'while', and 'do' statements"
      : "'if' and 'switch' statements";
    sema.reporter.report("misplacedAttribute", attribute.where, attribute.name, places);
  }
}

function attributeOf({ attributes }: Statement, name: string): Attribute | undefined {
  return attributes?.find((attribute) => attribute.name.toLowerCase() === name);
}

function hintOf(syntax: Statement): BranchHint | undefined {
  return (["branch", "flatten"] as const).find((name) => attributeOf(syntax, name));
}

function check(sema: Sema, syntax: Statement): Stmt {
  const body = sema.body!;
  const { where } = syntax;
  switch (syntax.kind) {
    case "block":
      body.hasErrors ||= Boolean(syntax.hasErrors);
      warnOfEmptyLoops(sema, syntax.body);
      return sema.within(
        sema.scope.inner(),
        body,
        () => ({ kind: "block", body: syntax.body.map((inner) => checkStatement(sema, inner)) }),
      );
    case "expression":
      return { kind: "expression", expression: discarded(sema, syntax.expression) };
    case "declarations":
      return {
        kind: "block",
        body: syntax.declarations.flatMap((declaration) => sema.declaration(declaration)),
      };
    case "if": {
      const test = condition(sema, syntax.test);
      warnOfIf(sema, syntax);
      const then = checkStatement(sema, syntax.then);
      const otherwise = syntax.otherwise && checkStatement(sema, syntax.otherwise);
      return test ? { kind: "if", test, then, otherwise, hint: hintOf(syntax) } : NOTHING;
    }
    case "loop":
      return sema.within(sema.scope.inner(), body, () => checkLoop(sema, syntax));
    case "switch":
      return checkSwitch(sema, syntax);
    case "case":
      return checkLabel(sema, syntax.value, where);
    case "break":
      return body.enclosing.length > 0
        ? { kind: "break" }
        : sema.reporter.fail("strayBreak", where);
    case "continue":
      return body.enclosing.some(({ labels }) => !labels)
        ? { kind: "continue" }
        : sema.reporter.fail("strayContinue", where);
    case "discard":
      return checkDiscard(sema, where);
    case "return":
      return checkReturn(sema, syntax.value, where);
  }
}

function discarded(sema: Sema, syntax: Expression): Expr {
  const value = sema.expression(syntax);
  warnIfUnused(sema, syntax, value);
  return value;
}

/** A file may hold a pixel shader beside the compute shader that is being compiled. */
function checkDiscard(sema: Sema, where: Location): Stmt {
  if (sema.options.followsClang) sema.reporter.notImplemented("discard", where);
  const args = [literal(FLOAT, -1, where)];
  return { kind: "expression", expression: checkLibraryCall(sema, { name: "clip", args, where }) };
}

function condition(sema: Sema, syntax: Expression): Expr | undefined {
  warnOfCondition(sema, syntax);
  return recovering(sema, () => toBool(sema, sema.expression(syntax)));
}

function inside(sema: Sema, construct: Body["enclosing"][number], syntax: Statement): Stmt {
  const { enclosing } = sema.body!;
  enclosing.push(construct);
  const checked = checkStatement(sema, syntax);
  enclosing.pop();
  return checked;
}

function checkLoop(sema: Sema, syntax: OfKind<Statement, "loop">): Stmt {
  const start = syntax.start ? checkStatement(sema, syntax.start) : NOTHING;
  const testVariable = syntax.testVariable && checkStatement(sema, syntax.testVariable);
  const test = syntax.test && condition(sema, syntax.test);
  const step = syntax.step && recovering(sema, () => discarded(sema, syntax.step!));
  const body = inside(sema, {}, syntax.body);
  return {
    kind: "block",
    body: [start, {
      kind: "loop",
      keyword: syntax.keyword,
      testVariable,
      test,
      step,
      body,
      unroll: unrollOf(sema, syntax),
    }],
  };
}

function unrollOf(sema: Sema, syntax: Statement): "never" | "fully" | number | undefined {
  const [unroll, loop] = [attributeOf(syntax, "unroll"), attributeOf(syntax, "loop")];
  if (unroll && loop) sema.reporter.fail("incompatibleAttributes", loop.where, "loop", "unroll");
  if (loop?.args.length) {
    sema.reporter.fail("attributeArgumentCount", loop.where, "loop", "no more than 0 argument");
  }
  if (!unroll) return loop && "never";
  if (unroll.args.length > 1) {
    sema.reporter.fail("attributeArgumentCount", unroll.where, "unroll", "no more than 1 argument");
  }
  if (unroll.args.length === 0) return "fully";
  const given = sema.reporter.attempt(() => sema.expression(unroll.args[0]));
  if (given && !isInteger(elementOf(given.type))) {
    sema.reporter.fail("notIntegerArgument", given.where, describe(given));
  }
  const count = constantInteger(sema, unroll.args[0]);
  if (count >= 2n ** 31n) sema.reporter.reject(`value '${count}' is too large`, unroll.where);
  return count > 0n ? Number(count) : sema.reporter.fail("notPositive", unroll.where, count);
}

function checkSwitch(sema: Sema, syntax: OfKind<Statement, "switch">): Stmt {
  const given = asOperand(sema, sema.expression(syntax.value));
  if (given.type.kind === "vector") sema.reporter.mayReject("a switch on a vector", syntax.where);
  const element = elementOf(given.type);
  if (!element || element.class === "float" || laneCount(given.type) > 1) {
    sema.reporter.fail("switchNotInteger", syntax.where, describe(given));
  }
  const type = element!.class === "bool" || element!.bits < INT.bits ? INT : element!;
  const labels = new Map<bigint | undefined, Location>();
  const body = inside(sema, { type, givenType: given.type, labels }, syntax.body);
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

function checkLabel(sema: Sema, syntax: Expression | undefined, where: Location): Stmt {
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

function checkReturn(sema: Sema, syntax: Expression | undefined, where: Location): Stmt {
  const { result, resultSpace, name } = sema.body!.func;
  sema.body!.hasReturn = true;
  if (sema.body!.hasUnknownResult) {
    return {
      kind: "return",
      value: syntax && syntax.kind !== "list" ? sema.expression(syntax) : undefined,
    };
  }
  if (!syntax) {
    return result.type === VOID
      ? { kind: "return" }
      : sema.reporter.fail("returnWithoutValue", where, name);
  }
  if (result.type !== VOID && !resultSpace) {
    return { kind: "return", value: checkInitializer(sema, syntax, result, "return object") };
  }
  const value = sema.expression(syntax);
  return resultSpace || value.type === VOID
    ? { kind: "return", value }
    : sema.reporter.fail("returnWithValue", where, name);
}
