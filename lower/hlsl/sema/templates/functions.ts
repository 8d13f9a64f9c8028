// Instances of function templates.

import type { Location } from "../../diagnostics/location.ts";
import type { FunctionSyntax } from "../../parse/syntax.ts";
import { describe, elementText } from "../../typed/type_text.ts";
import type { TemplateArgument, Typed } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { checkBody, checkSignature } from "../declarations/signatures.ts";
import type { Overload, Template } from "../scope.ts";
import {
  deduce,
  type Deduced,
  parameterIndex,
  unmatchedPattern,
  withoutAlias,
} from "./deduction.ts";
import { bindParameters, instantiating } from "./parameters.ts";

/** The instance that these arguments ask for, or else why there is none. Its body waits for its first use. */
export function functionInstanceFor(
  sema: Sema,
  template: Template,
  explicit: readonly TemplateArgument[],
  args: readonly Typed[],
  where: Location,
): Overload | string {
  const { syntax } = template;
  const { params, name } = syntax.declaration as FunctionSyntax;
  if (explicit.length > syntax.params.length) {
    return `substitution failure: too many template arguments for function template '${name.text}'`;
  }
  const deduced: Deduced = [...explicit];
  for (const [index, { type }] of args.entries()) {
    const wanted = withoutAlias(params[index].type, template.scope);
    const pattern = sema.options.followsClang && unmatchedPattern(syntax, wanted, type, explicit);
    if (pattern) return `could not match '${pattern}' against ${describe(args[index])}`;
    const conflict = deduce(syntax, wanted, type, deduced, explicit.length);
    if (conflict !== undefined) {
      return `deduced conflicting types for parameter '${syntax.params[conflict].name}'`;
    }
  }
  const missing = syntax.params.find(({ fallback }, index) => !deduced[index] && !fallback);
  if (missing) return `couldn't infer template argument '${missing.name}'`;
  const isAccepted = template.accepts?.(deduced as TemplateArgument[]) ?? true;
  const instance = isAccepted &&
    sema.reporter.attempt(() => instantiate(sema, template, deduced, name.text, where));
  if (instance) return instance;
  const bindings = syntax.params.flatMap(({ name }, index) => {
    const arg = deduced[index];
    const alias = args.find((_, at) => parameterIndex(syntax, params[at].type) === index)?.alias;
    return arg ? `${name} = ${alias ?? elementText(arg)}` : [];
  });
  return `substitution failure [with ${bindings.join(", ")}]` +
    (isAccepted ? "" : ": no type named 'Type' in 'hlsl::__detail::enable_if<false>'");
}

function instantiate(
  sema: Sema,
  template: Template,
  deduced: Deduced,
  text: string,
  where: Location,
): Overload {
  const { args, scope } = bindParameters(sema, template.syntax.params, deduced, template.scope, {
    text,
    where,
  });
  const key = sema.keyOf(args);
  const known = template.instances.get(key);
  if (known) return known as Overload;
  const declaration = template.syntax.declaration as FunctionSyntax;
  const dependentTypes = [declaration.result, ...declaration.params.map(({ type }) => type)].map((
    type,
  ) => parameterIndex(template.syntax, type));
  const overload = sema.within(
    scope,
    undefined,
    () => checkSignature(sema, declaration, { templateArguments: args, dependentTypes }),
  );
  const { func } = overload;
  overload.checkBody = () => {
    // The definition may have come after the call, with other names for the parameters.
    const { params, declaration } = template.syntax;
    if (declaration.kind !== "function" || !declaration.body || overload.isDefined) return;
    func.params = func.params.map((param, index) => ({
      ...param,
      name: declaration.params[index].name.text,
    }));
    const bound = bindParameters(sema, params, args, template.scope, { text, where });
    instantiating(
      sema,
      "function template specialization",
      func,
      where,
      () => checkBody(sema, func, declaration, bound.scope),
    );
  };
  template.instances.set(key, overload);
  return overload;
}
