// Aliases and ifuncs.

import { ConstantExpression } from "../../ir/constants.ts";
import { GlobalAlias, GlobalValue, IrFunction } from "../../ir/globals.ts";
import { integerIn } from "../../ir/metadata.ts";
import type { Value } from "../../ir/value.ts";
import { demand, unchecked } from "../complaint.ts";
import type { Findings } from "../findings.ts";
import { checkGlobalValue, isDefinedElsewhere, withoutCasts } from "./values.ts";

const LINKAGES = "private, internal, linkonce, weak, linkonce_odr, weak_odr";

export function checkAlias(alias: GlobalAlias, findings: Findings): void {
  if (alias.keyword === "ifunc") return checkResolver(alias);
  const target = alias.operand(0);
  const isExpression = target instanceof ConstantExpression &&
    !/^(blockaddress|dso_local_equivalent|no_cfi|ptrauth)$/.test(target.opcode);
  demand(
    target instanceof GlobalValue || isExpression,
    "Aliasee should be either GlobalValue or ConstantExpr",
    alias,
  );
  checkTargets(alias, findings);
  checkGlobalValue(alias, findings);
}

/** Follows a chain of aliases to its end, or to a part that has been found sound. */
function checkTargets(alias: GlobalAlias, findings: Findings): void {
  const isCopy = alias.linkage === "available_externally";
  const role = isCopy ? "sound copy of an alias" : "sound alias";
  const chain = new Set([alias]);
  for (const link of chain) {
    if (findings.hasMet(role, link)) break;
    const target = link.operand(0);
    demand(
      !isCopy || (target instanceof GlobalValue && target.linkage === alias.linkage),
      "available_externally alias must point to available_externally global value",
      alias,
    );
    const globals = globalsIn(target);
    demand(isCopy || !globals.some(isDefinedElsewhere), "Alias must point to a definition", alias);
    const [next, other] = globals.filter(isAlias);
    if (other) unchecked("an alias that is made of two others");
    if (!next) break;
    demand(!chain.has(next), "Aliases cannot form a cycle", alias);
    demand(!isInterposable(next), "Alias cannot point to an interposable alias", alias);
    chain.add(next);
  }
  for (const link of chain) findings.isNew(role, link);
}

function globalsIn(value: Value): GlobalValue[] {
  if (value instanceof ConstantExpression) return value.operands.flatMap(globalsIn);
  return value instanceof GlobalValue ? [value] : [];
}

function isAlias(value: Value): value is GlobalAlias {
  return value instanceof GlobalAlias && value.keyword === "alias";
}

/** Whether another definition may take its place when the program is linked or loaded. */
function isInterposable({ linkage, dsoLocal, parent }: GlobalValue): boolean {
  return linkage === "weak" || linkage === "linkonce" ||
    (!dsoLocal && Boolean(integerIn(parent!.flag("SemanticInterposition"))));
}

function checkResolver(ifunc: GlobalAlias): void {
  const isAllowed = ifunc.linkage === "external" || LINKAGES.split(", ").includes(ifunc.linkage);
  demand(isAllowed, `IFunc should have ${LINKAGES}, or external linkage!`, ifunc);
  const steps = new Set([withoutCasts(ifunc.operand(0))]);
  for (const step of steps) if (isAlias(step)) steps.add(withoutCasts(step.operand(0)));
  const resolver = [...steps].at(-1);
  demand(resolver instanceof IrFunction, "IFunc must have a Function resolver", ifunc);
  demand(!isDefinedElsewhere(resolver), "IFunc resolver must be a definition", ifunc);
  demand(
    resolver.valueType.result.kind === "pointer",
    "IFunc resolver must return a pointer",
    ifunc,
  );
}
