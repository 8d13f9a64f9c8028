// The named metadata to which LLVM gives a meaning, but for the module flags.

import { type MetadataNode, stringIn } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { demand, demandOfDebugInfo, hasLaterRules } from "../complaint.ts";
import { isKind } from "../debug/kinds.ts";
import type { Findings } from "../findings.ts";
import { checkNodes } from "./nodes.ts";
import { checkAccessTag } from "./type_tags.ts";

export function checkNamedMetadata({ namedMetadata }: Module, findings: Findings): void {
  for (const entry of namedMetadata) findings.check(checkList, entry);
}

function checkList([name, nodes]: [string, MetadataNode[]], findings: Findings): void {
  if (name.startsWith("llvm.dbg.")) {
    demandOfDebugInfo(
      name === "llvm.dbg.cu",
      "unrecognized named metadata node in the llvm.dbg namespace",
    );
  }
  for (const node of nodes) {
    if (name === "llvm.dbg.cu") {
      demandOfDebugInfo(isKind(node, "DICompileUnit"), "invalid compile unit", node);
    }
    checkNodes(node, findings, true);
    if (name === "llvm.ident" || name === "llvm.commandline") checkString(name, node);
    if (name === "llvm.errno.tbaa" && hasLaterRules(node.context)) {
      checkAccessTag(node, undefined, findings);
    }
  }
}

function checkString(name: string, node: MetadataNode): void {
  demand(node.operands.length === 1, `incorrect number of operands in ${name} metadata`, node);
  demand(
    stringIn(node.operands[0]) !== undefined,
    `invalid value for ${name} metadata entry operand(the operand should be a string)`,
    node.operands[0],
  );
}
