// The attributes of statements, such as `[unroll]` and `[branch]`.

import type { Attribute, Statement } from "../../parse/syntax.ts";
import { elementOf, isInteger } from "../../typed/shapes.ts";
import type { BranchHint } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import type { Sema } from "../context.ts";
import { constantInteger } from "../expressions/constness.ts";
import { reportUnknown } from "../shader/attributes.ts";

/** The statements that each attribute may stand before. */
const ATTRIBUTE_TARGETS: ReadonlyMap<string, readonly string[]> = new Map<
  string,
  readonly string[]
>([
  ...["unroll", "loop", "fastopt", "allow_uav_condition"].map((name) => [name, ["loop"]] as const),
  ...["branch", "flatten"].map((name) => [name, ["if", "switch"]] as const),
  ...["forcecase", "call"].map((name) => [name, ["switch"]] as const),
]);

export function checkPlacement(sema: Sema, attribute: Attribute, statement: Statement): void {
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

export function hintOf(syntax: Statement): BranchHint | undefined {
  return (["branch", "flatten"] as const).find((name) => attributeOf(syntax, name));
}

export function unrollOf(sema: Sema, syntax: Statement): "never" | "fully" | number | undefined {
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
