// What all of a module's functions share. Globals, their initializers and metadata are numbered
// here, before any function; types and attributes are added to for as long as writing goes on.

import type { Bytes } from "../../../support/bytes.ts";
import type { GlobalValue } from "../../ir/globals.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { type Attachment, DebugNode, type MetadataNode, MetadataValue } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { AttributeTable } from "./attribute_table.ts";
import { ConstantPool } from "./constant_pool.ts";
import { OldDebugInfo } from "./debug_info.ts";
import { isLocalMention, MetadataTable } from "./metadata_table.ts";
import { OldFunctions } from "./old_calls.ts";
import { TypeTable } from "./type_table.ts";
import { Typing } from "./typing.ts";

const NONE: readonly Attachment[] = [];

/** The attachments that are written as such. Debug info had other ways to be found. */
export function writtenAttachments(holder: Instruction | GlobalValue): readonly Attachment[] {
  return holder.attachments?.filter(({ node }) => !(node instanceof DebugNode)) ?? NONE;
}

/** What of a module is written. By default, all of it. */
export interface Selection {
  /** Stands in for the module's. */
  readonly namedMetadata?: ReadonlyMap<Bytes, readonly MetadataNode[]>;
  readonly omitsDebugInfo?: boolean;
}

export class ModuleTables {
  readonly types: TypeTable;
  readonly typing: Typing;
  readonly attributes: AttributeTable = new AttributeTable();
  readonly constants: ConstantPool;
  readonly metadata: MetadataTable;
  readonly functions: OldFunctions;
  /** In the order of their numbers. */
  readonly globals: readonly GlobalValue[];
  readonly namedMetadata: ReadonlyMap<Bytes, readonly MetadataNode[]>;
  readonly omitsDebugInfo: boolean;
  /** What is being written, to locate an error. */
  place: Instruction | GlobalValue | undefined;

  constructor(readonly module: Module, { namedMetadata, omitsDebugInfo = false }: Selection) {
    this.namedMetadata = namedMetadata ?? module.namedMetadata;
    this.omitsDebugInfo = omitsDebugInfo;
    this.types = new TypeTable(module.context);
    this.typing = new Typing(this.types);
    this.constants = new ConstantPool(this.typing, 0);
    this.functions = new OldFunctions(module, omitsDebugInfo);
    this.globals = [...module.variables, ...this.functions.all, ...module.aliases];
    const debugInfo = omitsDebugInfo ? undefined : new OldDebugInfo(module);
    this.metadata = new MetadataTable(module, this.typing, this.constants, debugInfo);
  }

  numberGlobals(): void {
    for (const global of this.globals) this.constants.declare(global);
    // The order of types means nothing, but tests that dump the table count on LLVM's.
    for (const variable of this.module.variables) this.typing.contentsOf(this.place = variable);
    for (const fn of this.functions.all) this.typing.of(this.place = fn);
    for (const variable of this.module.variables) this.typing.of(this.place = variable);
    this.types.plain(this.module.context.simple("metadata"));
  }

  numberMetadata(): void {
    this.place = undefined;
    for (const nodes of this.namedMetadata.values()) {
      for (const node of nodes) this.metadata.add(node);
    }
    for (const fn of this.functions.bodies.keys()) {
      this.metadata.addAttachments(writtenAttachments(this.place = fn));
      for (const instruction of this.functions.bodies.get(fn)!) this.#addMetadataOf(instruction);
    }
  }

  #addMetadataOf(instruction: Instruction): void {
    const { metadata } = this;
    const { debugLocation, opcode, slots } = this.place = instruction;
    if (instruction.attachments) metadata.addAttachments(writtenAttachments(instruction));
    if (debugLocation instanceof DebugNode && !this.omitsDebugInfo) {
      metadata.add(debugLocation.field("scope"));
      metadata.add(debugLocation.field("inlinedAt"));
    }
    if (opcode !== "call") return;
    for (const { value } of slots) {
      if (value instanceof MetadataValue && !isLocalMention(value.metadata)) {
        metadata.add(value.metadata);
      }
    }
  }
}
