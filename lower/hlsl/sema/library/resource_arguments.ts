// What the templates of the resource classes take as arguments.

import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import type { ResourceRow } from "../../library/resource_classes.ts";
import { sizeOf } from "../../typed/layout.ts";
import {
  elementOf,
  holdsResources,
  laneCount,
  leafCount,
  withElement,
} from "../../typed/shapes.ts";
import { describe, typeText } from "../../typed/type_text.ts";
import {
  BOOL,
  FLOAT,
  type TemplateArgument,
  type Type,
  UINT,
  vectorOf,
} from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import type { SpelledArgument } from "../scope.ts";
import { isComplete } from "../types.ts";

export function fitsTypedResource(type: Type): boolean {
  return (type.kind === "scalar" || type.kind === "vector") && elementOf(type) !== BOOL &&
    laneCount(type) <= 4 && sizeOf(type) <= 16;
}

export function fitsConstantBuffer(type: Type): boolean {
  return type.kind === "record" && type.keyword !== "union" && !holdsResources(type);
}

/** The name of Clang's concept, and the part of it that a type fails, if any. */
const CONCEPTS = {
  typed: [
    "__is_typed_resource_element_compatible",
    (type: Type) =>
      !fitsTypedResource(type) &&
      `'__builtin_hlsl_is_typed_resource_element_compatible(${typeText(type)})'`,
  ],
  constant: [
    "__is_constant_buffer_element_compatible",
    (type: Type) =>
      !fitsConstantBuffer(type) &&
      `'__builtin_hlsl_is_constant_buffer_element_compatible(${typeText(type)})'`,
  ],
  structured: [
    "__is_structured_resource_element_compatible",
    (type: Type) =>
      holdsResources(type)
        ? `'!__builtin_hlsl_is_intangible(${typeText(type)})'`
        : (!isComplete(type) || (type.kind !== "record" && sizeOf(type) === 0)) &&
          `'sizeof(${typeText(type)}) >= 1UL' (0 >= 1)`,
  ],
} as const;

export function resourceArguments(
  { reporter, options }: Sema,
  name: string,
  { kind, parameter }: ResourceRow,
  given: readonly SpelledArgument[] | undefined,
  where: Location,
): readonly TemplateArgument[] {
  const [concept, failedPart] = CONCEPTS[parameter!];
  const args = given?.length
    ? given
    : kind.startsWith("Texture") || (parameter === "typed" && !options.followsClang)
    ? [{ argument: vectorOf(FLOAT, 4) }]
    : [];
  if (args.length === 0 || args.length > (kind.includes("MS") ? 2 : 1)) {
    if (given) {
      reporter.report(
        "templateArgumentCount",
        where,
        args.length === 0 ? "few" : "many",
        "class",
        name,
      );
    } else reporter.report("templateNeedsArguments", where, "class", name);
    reporter.fail(
      "hiddenDeclaration",
      NOWHERE,
      "declaration",
      `template <typename element_type> requires ${concept}<element_type> class ${name} {}`,
    );
  }
  const [{ argument: type, alias }] = args as readonly SpelledArgument[];
  if (type.kind === "value") {
    reporter.report("expectedTypeArgument", where);
    return reporter.fail("hiddenDeclaration", NOWHERE, "parameter", "typename element_type");
  }
  // DXC stores a bool in a typed resource as it would a `uint`.
  const isOfBools = parameter === "typed" && !options.followsClang && elementOf(type) === BOOL;
  const failed = failedPart(isOfBools ? withElement(type, UINT) : type);
  if (failed) {
    // DXC takes anything as the element that has up to four scalars.
    if (
      parameter === "typed" && !options.followsClang && !holdsResources(type) &&
      leafCount(type) <= 4 && sizeOf(type) <= 16
    ) {
      reporter.notImplemented(`${name} of ${typeText(type)}`, where);
    }
    reporter.report(
      "constraintsNotSatisfied",
      where,
      "class",
      name,
      `element_type = ${alias ?? typeText(type)}`,
    );
    reporter.report(
      "unsatisfied",
      NOWHERE,
      `${describe({ type, alias })} does not satisfy '${concept}'`,
    );
    reporter.fail("unsatisfied", NOWHERE, `${failed} evaluated to false`);
  }
  if (sizeOf(type) === 0 && parameter === "structured") {
    reporter.cannotEmit("a buffer of empty structs", where);
  }
  return args.map(({ argument }) => argument);
}
