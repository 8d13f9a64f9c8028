// Giving a template's parameters their arguments.

import type { Location } from "../../diagnostics/location.ts";
import { ABANDONED } from "../../diagnostics/reporter.ts";
import { MAX_TEMPLATE_DEPTH, MAX_TEMPLATE_INSTANCES } from "../../limits.ts";
import type { TemplateParameter } from "../../parse/syntax.ts";
import { convertScalar } from "../../typed/constants.ts";
import { elementOf, isScopedEnum } from "../../typed/shapes.ts";
import { literal } from "../../typed/tree.ts";
import { argumentText, describe } from "../../typed/type_text.ts";
import type { Named, TemplateArgument } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { templateArguments } from "../names.ts";
import type { Scope } from "../scope.ts";

export interface Bound {
  /** One for each parameter, defaults included. */
  readonly args: readonly TemplateArgument[];
  /** Where the parameters' names stand for them. */
  readonly scope: Scope;
}

export function bindParameters(
  sema: Sema,
  params: readonly TemplateParameter[],
  given: readonly (TemplateArgument | undefined)[],
  outer: Scope,
  { text, where }: { text: string; where: Location },
  /** The place of the template's name, for notes. */
  declared?: Location,
): Bound {
  const { reporter } = sema;
  const miscounted = (word: string): never => {
    reporter.report("templateArgumentCount", where, word, "class", text);
    if (declared) reporter.report("templateHere", declared);
    throw ABANDONED;
  };
  if (given.length > params.length) miscounted("many");
  const scope = outer.inner();
  const args = sema.within(
    scope,
    undefined,
    () =>
      params.map(({ name, type: syntax, fallback }, index): TemplateArgument => {
        const arg = given[index] ??
          templateArguments(sema, [
            fallback ?? miscounted("few"),
          ])[0];
        if ((arg.kind === "value") !== (syntax !== undefined)) {
          reporter.report(syntax ? "expectedValueArgument" : "expectedTypeArgument", where);
          reporter.fail("templateParameterHere", params[index].where);
        }
        if (arg.kind !== "value") {
          scope.set(name, { kind: "type", typed: { type: arg } });
          return arg;
        }
        const { type } = sema.type(syntax!);
        const value = convertScalar(
          arg.value,
          elementOf(type) ??
            reporter.notImplemented("a template parameter of this type", syntax!.where),
        );
        if (typeof value !== "bigint") {
          return reporter.fail("expectedValueArgument", where);
        }
        if (arg.type !== type && (type.kind === "enum" || isScopedEnum(arg.type))) {
          reporter.reject(
            `value of type ${describe(arg)} is not implicitly convertible to ${describe({ type })}`,
            where,
          );
        } else if (value !== arg.value) {
          reporter.mayReject("a template's argument that its parameter cannot hold", where);
        }
        scope.set(name, { kind: "constant", value: literal(type, value, where) });
        return { kind: "value", type, value };
      }),
  );
  return { args, scope };
}

/** Runs the checking of an instance, within the limits, and says under an error who asked for it. */
export function instantiating<Result>(
  sema: Sema,
  what: string,
  { name, templateArguments }: Named,
  where: Location,
  work: () => Result,
): Result {
  const { reporter } = sema;
  if (sema.templateDepth >= MAX_TEMPLATE_DEPTH) {
    reporter.limitExceeded(`templates instantiated over ${MAX_TEMPLATE_DEPTH} deep`, where);
  }
  if (++sema.templateInstances > MAX_TEMPLATE_INSTANCES) {
    reporter.limitExceeded(`over ${MAX_TEMPLATE_INSTANCES} instances of templates`, where);
  }
  const count = reporter.diagnostics.length;
  sema.templateDepth++;
  try {
    return work();
  } finally {
    sema.templateDepth--;
    if (reporter.diagnostics.length > count) {
      reporter.report(
        "inInstantiation",
        where,
        what,
        `${name}<${templateArguments!.map(argumentText).join(", ")}>`,
      );
    }
  }
}
