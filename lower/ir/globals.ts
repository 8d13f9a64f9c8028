// What a module holds. A global's own type is a pointer; `valueType` is what it points to.

import type { Bytes } from "../../support/bytes.ts";
import { type AttributeList, AttributeSet, NO_ATTRIBUTES } from "./attributes.ts";
import type { BasicBlock } from "./block.ts";
import { Constant, removeDeadConstantUsers } from "./constants.ts";
import type { Instruction } from "./instructions.ts";
import { List } from "./list.ts";
import { type Attachment, forgetInMetadata } from "./metadata.ts";
import type { Module } from "./module.ts";
import { NameTable } from "./names.ts";
import type { FunctionType, PointerType, Type } from "./types.ts";
import { Use, Value } from "./value.ts";

export type Linkage =
  | "external"
  | "private"
  | "internal"
  | "available_externally"
  | "linkonce"
  | "linkonce_odr"
  | "weak"
  | "weak_odr"
  | "common"
  | "appending"
  | "extern_weak";

/** `$name = comdat selection`. */
export interface Comdat {
  readonly name: Bytes;
  selection: string;
}

/** A variable, function, alias or ifunc. Keywords are held as LLVM prints them, or empty. */
export abstract class GlobalValue extends Constant {
  declare type: PointerType;
  parent: Module | undefined = undefined;
  previous: GlobalValue | undefined = undefined;
  next: GlobalValue | undefined = undefined;
  linkage: Linkage = "external";
  visibility: "" | "hidden" | "protected" = "";
  /** Whether `dso_local` was written, or is implied by the linkage or visibility given. */
  dsoLocal = false;
  dllStorage: "" | "dllimport" | "dllexport" = "";
  /** Such as "thread_local(initialexec)". */
  threadLocal = "";
  unnamedAddress: "" | "unnamed_addr" | "local_unnamed_addr" = "";
  section: Bytes = "";
  partition: Bytes = "";
  comdat: Comdat | undefined = undefined;
  align: number | undefined = undefined;
  /** A kind may repeat, and `dbg` is among them. */
  attachments: Attachment[] = [];
  /** Where in the module's source it stands. -1 when unknown. */
  sourceOffset = -1;

  constructor(name: Bytes, public valueType: Type, addressSpace: number) {
    super(valueType.context.pointer(addressSpace));
    this.name = name;
  }

  abstract get isDeclaration(): boolean;

  override get nameTable(): NameTable | undefined {
    return this.parent?.names;
  }

  get hasLocalLinkage(): boolean {
    return this.linkage === "private" || this.linkage === "internal";
  }

  /** Whether its linkage lets it be dropped when the module itself does not use it. */
  get isDiscardable(): boolean {
    return this.hasLocalLinkage || /^(linkonce|available)/.test(this.linkage);
  }

  /** Changes the linkage. A local one takes default visibility and `dso_local` with it. */
  setLinkage(linkage: Linkage): void {
    this.linkage = linkage;
    if (!this.hasLocalLinkage) return;
    this.visibility = this.dllStorage = "";
    this.dsoLocal = true;
  }

  /** Deletes it from its module. Whatever still uses it must be deleted too. */
  erase(): void {
    this.dropOperands();
    removeDeadConstantUsers(this);
    forgetInMetadata(this);
    this.parent?.remove(this);
  }

  /** Operands that may be absent are kept by position, in a sparse form of the slots. */
  protected optionalOperand(position: number): Constant | undefined {
    return this.slots.find((slot) => slot.index === position)?.value as Constant | undefined;
  }

  protected setOptionalOperand(position: number, value: Constant | undefined): void {
    const at = this.slots.findIndex((slot) => slot.index === position);
    if (at >= 0) this.slots.splice(at, 1)[0].unlink();
    if (value) this.slots.push(new Use(this, position, value));
  }
}

