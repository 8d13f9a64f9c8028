// The rule for each kind of debug node.

import type { DebugExpression } from "../../ir/debug/expression.ts";
import type { DebugNode } from "../../ir/metadata.ts";
import { demandOfDebugInfo } from "../complaint.ts";
import type { Findings } from "../findings.ts";
import { checkFragment, isValidExpression } from "./expressions.ts";
import {
  asKind,
  checkField,
  checkList,
  checkTag,
  isKind,
  LOCAL_SCOPES,
  SCOPES,
  TYPES,
} from "./kinds.ts";
import { checkCompileUnit, checkFile, checkLocalScope, checkSubprogram, MACROS } from "./scopes.ts";
import * as types from "./types.ts";

type Rule = (node: DebugNode, findings: Findings) => void;

const checkBlock: Rule = (node) => checkLocalScope(node, "invalid local scope");

const RULES: Readonly<Record<string, Rule | undefined>> = {
  DIBasicType: types.checkBasicType,
  DICommonBlock: checkCommonBlock,
  DICompileUnit: checkCompileUnit,
  DICompositeType: types.checkCompositeType,
  DIDerivedType: types.checkDerivedType,
  DIExpression: (node) =>
    demandOfDebugInfo(isValidExpression(node as DebugExpression), "invalid expression", node),
  DIFile: checkFile,
  DIFixedPointType: types.checkFixedPointType,
  DIGenericSubrange: types.checkSubrange,
  DIGlobalVariable: checkGlobalVariable,
  DIGlobalVariableExpression: checkGlobalExpression,
  DIImportedEntity: checkImport,
  DILabel: checkLabel,
  DILexicalBlock: checkBlock,
  DILexicalBlockFile: checkBlock,
  DILocalVariable: checkLocalVariable,
  DILocation: checkLocation,
  DIMacro: checkMacro,
  DIMacroFile: checkMacroFile,
  DIModule: (node) => demandOfDebugInfo(node.field("name"), "anonymous module", node),
  DINamespace: (node) => checkField(node, "scope", SCOPES, "invalid scope ref"),
  DIObjCProperty: checkProperty,
  DIStringType: types.checkStringType,
  DISubprogram: checkSubprogram,
  DISubrange: types.checkSubrange,
  DISubrangeType: types.checkSubrangeType,
  DISubroutineType: types.checkSubroutineType,
  DITemplateTypeParameter: checkTemplateParameter,
  DITemplateValueParameter: checkTemplateParameter,
  GenericDINode: (node) => checkTag(node, /^(?!null$|0$|$)/),
};

export function checkDebugNode(node: DebugNode, findings: Findings): void {
  RULES[node.kind]?.(node, findings);
}

function checkLocation(node: DebugNode): void {
  checkLocalScope(node, "location requires a valid scope");
  checkField(node, "inlinedAt", "DILocation", "inlined-at should be a location");
}

function checkPlace(node: DebugNode): void {
  checkField(node, "scope", SCOPES, "invalid scope");
  checkField(node, "file", "DIFile", "invalid file");
}

function checkGlobalVariable(node: DebugNode): void {
  checkPlace(node);
  checkField(node, "type", TYPES, "invalid type ref");
  const isDeclaration = node.scalars.get("isDefinition") === "false";
  demandOfDebugInfo(isDeclaration || node.field("type"), "missing global variable type", node);
  checkField(node, "declaration", "DIDerivedType", "invalid static data member declaration");
}

function checkGlobalExpression(node: DebugNode): void {
  const variable = asKind(node.field("var"), "DIGlobalVariable");
  demandOfDebugInfo(variable, "missing variable");
  checkField(node, "expr", "DIExpression", "invalid expression");
  const expression = node.field("expr");
  if (expression) checkFragment(variable, expression as DebugExpression, node);
}

function checkLocalVariable(node: DebugNode): void {
  checkPlace(node);
  const type = node.field("type");
  checkField(node, "type", TYPES, "invalid type ref");
  checkField(node, "scope", LOCAL_SCOPES, "local variable requires a valid scope");
  demandOfDebugInfo(!isKind(type, "DISubroutineType"), "invalid type", node, type);
}

function checkLabel(node: DebugNode): void {
  checkPlace(node);
  checkField(node, "scope", LOCAL_SCOPES, "label requires a valid scope");
}

function checkCommonBlock(node: DebugNode): void {
  checkField(node, "scope", SCOPES, "invalid scope ref");
  checkField(node, "declaration", "DIGlobalVariable", "invalid declaration");
}

function checkProperty(node: DebugNode): void {
  checkField(node, "type", TYPES, "invalid type ref");
  checkField(node, "file", "DIFile", "invalid file");
}

function checkTemplateParameter(node: DebugNode): void {
  checkField(node, "type", TYPES, "invalid type ref");
  checkTag(node, /^(|GNU_template_template_param|GNU_template_parameter_pack)$/);
}

/** The kinds that have no DWARF tag, and so name nothing that could be imported. */
const UNTAGGED = [
  ...MACROS,
  "DILocation",
  "DIExpression",
  "DIGlobalVariableExpression",
  "DIAssignID",
];

function checkImport(node: DebugNode): void {
  checkTag(node, /^imported_(module|declaration)$/);
  checkField(node, "scope", SCOPES, "invalid scope for imported entity");
  const entity = node.field("entity");
  const isTagged = entity && "kind" in entity && !isKind(entity, UNTAGGED);
  demandOfDebugInfo(!entity || isTagged, "invalid imported entity", node, entity);
}

function checkMacro(node: DebugNode): void {
  demandOfDebugInfo(
    /_(define|undef)$/.test(node.scalars.get("type") ?? ""),
    "invalid macinfo type",
    node,
  );
  demandOfDebugInfo(node.field("name"), "anonymous macro", node);
}

function checkMacroFile(node: DebugNode): void {
  demandOfDebugInfo(!node.scalars.has("type"), "invalid macinfo type", node);
  checkField(node, "file", "DIFile", "invalid file");
  checkList(
    node,
    "nodes",
    ["invalid macro list", "invalid macro ref"],
    (item) => isKind(item, MACROS),
  );
}
