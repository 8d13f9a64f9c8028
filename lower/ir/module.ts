import type { Bytes } from "../../support/bytes.ts";
import type { Source } from "../../support/source.ts";
import { Context } from "./context.ts";
import { type DataLayout, dataLayoutOf } from "./target/data_layout.ts";
import {
  type Comdat,
  GlobalAlias,
  type GlobalValue,
  GlobalVariable,
  IrFunction,
} from "./globals.ts";
import { List } from "./list.ts";
import { type Metadata, type MetadataNode, stringIn } from "./metadata.ts";
import { NameTable } from "./names.ts";
import type { FunctionType } from "./types.ts";

/** One IR file. */
export class Module {
  readonly context: Context = new Context();
  sourceFileName: Bytes;
  /** As written. Empty when there is none. */
  triple: Bytes = "";
  layout: DataLayout = dataLayoutOf("");
  /** The `module asm` lines, each ending in a newline. */
  inlineAsm: Bytes = "";
  readonly names: NameTable = new NameTable(".");
  readonly variables: List<GlobalVariable> = new List();
  /** Aliases and ifuncs. */
  readonly aliases: List<GlobalAlias> = new List();
  readonly functions: List<IrFunction> = new List();
  readonly comdats: Map<Bytes, Comdat> = new Map();
  /** What `declareIntrinsic` has given out, so that it need not spell a name for each call. */
  readonly intrinsics: Map<string, IrFunction> = new Map();
  /** In printing order. */
  readonly namedMetadata: Map<Bytes, MetadataNode[]> = new Map();

  /** @param source The text that it was parsed from, to locate errors in. */
  constructor(readonly id: Bytes, readonly source?: Source) {
    this.sourceFileName = id;
  }

  global(name: Bytes): GlobalValue | undefined {
    return this.names.get(name) as GlobalValue | undefined;
  }

  /** Adds a global before another of its kind, or at the end. A taken name gains a number. */
  add<Kind extends GlobalValue>(global: Kind, before?: Kind): Kind {
    this.#listOf(global).link(global, before);
    global.parent = this;
    global.name = this.names.claim(global.name, global);
    return global;
  }

  /** Takes a global out, keeping its contents. */
  remove(global: GlobalValue): void {
    this.#listOf(global).unlink(global);
    this.names.release(global.name);
    global.parent = undefined;
  }

  /** The function with this name and type, declared at the end of the module if there is none. */
  declareFunction(name: Bytes, type: FunctionType): IrFunction {
    const known = this.global(name);
    if (known instanceof IrFunction && known.valueType === type) return known;
    return this.add(new IrFunction(name, type));
  }

  /** The functions that have a body. */
  definitions(): IrFunction[] {
    return [...this.functions].filter((candidate) => !candidate.isDeclaration);
  }

  /** The operands of named metadata, which is added at the end if it is missing. */
  ensureNamedMetadata(name: Bytes): MetadataNode[] {
    if (!this.namedMetadata.has(name)) this.namedMetadata.set(name, []);
    return this.namedMetadata.get(name)!;
  }

  /** The value of an entry of `!llvm.module.flags`. */
  flag(key: Bytes): Metadata | undefined {
    const flags = this.namedMetadata.get("llvm.module.flags");
    return flags?.find(({ operands }) => stringIn(operands[1]) === key)?.operands[2];
  }

  #listOf(global: GlobalValue): List<GlobalValue> {
    if (global instanceof GlobalVariable) return this.variables;
    return global instanceof GlobalAlias ? this.aliases : this.functions;
  }
}
