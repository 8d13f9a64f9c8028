// The families of debug nodes, and access to their fields.

import { DebugNode, type Metadata, MetadataNode, valueIn } from "../../ir/metadata.ts";
import { demandOfDebugInfo } from "../complaint.ts";

export const TYPES =
  "DIBasicType DIFixedPointType DIDerivedType DICompositeType DISubroutineType DIStringType DISubrangeType"
    .split(" ");
export const LOCAL_SCOPES = ["DISubprogram", "DILexicalBlock", "DILexicalBlockFile"];
export const SCOPES = [
  ...TYPES,
  ...LOCAL_SCOPES,
  "DIFile",
  "DICompileUnit",
  "DINamespace",
  "DIModule",
  "DICommonBlock",
];
const VARIABLES = ["DILocalVariable", "DIGlobalVariable"];

export function isKind(node: Metadata | undefined, kinds: string | readonly string[]): boolean {
  return node instanceof DebugNode &&
    (typeof kinds === "string" ? node.kind === kinds : kinds.includes(node.kind));
}

/** The node, if it is of one of these kinds. */
export function asKind(
  node: Metadata | undefined,
  kinds: string | readonly string[],
): DebugNode | undefined {
  return isKind(node, kinds) ? node as DebugNode : undefined;
}

/** Without its `DW_TAG_`. Empty when it is the default for the kind. */
export function tagOf(node: DebugNode): string {
  return node.scalars.get("tag")?.replace("DW_TAG_", "") ?? "";
}

export function hasFlag(node: DebugNode, flag: string): boolean {
  return node.scalars.get("flags")?.split(" | ").includes(`DIFlag${flag}`) ?? false;
}

export function isDefinition(subprogram: DebugNode): boolean {
  return subprogram.scalars.get("spFlags")?.includes("DISPFlagDefinition") ?? false;
}

/** Whether a field is written, as a number or as a node. */
export function hasField(node: DebugNode, name: string): boolean {
  return node.field(name) !== undefined || node.scalars.has(name);
}

/** A field that is set must be of one of these kinds. */
export function checkField(
  node: DebugNode,
  name: string,
  kinds: string | readonly string[],
  message: string,
): void {
  const field = node.field(name);
  demandOfDebugInfo(!field || isKind(field, kinds), message, node, field);
}

/** A field that is set must be a tuple, whose every item passes a test. */
export function checkList(
  node: DebugNode,
  name: string,
  [notList, badItem]: readonly [string, string],
  test: (item: Metadata | undefined) => unknown,
): void {
  const list = node.field(name);
  if (!list) return;
  demandOfDebugInfo(
    list instanceof MetadataNode && !(list instanceof DebugNode),
    notList,
    node,
    list,
  );
  for (const item of list.operands) demandOfDebugInfo(test(item), badItem, node, list, item);
}

/** A field that is set must be a number, or something from which a debugger can compute one. */
export function checkQuantity(node: DebugNode, name: string, message: string): void {
  const field = node.field(name);
  const isComputed = isKind(field, VARIABLES) || isKind(field, "DIExpression");
  demandOfDebugInfo(!field || isComputed || valueIn(field), message, node);
}

export function checkTag(node: DebugNode, tags: RegExp): void {
  demandOfDebugInfo(tags.test(tagOf(node)), "invalid tag", node);
}

export function checkReferenceFlags(node: DebugNode): void {
  const hasBoth = (a: string, b: string): boolean => hasFlag(node, a) && hasFlag(node, b);
  demandOfDebugInfo(
    !hasBoth("LValueReference", "RValueReference") &&
      !hasBoth("TypePassByValue", "TypePassByReference"),
    "invalid reference flags",
    node,
  );
}

export function checkTemplateParameters(node: DebugNode): void {
  const messages = ["invalid template params", "invalid template parameter"] as const;
  checkList(
    node,
    "templateParams",
    messages,
    (item) => isKind(item, ["DITemplateTypeParameter", "DITemplateValueParameter"]),
  );
}