export class GlobalVariable extends GlobalValue {
  declare previous: GlobalVariable | undefined;
  declare next: GlobalVariable | undefined;
  isConstant = false;
  externallyInitialized = false;
  codeModel: Bytes = "";
  /** Such as `no_sanitize_address`. */
  sanitizerKeywords: string[] = [];
  attributes: AttributeSet = AttributeSet.EMPTY;

  constructor(name: Bytes, valueType: Type, addressSpace = 0) {
    super(name, valueType, addressSpace);
  }

  get isDeclaration(): boolean {
    return this.operandCount === 0;
  }

  get initializer(): Constant | undefined {
    return this.optionalOperand(0);
  }

  set initializer(value: Constant | undefined) {
    this.setOptionalOperand(0, value);
  }
}

/** An alias or an ifunc. The one operand is the aliasee or the resolver. */
export class GlobalAlias extends GlobalValue {
  declare previous: GlobalAlias | undefined;
  declare next: GlobalAlias | undefined;

  constructor(
    readonly keyword: "alias" | "ifunc",
    name: Bytes,
    valueType: Type,
    target: Constant,
    addressSpace = 0,
  ) {
    super(name, valueType, addressSpace);
    this.appendOperand(target);
  }

  get isDeclaration(): boolean {
    return false;
  }
}

export class Argument extends Value {
  constructor(type: Type, readonly parent: IrFunction, readonly index: number) {
    super(type);
  }

  override get nameTable(): NameTable {
    return this.parent.names;
  }
}

/** The constants that a function's header may name. */
export const HEADER_CONSTANTS = ["prefix", "prologue", "personality"] as const;

/** A function, declared or defined. */
export class IrFunction extends GlobalValue {
  declare valueType: FunctionType;
  declare previous: IrFunction | undefined;
  declare next: IrFunction | undefined;
  readonly names: NameTable = new NameTable("", this.type.context.discardsLocalNames);
  readonly args: readonly Argument[];
  readonly blocks: List<BasicBlock> = new List();
  attributes: AttributeList = NO_ATTRIBUTES;
  /** As LLVM prints it. Empty for the C convention. */
  callingConvention = "";
  garbageCollector: Bytes = "";
  /** For a known intrinsic, its name without the overload suffix, such as "llvm.sin". */
  intrinsic: string | undefined = undefined;

  constructor(name: Bytes, type: FunctionType, addressSpace = 0) {
    super(name, type, addressSpace);
    this.args = type.params.map((param, index) => new Argument(param, this, index));
  }

  get isDeclaration(): boolean {
    return this.blocks.first === undefined;
  }

  /** Whether the front end marked it as a shader's entry point. */
  get isEntryPoint(): boolean {
    return this.attributes.function.strings.has("hlsl.shader");
  }

  /** Whether the front end marked it as one that a library exports. */
  get isExported(): boolean {
    return this.attributes.function.strings.has("hlsl.export");
  }

  headerConstant(keyword: typeof HEADER_CONSTANTS[number]): Constant | undefined {
    return this.optionalOperand(HEADER_CONSTANTS.indexOf(keyword));
  }

  setHeaderConstant(keyword: typeof HEADER_CONSTANTS[number], value: Constant | undefined): void {
    this.setOptionalOperand(HEADER_CONSTANTS.indexOf(keyword), value);
  }

  /** Inserts an empty block before another, or at the end. */
  insertBlock(block: BasicBlock, before?: BasicBlock): BasicBlock {
    this.blocks.link(block, before);
    block.parent = this;
    block.name = this.names.claim(block.name, block);
    return block;
  }

  /** A copy of the instructions, in the order of the text. One erased since has no `parent`. */
  instructions(): Instruction[] {
    const all: Instruction[] = [];
    for (let block = this.blocks.first; block; block = block.next) {
      for (let at = block.instructions.first; at; at = at.next) all.push(at);
    }
    return all;
  }

  override erase(): void {
    for (const block of this.blocks) block.erase();
    super.erase();
  }
}
