// The rules that variables, functions and aliases share.

import { ConstantExpression, isZero } from "../../ir/constants.ts";
import { type GlobalValue, GlobalVariable } from "../../ir/globals.ts";
import { type MetadataNode, valueIn } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import type { Value } from "../../ir/value.ts";
import { demand, hasLaterRules, unchecked } from "../complaint.ts";
import type { Findings } from "../findings.ts";
import { checkRanges } from "../metadata/ranges.ts";

/** Whether the linker must find it elsewhere. */
export function isDefinedElsewhere({ isDeclaration, linkage }: GlobalValue): boolean {
  return isDeclaration || linkage === "available_externally";
}

/** A pointer without the casts and zero offsets that leave it where it is. */
export function withoutCasts(pointer: Value): Value {
  while (
    pointer instanceof ConstantExpression &&
    (/cast$/.test(pointer.opcode) ||
      (pointer.opcode === "getelementptr" && pointer.operands.slice(1).every(isZero)))
  ) pointer = pointer.operand(0);
  return pointer;
}

export function checkGlobalValue(global: GlobalValue, { module }: Findings): void {
  const { isDeclaration, linkage, valueType } = global;
  const isExternal = linkage === "external" || linkage === "extern_weak";
  demand(
    !isDeclaration || isExternal,
    "Global is external, but doesn't have external or weak linkage!",
    global,
  );
  for (const { kind, node } of global.attachments) checkAttachment(kind, node, global, module);
  if (linkage === "appending") {
    demand(
      global instanceof GlobalVariable,
      "Only global variables can have appending linkage!",
      global,
    );
    demand(valueType.kind === "array", "Only global arrays can have appending linkage!", global);
  }
  demand(
    !global.comdat || !isDefinedElsewhere(global),
    "Declaration may not be in a Comdat!",
    global,
  );
  if (global.dllStorage) checkDllStorage(global);
}

function checkDllStorage(global: GlobalValue): void {
  const { dllStorage, visibility } = global;
  if (dllStorage === "dllexport") {
    demand(
      visibility !== "hidden",
      "dllexport GlobalValue must have default or protected visibility",
      global,
    );
    return;
  }
  demand(visibility === "", "dllimport GlobalValue must have default visibility", global);
  demand(isDefinedElsewhere(global), "Global is marked as dllimport, but not external", global);
}

function checkAttachment(
  kind: string,
  node: MetadataNode,
  global: GlobalValue,
  module: Module,
): void {
  if (kind === "associated") checkAssociated(node, global);
  else if (kind === "absolute_symbol") {
    checkRanges(node, module.context.integer(module.layout.sizeInBits(global.type)), global, true);
  } else if (
    /^(implicit\.ref|elf_section_properties|unique_id|guid)$/.test(kind) &&
    hasLaterRules(module.context)
  ) {
    unchecked(`!${kind} metadata`);
  }
}

function checkAssociated(node: MetadataNode, global: GlobalValue): void {
  demand(node.operands.length === 1, "associated metadata must have one operand", global, node);
  demand(node.operands[0], "associated metadata must have a global value", global, node);
  const value = valueIn(node.operands[0]);
  demand(value, "associated metadata must be ValueAsMetadata", global, node);
  demand(value.type.kind === "pointer", "associated value must be pointer typed", global, node);
  demand(
    withoutCasts(value) !== global,
    "global values should not associate to themselves",
    global,
    node,
  );
}

/** COFF has no symbol for a private global, so none can name a comdat. */
export function checkComdats(module: Module): void {
  if (module.comdats.size === 0 || !/-(windows|win32|mingw|cygwin|uefi|coff)/.test(module.triple)) {
    return;
  }
  if (/-(elf|macho)$/.test(module.triple)) return;
  for (const name of module.comdats.keys()) {
    const global = module.global(name);
    demand(global?.linkage !== "private", "comdat global value has private linkage", global);
  }
}
