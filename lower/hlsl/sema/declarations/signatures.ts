// A function's signature and its body, wherever it is declared.

import { HLSL_202X } from "../../options.ts";
import {
  type FunctionSyntax,
  modifier,
  type TypeSyntax,
  type VariableSyntax,
} from "../../parse/syntax.ts";
import { holdsResources, isUnbounded } from "../../typed/shapes.ts";
import type { Func, Space, Variable } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { INT, type TemplateArgument, VOID } from "../../typed/types.ts";
import type { Body, Sema } from "../context.ts";
import { declare } from "../names.ts";
import type { Overload, Scope } from "../scope.ts";
import { applyFunctionAttributes, semanticOf } from "../shader/attributes.ts";
import { isComplete } from "../types.ts";
import { fallsOffEnd } from "../warnings/flow.ts";
import { warnOfEmptyLoops } from "../warnings/statements.ts";

/** What only an instance of a template has. */
interface Instance {
  readonly templateArguments: readonly TemplateArgument[];
  readonly dependentTypes: Func["dependentTypes"];
}

/** Checks the signature in the current scope, and declares nothing. */
export function checkSignature(sema: Sema, syntax: FunctionSyntax, instance?: Instance): Overload {
  const { scope } = sema;
  const { name, result: resultSyntax, isConst, where } = syntax;
  const isStatic = modifier(resultSyntax, "static") !== undefined;
  const shared = modifier(resultSyntax, "groupshared");
  if (shared) sema.reporter.report("qualifiedResult", where);
  const isConstexpr = modifier(resultSyntax, "constexpr") !== undefined;
  const isInline = scope.record || instance || isConstexpr || modifier(resultSyntax, "inline");
  const isInternal = (isStatic && !scope.record) || scope.unnamedNamespace;
  const func: Func = {
    name: name.text,
    parent: scope.owner,
    templateArguments: instance?.templateArguments,
    dependentTypes: instance?.dependentTypes,
    where,
    result: sema.type(resultSyntax),
    resultSpace: resultSyntax.isReference
      ? modifier(resultSyntax, "hlsl_constant") ? "constant" : "device"
      : undefined,
    params: [],
    self: isStatic ? undefined : scope.record,
    isConst,
    isConstexpr,
    linkage: isInternal ? "internal" : isInline ? "inline" : "hidden",
  };
  func.params = syntax.params.map((param) => checkParameter(sema, param, func));
  const defaults = syntax.params.map(({ initializer }) => initializer);
  applyFunctionAttributes(sema, func, syntax.attributes);
  return { kind: "function", func, defaults, scope };
}

function checkParameter(
  sema: Sema,
  { name, type: syntax, attributes, where }: VariableSyntax,
  func: Func,
): Variable {
  const shared = modifier(syntax, "groupshared");
  const direction = directionOf(sema, syntax);
  const space: Space | undefined = shared && "groupshared";
  const typed = sema.type(syntax);
  if (typed.isShared && !shared) {
    sema.reporter.notImplemented("a parameter that is groupshared through a typedef", where);
  }
  if (isUnbounded(typed.type) && holdsResources(typed.type)) {
    sema.reporter.fail("openResourceParameter", where);
  }
  if (typed.type === VOID) sema.reporter.fail("voidParameter", where);
  const { type, alias, qualifiers, isConst, isShared } = typed;
  return {
    name: name.text,
    type,
    alias,
    qualifiers,
    isConst,
    isShared,
    storage: "parameter",
    direction,
    space,
    function: func,
    semantic: semanticOf(sema, attributes, typed.type, direction !== "in"),
    where,
  };
}

function directionOf({ reporter, options }: Sema, syntax: TypeSyntax): Variable["direction"] {
  if (syntax.modifiers.length === 0) return syntax.isReference ? "reference" : "in";
  const [input, output, both, shared] = ["in", "out", "inout", "groupshared"].map((word) =>
    modifier(syntax, word)
  );
  const storageClass = syntax.modifiers.find(({ text }) => /^(typedef|static|extern)$/.test(text));
  if (storageClass) reporter.report("parameterStorage", storageClass);
  const [stated, ...others] = syntax.modifiers.filter(({ text }) => /^(in|out|inout)$/.test(text));
  const repeated = others.find(({ text }, index) => both || index > 0 || text === stated.text);
  if (repeated) {
    reporter.report("duplicateModifier", repeated, repeated.text);
    reporter.report("conflictingAttribute", stated);
  }
  if (shared && stated) reporter.fail("incompatibleAttributes", stated, stated.text, "groupshared");
  if (shared && options.version < HLSL_202X) reporter.report("groupsharedParameter", shared);
  if (shared || syntax.isReference) return "reference";
  return both || (input && output) ? "inout" : output ? "out" : "in";
}

/** @param scope Where the function's own names are looked up from. */
export function checkBody(sema: Sema, func: Func, syntax: FunctionSyntax, scope: Scope): void {
  const body: Body = { func, enclosing: [], hasErrors: false };
  const { reporter } = sema;
  sema.within(scope.inner(), body, () => {
    for (const variable of func.params) {
      if (isUnbounded(variable.type)) {
        reporter.notImplemented("a parameter that is an array without a bound", variable.where);
      }
      if (!isComplete(variable.type)) {
        reporter.report("incompleteVariable", variable.where, describe(variable));
      }
      reporter.recover(() =>
        declare(sema, { text: variable.name, where: variable.where }, {
          kind: "variable",
          variable,
        })
      );
    }
    if (func.result.type !== VOID && !isComplete(func.result.type)) {
      reporter.report("incompleteResult", func.where, describe(func.result));
    }
    // The parameters and the outermost block share one scope.
    const block = syntax.body!;
    sema.reached?.add(block);
    if (block.kind === "block") warnOfEmptyLoops(sema, block.body);
    func.body = {
      kind: "block",
      body: block.kind === "block" ? block.body.map((statement) => sema.statement(statement)) : [],
    };
    if (
      func.result.type === VOID || body.hasErrors || (block.kind === "block" && block.hasErrors) ||
      !fallsOffEnd(func.body)
    ) return;
    // As in C++, `main` may run off its end. After an error, Clang follows no flow of control.
    if (func.name === "main" && func.result.type === INT || reporter.hasErrors) return;
    reporter.report("missingReturn", block.where, body.hasReturn ? " in all control paths" : "");
  });
}
