// What stands in for the debug nodes that LLVM 3.7, and so DXIL, cannot express. The links also ran
// the other way then: a unit listed its subprograms, and a subprogram or a variable named its global.

import { DebugNode, type Metadata, MetadataNode, uniqued } from "../metadata.ts";
import type { Module } from "../module.ts";
import { debugCodes } from "./codes.ts";
import { schemaOf } from "./schema.ts";

/** The flags of LLVM 3.7 are those below these. */
const FIRST_NEWER_FLAG = { flags: 0x8000, subprogramFlags: 0x20 } as const;

/** For a language with editions, the last version of each and its old name. */
// deno-fmt-ignore
const EDITIONS: Readonly<Record<string, readonly (readonly [number, string])[]>> = {
  Ada: [[1983, "Ada83"], [1995, "Ada95"], [2005, "Ada2005"], [Infinity, "Ada2012"]],
  C: [[0, "C"], [198912, "C89"], [199901, "C99"], [201112, "C11"], [Infinity, "C17"]],
  C_plus_plus: [
    [199711, "C_plus_plus"], [200310, "C_plus_plus_03"], [201103, "C_plus_plus_11"],
    [201402, "C_plus_plus_14"], [201703, "C_plus_plus_17"], [Infinity, "C_plus_plus_20"],
  ],
  Cobol: [[1974, "Cobol74"], [Infinity, "Cobol85"]],
  Fortran: [
    [1977, "Fortran77"], [1990, "Fortran90"], [1995, "Fortran95"], [2003, "Fortran03"],
    [2008, "Fortran08"], [Infinity, "Fortran18"],
  ],
  OpenCL_C: [[Infinity, "OpenCL"]],
  Pascal: [[Infinity, "Pascal83"]],
};

/** The stand-ins of one module's nodes, each made once. */
export class Replacements {
  readonly #made = new Map<Metadata, Metadata | undefined>();

  /** The node itself if DXIL can express it. */
  of(node: Metadata | undefined): Metadata | undefined {
    if (!(node instanceof DebugNode)) return node;
    if (!this.#made.has(node)) {
      // A node that stands in for itself in the end has no stand-in.
      this.#made.set(node, undefined);
      this.#made.set(node, this.#make(node));
    }
    return this.#made.get(node);
  }

  #make(node: DebugNode): Metadata | undefined {
    switch (node.kind) {
      case "DICompileUnit":
        return node.scalars.has("sourceLanguageName") ? withOldLanguage(node) : node;
      case "DISubprogram":
        return withOldFlags(node);
      case "DIGlobalVariableExpression":
        return node.field("var");
      case "DICommonBlock":
        return this.of(node.field("scope"));
      case "DISubrangeType":
        return this.of(node.field("baseType")) ?? unsignedType(node);
      default:
        return node;
    }
  }
}

function withOldLanguage({ context, kind, operandNames, operands, scalars }: DebugNode): DebugNode {
  const name = scalars.get("sourceLanguageName")!.replace("DW_LNAME_", "");
  const version = Number(scalars.get("sourceLanguageVersion") ?? 0);
  const language = `DW_LANG_${EDITIONS[name]?.find(([last]) => version <= last)?.[1] ?? name}`;
  const old = new Map([...scalars].filter(([field]) => !field.startsWith("sourceLanguage")));
  old.set("language", debugCodes("language").codes.has(language) ? language : "0");
  return new DebugNode(context, kind, operandNames, [...operands], old, true);
}

function withOldFlags(node: DebugNode): MetadataNode {
  const { context, kind, operandNames, operands } = node;
  const scalars = new Map(node.scalars);
  const flags = oldFlags(scalars.get("flags"), "flags");
  if (flags === "0") scalars.delete("flags");
  else scalars.set("flags", flags);
  scalars.set("spFlags", oldFlags(scalars.get("spFlags"), "subprogramFlags"));
  const old = new DebugNode(context, kind, operandNames, [...operands], scalars);
  return !node.distinct && old.key === node.key ? node : old;
}

function oldFlags(text: string | undefined, set: keyof typeof FIRST_NEWER_FLAG): string {
  const { codes } = debugCodes(set);
  const isOld = (word: string): boolean => (codes.get(word) ?? Infinity) < FIRST_NEWER_FLAG[set];
  return text?.split(" | ").filter(isOld).join(" | ") || "0";
}

function unsignedType(subrange: DebugNode): MetadataNode {
  const { operandNames } = schemaOf("DIBasicType")!;
  const scalars = new Map(
    [...subrange.scalars].filter(([name]) => name === "size" || name === "align"),
  );
  scalars.set("encoding", "DW_ATE_unsigned");
  const operands = operandNames.map((name) => name === "name" ? subrange.field(name) : undefined);
  return uniqued(new DebugNode(subrange.context, "DIBasicType", operandNames, operands, scalars));
}

/** The subprograms of each unit, those that were inlined everywhere too. */
export function subprogramsByUnit(module: Module): Map<Metadata | undefined, DebugNode[]> {
  const reached = new Set<Metadata | undefined>([...module.namedMetadata.values()].flat());
  for (const fn of module.functions) {
    for (const { node } of fn.attachments) reached.add(node);
    for (const { debugLocation, debugRecords, attachments } of fn.instructions()) {
      reached.add(debugLocation);
      for (const { node } of attachments ?? []) reached.add(node);
      for (const { operands } of debugRecords ?? []) operands.forEach((each) => reached.add(each));
    }
  }
  for (const node of reached) {
    if (node instanceof MetadataNode) node.operands.forEach((operand) => reached.add(operand));
  }
  const subprograms = [...reached].filter((node) => node instanceof DebugNode)
    .filter(({ kind }) => kind === "DISubprogram");
  return Map.groupBy(subprograms, (node) => node.field("unit"));
}
