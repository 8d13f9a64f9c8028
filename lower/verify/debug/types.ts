// The nodes that describe types.

import { type DebugNode, type Metadata, MetadataNode, valueIn } from "../../ir/metadata.ts";
import { demandOfDebugInfo, hasLaterRules, requireLaterRelease, unchecked } from "../complaint.ts";
import {
  asKind,
  checkField,
  checkList,
  checkQuantity,
  checkReferenceFlags,
  checkTag,
  checkTemplateParameters,
  hasField,
  hasFlag,
  isKind,
  SCOPES,
  tagOf,
  TYPES,
} from "./kinds.ts";

const COMPUTED = "constant or DIVariable or DIExpression";

const DERIVED_TAGS =
  /^(typedef|(pointer|ptr_to_member|reference|rvalue_reference|const|immutable|volatile|restrict|atomic|LLVM_ptrauth|set)_type|member|inheritance|friend|template_alias)$/;
const COMPOSITE_TAGS =
  /^((array|structure|union|enumeration|class)_type|variant_part|variant|namelist)$/;

export function checkBasicType(node: DebugNode): void {
  if (node.scalars.has("dataSize")) requireLaterRelease("the debug field dataSize", node.context);
  checkTag(node, /^(|unspecified_type|string_type)$/);
  checkSizeIsConstant(node);
}

function checkSizeIsConstant(node: DebugNode): void {
  const size = node.field("size");
  if (size && hasLaterRules(node.context)) unchecked("a debug type of computed size");
  demandOfDebugInfo(!size || valueIn(size), "SizeInBits must be a constant");
}

export function checkFixedPointType(node: DebugNode): void {
  const { scalars } = node;
  checkTag(node, /^$/);
  checkSizeIsConstant(node);
  demandOfDebugInfo(/signed_fixed$/.test(scalars.get("encoding") ?? ""), "invalid encoding", node);
  if (scalars.get("kind") === "Rational") {
    demandOfDebugInfo(!scalars.has("factor"), "factor should be 0 for rationals", node);
  } else {
    const hasRatio = scalars.has("numerator") || scalars.has("denominator");
    demandOfDebugInfo(!hasRatio, "numerator and denominator should be 0 for non-rationals", node);
  }
}

export function checkStringType(node: DebugNode): void {
  checkTag(node, /^$/);
}

function checkBounds(node: DebugNode, names: readonly string[]): void {
  for (const name of names) {
    if (isKind(node.field(name), "DIDerivedType") && hasLaterRules(node.context)) {
      unchecked("a bound that is a member");
    }
    const constant = valueIn(node.field(name));
    if (constant && constant.type.kind !== "integer") unchecked("a bound that is no integer");
    checkQuantity(
      node,
      name,
      `${name[0].toUpperCase()}${name.slice(1)} must be signed ${COMPUTED}`,
    );
  }
}

export function checkSubrangeType(node: DebugNode): void {
  checkField(node, "baseType", TYPES, "BaseType must be a type");
  checkBounds(node, ["lowerBound", "upperBound", "stride", "bias"]);
  checkSizeIsConstant(node);
}

export function checkSubrange(node: DebugNode): void {
  const name = node.kind.slice("DI".length);
  const isBoundTwice = hasField(node, "count") && hasField(node, "upperBound");
  demandOfDebugInfo(!isBoundTwice, `${name} can have any one of count or upperBound`, node);
  checkBounds(node, ["count", "lowerBound", "upperBound", "stride"]);
  if (name === "Subrange") {
    demandOfDebugInfo(Number(node.scalars.get("count") ?? 0) >= -1, "invalid subrange count", node);
    return;
  }
  for (const field of ["lowerBound", "stride"]) {
    demandOfDebugInfo(hasField(node, field), `${name} must contain ${field}`, node);
  }
}

function checkPlaceAndBase(node: DebugNode): void {
  checkField(node, "file", "DIFile", "invalid file");
  checkField(node, "scope", SCOPES, "invalid scope");
  checkField(node, "baseType", TYPES, "invalid base type");
  checkQuantity(node, "size", `SizeInBits must be a ${COMPUTED}`);
}

export function checkDerivedType(node: DebugNode): void {
  const tag = tagOf(node);
  if (tag !== "variable" || !hasFlag(node, "StaticMember")) checkTag(node, DERIVED_TAGS);
  if (tag === "ptr_to_member_type") {
    checkField(node, "extraData", TYPES, "invalid pointer to member type");
  }
  const base = node.field("baseType");
  if (tag === "set_type" && base) {
    demandOfDebugInfo(isOrdinal(base), "invalid set base type", node, base);
  }
  checkPlaceAndBase(node);
  demandOfDebugInfo(
    !node.scalars.has("dwarfAddressSpace") ||
      /^(pointer|reference|rvalue_reference)_type$/.test(tag),
    "DWARF address space only applies to pointer or reference types",
    node,
  );
}

function isOrdinal(type: Metadata): boolean {
  const encoding = asKind(type, "DIBasicType")?.scalars.get("encoding") ?? "";
  return isEnumeration(type) || /_((un)?signed(_char)?|boolean)$/.test(encoding) ||
    (isKind(type, "DISubrangeType") && hasLaterRules(type.context));
}

export function isEnumeration(type: Metadata | undefined): boolean {
  return isKind(type, "DICompositeType") && tagOf(type as DebugNode) === "enumeration_type";
}

export function checkCompositeType(node: DebugNode): void {
  const tag = tagOf(node);
  checkTag(node, COMPOSITE_TAGS);
  checkPlaceAndBase(node);
  checkField(node, "vtableHolder", TYPES, "invalid vtable holder");
  checkReferenceFlags(node);
  demandOfDebugInfo(
    !hasFlag(node, "ReservedBit4"),
    "DIBlockByRefStruct on DICompositeType is no longer supported",
    node,
  );
  checkList(node, "elements", [
    "invalid composite elements",
    "DISubprogram contains null entry in `elements` field",
  ], Boolean);
  if (hasFlag(node, "Vector")) {
    const elements = node.field("elements");
    const lanes = elements instanceof MetadataNode ? elements.operands : [];
    const isOneRange = lanes.length === 1 && isKind(lanes[0], ["DISubrange", "DISubrangeType"]);
    demandOfDebugInfo(isOneRange, "invalid vector, expected one element of type subrange", node);
  }
  checkTemplateParameters(node);
  checkField(
    node,
    "discriminator",
    tag === "variant_part" ? "DIDerivedType" : [],
    "discriminator can only appear on variant part",
  );
  if (tag === "array_type") {
    demandOfDebugInfo(node.field("baseType"), "array types must have a base type", node);
  } else {
    for (const name of ["dataLocation", "associated", "allocated", "rank"]) {
      demandOfDebugInfo(!hasField(node, name), `${name} can only appear in array type`);
    }
  }
}

export function checkSubroutineType(node: DebugNode): void {
  checkList(
    node,
    "types",
    ["invalid composite elements", "invalid subroutine type ref"],
    (type) => !type || isKind(type, TYPES),
  );
  checkReferenceFlags(node);
}
