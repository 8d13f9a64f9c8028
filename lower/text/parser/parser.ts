// The state that the rules in grammar/ share, and the smallest pieces of the grammar.

import type { Bytes } from "../../../support/bytes.ts";
import { LimitExceeded, NotImplemented } from "../../../support/errors.ts";
import type { Source } from "../../../support/source.ts";
import type { AttributeSet } from "../../ir/attributes.ts";
import type { Constant, ConstantFloat } from "../../ir/constants.ts";
import type { Context } from "../../ir/context.ts";
import { expansionLimit, MAX_NESTING } from "../../ir/limits.ts";
import type { Metadata } from "../../ir/metadata.ts";
import { Module } from "../../ir/module.ts";
import type { Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { AttributeTable } from "./attribute_table.ts";
import { GlobalScope } from "./global_scope.ts";
import type { Key } from "./key.ts";
import { Lexer } from "./lexer.ts";
import type { LocalScope } from "./local_scope.ts";
import { MetadataTable } from "./metadata_table.ts";
import { TypeTable } from "./type_table.ts";

/** Where tools and releases read the same text differently. */
export interface Dialect {
  /** Rejects the newer spellings of floats, and a decimal that its type cannot hold exactly. */
  readonly exactDecimals?: boolean;
  readonly requiresSubprogramType?: boolean;
  /** Makes one distinct node of the debug types that share an `identifier`, as `opt` does. */
  readonly mergesDebugTypes?: boolean;
  /** Fills `context.writtenPointees`, for the validator. */
  readonly keepsPointees?: boolean;
}

/** The rules that lead back to their callers. They are reached through here, not imported. */
export interface Grammar {
  parameterAttributes(parser: Parser): AttributeSet;
  constant(parser: Parser, type: Type): Constant;
  metadata(parser: Parser): Metadata;
}

/** Constants up to this size cost no more than their text, near enough. */
const FREE_ELEMENTS = 16;

/** A lexer, and all that has been read so far. */
export class Parser extends Lexer {
  readonly module: Module;
  readonly context: Context;
  readonly types: TypeTable = new TypeTable(this);
  readonly globals: GlobalScope = new GlobalScope(this);
  readonly metadata: MetadataTable = new MetadataTable(this);
  readonly attributes: AttributeTable = new AttributeTable();
  /** The constant that each spelling of a float last stood for. */
  readonly floats: Map<Bytes, ConstantFloat> = new Map();
  /** The size of each composite constant when it is written out. */
  readonly sizes: Map<Value, number> = new Map();
  /** Set while a function's body is read. */
  locals: LocalScope | undefined = undefined;
  /** Set when the comma before an instruction's attachments has been read with its operands. */
  attachmentsFollow = false;
  /** The `T` of the last `T*` that was read. */
  pointee: Type | undefined = undefined;
  #depth = 0;
  #expanded = 0;

  constructor(source: Source, readonly dialect: Dialect, readonly grammar: Grammar) {
    super(source);
    this.module = new Module(source.name, source);
    this.context = this.module.context;
  }

  notImplemented(what: Bytes, offset: number = this.start): never {
    throw new NotImplemented(what, this.source.place(offset));
  }

  exceed(what: Bytes, offset: number = this.start): never {
    throw new LimitExceeded(what, this.source.place(offset));
  }

  /** Goes one level into something that nests. {@link leave} comes back out. */
  enter(): void {
    if (++this.#depth > MAX_NESTING) {
      this.exceed(`types, constants or metadata nested over ${MAX_NESTING} deep`);
    }
  }

  leave(): void {
    this.#depth--;
  }

  /** Counts elements that are about to be built from a short text. */
  expand(count: number, offset: number): void {
    const limit = expansionLimit(this.source.text.length);
    if (count > FREE_ELEMENTS && (this.#expanded += count) > limit) {
      this.exceed(`constants that expand to over ${limit} elements`, offset);
    }
  }

  /** Steps over a name or a number that has a sigil, and returns it. */
  takeKey(): Key {
    const { token } = this;
    const numbered = token === "<local#>" || token === "<global#>" || token === "<label#>";
    const key = numbered ? this.number : this.text;
    this.next();
    return key;
  }

  /** Steps over a token, and returns its content. */
  takeText(): Bytes {
    const { text } = this;
    this.next();
    return text;
  }

  string(): Bytes {
    if (this.token !== "<string>") this.fail("expected string constant");
    return this.takeText();
  }

  unsigned32(): number {
    const { number } = this;
    if (this.token !== "<integer>" || number < 0) this.fail("expected integer");
    if (number > 0xFFFFFFFF) this.fail("expected 32-bit integer (too large)");
    this.next();
    return number;
  }

  unsigned64(): bigint {
    if (this.token !== "<integer>" || this.number < 0) this.fail("expected integer");
    const value = this.bigInteger;
    this.next();
    return value >> 64n ? BigInt.asUintN(64, -1n) : value;
  }

  /** Items between commas, then the closing mark. The opening one has been read. */
  list<Item>(close: string, complaint: Bytes, item: () => Item): Item[] {
    const items: Item[] = [];
    if (this.token !== close) {
      do items.push(item()); while (this.accept(","));
    }
    this.expect(close, complaint);
    return items;
  }

  /** Steps over a comma, and says whether more operands follow it, and not attachments. */
  acceptOperandComma(): boolean {
    if (!this.accept(",")) return false;
    this.attachmentsFollow = this.at("<metadata>");
    return !this.attachmentsFollow;
  }

  /** The number after `align`. */
  alignment(): number {
    const { number, start } = this;
    if (this.token !== "<integer>" || number < 0) this.fail("expected integer");
    this.next();
    const isPower = number > 2 ** 30 ? Math.log2(number) % 1 === 0 : (number & number - 1) === 0;
    if (!isPower || number === 0) this.fail("alignment is not a power of two", start);
    if (number > 2 ** 32) this.fail("huge alignments are not supported yet", start);
    return number;
  }

  /** An optional `addrspace(N)`. */
  addressSpace(otherwise = 0): number {
    if (!this.accept("addrspace")) return otherwise;
    this.expect("(", "expected '(' in address space");
    const space = this.token === "<string>" ? this.#symbolicSpace() : this.#numericSpace();
    this.expect(")", "expected ')' in address space");
    return space;
  }

  #symbolicSpace(): number {
    const { layout } = this.module;
    const spaces = [layout.allocaAddressSpace, layout.globalsAddressSpace];
    const space = [...spaces, layout.programAddressSpace][["A", "G", "P"].indexOf(this.text)];
    if (space === undefined) this.fail(`invalid symbolic addrspace '${this.text}'`);
    this.next();
    return space;
  }

  #numericSpace(): number {
    if (this.token !== "<integer>") this.fail("expected integer or string constant");
    const { start } = this;
    const space = this.unsigned32();
    if (space >= 2 ** 24) this.fail("invalid address space, must be a 24-bit integer", start);
    return space;
  }
}
