import type { Location } from "../../diagnostics/location.ts";
import type { Expression, OfKind, Statement } from "../../parse/syntax.ts";
import { type Expr, literal, type Stmt } from "../../typed/tree.ts";
import { FLOAT, VOID } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { toBool } from "../conversions/convert.ts";
import { checkInitializer } from "../conversions/lists.ts";
import { checkLibraryCall } from "../library/calls.ts";
import { warnOfCondition, warnOfEmptyLoops, warnOfIf } from "../warnings/statements.ts";
import { warnIfUnused } from "../warnings/unused.ts";
import { checkPlacement, hintOf, unrollOf } from "./attributes.ts";
import { checkLabel, checkSwitch } from "./switches.ts";

const NOTHING: Stmt = { kind: "block", body: [] };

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

function checkLoop(sema: Sema, syntax: OfKind<Statement, "loop">): Stmt {
  const start = syntax.start ? checkStatement(sema, syntax.start) : NOTHING;
  const testVariable = syntax.testVariable && checkStatement(sema, syntax.testVariable);
  const test = syntax.test && condition(sema, syntax.test);
  const step = syntax.step && recovering(sema, () => discarded(sema, syntax.step!));
  const body = sema.statementInside({}, syntax.body);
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
