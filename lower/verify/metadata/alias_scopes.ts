// Scopes of `!alias.scope` and `!noalias`, each in a domain, and groups of `!llvm.access.group`.

import { type Metadata, MetadataNode, MetadataString } from "../../ir/metadata.ts";
import { demand } from "../complaint.ts";
import type { Findings } from "../findings.ts";

const isName = (operand: Metadata | undefined): boolean => operand instanceof MetadataString;

export function checkScopeList(list: MetadataNode, findings: Findings): void {
  if (!findings.isNew("scope list", list)) return;
  for (const scope of list.operands) {
    demand(scope instanceof MetadataNode, "scope list must consist of MDNodes", list);
    checkScope(scope);
  }
}

function checkScope(scope: MetadataNode): void {
  const { length, 0: identity, 1: domain, 2: name } = scope.operands;
  demand(length === 2 || length === 3, "scope must have two or three operands", scope);
  demand(
    identity === scope || isName(identity),
    "first scope operand must be self-referential or string",
    scope,
  );
  demand(length === 2 || isName(name), "third scope operand must be string (if used)", scope);
  demand(domain instanceof MetadataNode, "second scope operand must be MDNode", scope);
  const { operands } = domain;
  demand(
    operands.length === 1 || operands.length === 2,
    "domain must have one or two operands",
    domain,
  );
  demand(
    operands[0] === domain || isName(operands[0]),
    "first domain operand must be self-referential or string",
    domain,
  );
  demand(
    operands.length === 1 || isName(operands[1]),
    "second domain operand must be string (if used)",
    domain,
  );
}

export function checkAccessGroups(node: MetadataNode): void {
  for (const group of node.operands) {
    demand(group instanceof MetadataNode, "Access scope list must consist of MDNodes", node);
    demand(
      group.distinct && group.operands.length === 0,
      "Access scope list contains invalid access scope",
      node,
    );
  }
}
