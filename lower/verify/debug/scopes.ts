// The nodes that describe files, compile units and the scopes within them.

import { type DebugNode, stringIn } from "../../ir/metadata.ts";
import { demandOfDebugInfo, hasLaterRules } from "../complaint.ts";
import type { Findings } from "../findings.ts";
import {
  asKind,
  checkField,
  checkList,
  checkReferenceFlags,
  checkTemplateParameters,
  hasFlag,
  isDefinition,
  isKind,
  LOCAL_SCOPES,
  SCOPES,
  TYPES,
} from "./kinds.ts";
import { isEnumeration } from "./types.ts";

const CHECKSUM_DIGITS: Readonly<Record<string, number>> = {
  CSK_MD5: 32,
  CSK_SHA1: 40,
  CSK_SHA256: 64,
};

export const MACROS = ["DIMacro", "DIMacroFile"];

export function checkFile(node: DebugNode): void {
  const kind = node.scalars.get("checksumkind");
  if (!kind) return;
  const checksum = stringIn(node.field("checksum")) ?? "";
  demandOfDebugInfo(checksum.length === CHECKSUM_DIGITS[kind], "invalid checksum length", node);
  demandOfDebugInfo(/^[\da-f]*$/i.test(checksum), "invalid checksum", node);
}

export function checkCompileUnit(node: DebugNode, findings: Findings): void {
  const file = asKind(node.field("file"), "DIFile");
  demandOfDebugInfo(file, "invalid file", node, node.field("file"));
  demandOfDebugInfo(file.field("filename"), "invalid filename", node, file);
  checkList(node, "enums", ["invalid enum list", "invalid enum type"], isEnumeration);
  checkList(
    node,
    "retainedTypes",
    ["invalid retained type list", "invalid retained type"],
    (item) =>
      isKind(item, TYPES) || (isKind(item, "DISubprogram") && !isDefinition(item as DebugNode)),
  );
  checkList(
    node,
    "globals",
    ["invalid global variable list", "invalid global variable ref"],
    (item) => isKind(item, "DIGlobalVariableExpression"),
  );
  checkList(
    node,
    "imports",
    ["invalid imported entity list", "invalid imported entity ref"],
    (item) => isKind(item, "DIImportedEntity"),
  );
  checkList(
    node,
    "macros",
    ["invalid macro list", "invalid macro ref"],
    (item) => isKind(item, MACROS),
  );
  findings.isNew("compile unit", node);
}

export function checkSubprogram(node: DebugNode, findings: Findings): void {
  checkField(node, "scope", SCOPES, "invalid scope");
  checkField(node, "file", "DIFile", "invalid file");
  demandOfDebugInfo(
    node.field("file") || !node.scalars.has("line"),
    "line specified with no file",
    node,
  );
  checkField(node, "type", "DISubroutineType", "invalid subroutine type");
  checkField(node, "containingType", TYPES, "invalid containing type");
  checkTemplateParameters(node);
  const declaration = node.field("declaration");
  const isDeclared = isKind(declaration, "DISubprogram") && !isDefinition(declaration as DebugNode);
  demandOfDebugInfo(
    !declaration || isDeclared,
    "invalid subprogram declaration",
    node,
    declaration,
  );
  checkList(
    node,
    "retainedNodes",
    [
      "invalid retained nodes list",
      "invalid retained nodes, expected DILocalVariable, DILabel or DIImportedEntity",
    ],
    (item) =>
      isKind(item, ["DILocalVariable", "DILabel", "DIImportedEntity"]) ||
      (hasLaterRules(node.context) && isKind(item, [...TYPES, "DIGlobalVariableExpression"])),
  );
  checkReferenceFlags(node);
  if (isDefinition(node)) checkDefinition(node, findings);
  else {
    demandOfDebugInfo(
      !node.field("unit"),
      "subprogram declarations must not have a compile unit",
      node,
    );
    demandOfDebugInfo(!declaration, "subprogram declaration must not have a declaration field");
    demandOfDebugInfo(
      !hasFlag(node, "AllCallsDescribed"),
      "DIFlagAllCallsDescribed must be attached to a definition",
    );
  }
  checkList(
    node,
    "thrownTypes",
    ["invalid thrown types list", "invalid thrown type"],
    (item) => isKind(item, TYPES),
  );
}

function checkDefinition(node: DebugNode, { mergesDebugTypes }: Findings): void {
  demandOfDebugInfo(node.distinct, "subprogram definitions must be distinct", node);
  demandOfDebugInfo(node.field("unit"), "subprogram definitions must have a compile unit", node);
  checkField(node, "unit", "DICompileUnit", "invalid unit type");
  const isInSharedType = mergesDebugTypes &&
    asKind(node.field("scope"), "DICompositeType")?.field("identifier");
  demandOfDebugInfo(
    !isInSharedType || node.field("declaration"),
    "definition subprograms cannot be nested within DICompositeType when enabling ODR",
    node,
  );
}

/** For a location or a block, which must lie in the code of a function. */
export function checkLocalScope(node: DebugNode, message: string): void {
  const scope = asKind(node.field("scope"), LOCAL_SCOPES);
  demandOfDebugInfo(scope, message, node, node.field("scope"));
  demandOfDebugInfo(
    scope.kind !== "DISubprogram" || isDefinition(scope),
    "scope points into the type hierarchy",
    node,
  );
}
