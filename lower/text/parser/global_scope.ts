// The `@` and `$` names of a module. Instructions stop using a placeholder as soon as its global is
// defined. Constants wait until the end, since a table of N functions would otherwise be rebuilt N
// times.

import type { Bytes } from "../../../support/bytes.ts";
import { BasicBlock } from "../../ir/block.ts";
import { CompositeConstant, type Constant, constantExpression } from "../../ir/constants.ts";
import { type Comdat, type GlobalValue, GlobalVariable, IrFunction } from "../../ir/globals.ts";
import type { Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { firstByKey, type Key } from "./key.ts";
import { type Forward, type LocalScope, typeClash } from "./local_scope.ts";
import type { Reader } from "./reader.ts";

/** Resolves and defines globals and comdats. */
export class GlobalScope {
  /** The globals that are used but not yet defined. */
  readonly forward: Map<Key, Forward<GlobalValue>> = new Map();
  readonly #numbered = new Map<number, GlobalValue>();
  #nextNumber = 0;
  /** What each placeholder that constants still use stands for. */
  readonly #replacements = new Map<Value, Value>();
  readonly #forwardComdats = new Map<Key, number>();
  /** By function, the blocks whose address was taken before its body. */
  readonly #forwardBlocks = new Map<Key, Map<Key, Forward>>();
  readonly #blockAddresses = new Map<Value, Constant>();

  constructor(private readonly parser: Reader & { readonly locals: LocalScope | undefined }) {}

  find(key: Key): GlobalValue | undefined {
    return typeof key === "string" ? this.parser.module.global(key) : this.#numbered.get(key);
  }

  use(key: Key, type: Type, offset: number): GlobalValue {
    if (type.kind !== "pointer") {
      return this.parser.fail("global variable reference must have pointer type", offset);
    }
    let value = this.find(key) ?? this.forward.get(key)?.value;
    if (!value) {
      value = new GlobalVariable("", type.context.i8, type.addressSpace);
      this.forward.set(key, { value, offset });
    }
    if (value.type !== type) this.parser.fail(typeClash(`@${key}`, value.type, type), offset);
    return value;
  }

  /** Adds a global to the module, and returns its key. That is empty when it had no name. */
  define(key: Key, global: GlobalValue, offset: number): Key {
    const { parser } = this;
    const isFunction = global instanceof IrFunction;
    const noun = isFunction ? "function" : "global";
    if (key === "") key = this.#nextNumber;
    if (typeof key === "string") {
      const known = this.find(key);
      if (isFunction && known instanceof IrFunction) {
        parser.fail(`invalid redefinition of function '${key}'`, offset);
      }
      if (known) parser.fail(`redefinition of ${noun} '@${key}'`, offset);
      global.name = key;
    } else {
      const what = `${noun} expected to be numbered`;
      if (key < this.#nextNumber) parser.fail(`${what} '@${this.#nextNumber}' or greater`, offset);
      this.#numbered.set(key, global);
      this.#nextNumber = key + 1;
    }
    parser.module.add(global);
    const placeholder = this.forward.get(key)?.value;
    if (placeholder) this.#keepPromise(placeholder, global, offset);
    this.forward.delete(key);
    return key;
  }

  #keepPromise(placeholder: GlobalValue, global: GlobalValue, offset: number): void {
    if (placeholder.type !== global.type) {
      this.parser.fail("forward reference and definition of global have different types", offset);
    }
    placeholder.moveMetadataTo(global);
    for (const use of placeholder.uses()) {
      if (!(use.user instanceof CompositeConstant)) use.set(global);
    }
    if (placeholder.isUsed) this.#replacements.set(placeholder, global);
  }

  useComdat(name: Bytes, offset: number): Comdat {
    const { comdats } = this.parser.module;
    if (!comdats.has(name)) {
      comdats.set(name, { name, selection: "any" });
      this.#forwardComdats.set(name, offset);
    }
    return comdats.get(name)!;
  }

  defineComdat(name: Bytes, selection: string, offset: number): void {
    this.useComdat(name, offset).selection = selection;
    if (!this.#forwardComdats.delete(name)) {
      this.parser.fail(`redefinition of comdat '$${name}'`, offset);
    }
  }

  /** `blockaddress(@owner, %label)`. */
  blockAddress(owner: Key, label: Key, type: Type, offsets: readonly [number, number]): Constant {
    const global = this.find(owner) ?? this.use(owner, type, offsets[0]);
    const block = global.parent
      ? this.#blockOf(global, label, offsets)
      : this.#promiseBlock(owner, label, offsets[1]);
    const address = this.#blockAddresses.get(block) ??
      constantExpression(global.type, { opcode: "blockaddress" }, [global, block]);
    this.#blockAddresses.set(block, address);
    return address;
  }

  #blockOf(owner: GlobalValue, label: Key, offsets: readonly [number, number]): Value {
    const { parser } = this;
    if (!(owner instanceof IrFunction)) {
      return parser.fail("expected function name in blockaddress", offsets[0]);
    }
    if (owner === parser.locals?.owner) {
      return parser.locals.use(label, parser.context.label, offsets[1]);
    }
    if (owner.isDeclaration) {
      parser.fail("cannot take blockaddress inside a declaration", offsets[0]);
    }
    if (typeof label === "number") {
      const complaint = "cannot take address of numeric label after the function is defined";
      return parser.fail(complaint, offsets[1]);
    }
    const block = owner.names.get(label);
    if (block instanceof BasicBlock) return block;
    return parser.fail("referenced value is not a basic block", offsets[1]);
  }

  #promiseBlock(owner: Key, label: Key, offset: number): Value {
    const blocks = this.#forwardBlocks.get(owner) ?? new Map<Key, Forward>();
    this.#forwardBlocks.set(owner, blocks);
    if (!blocks.has(label)) {
      blocks.set(label, { value: new BasicBlock(this.parser.context), offset });
    }
    return blocks.get(label)!.value;
  }

  /** Hands a function's body the blocks that it must define. */
  takeForwardBlocks(owner: Key): Map<Key, Forward> {
    const blocks = this.#forwardBlocks.get(owner) ?? new Map();
    this.#forwardBlocks.delete(owner);
    return blocks;
  }

  finish(): void {
    const { parser } = this;
    for (const blocks of this.#forwardBlocks.values()) {
      parser.fail("expected function name in blockaddress", firstByKey(blocks)![1].offset);
    }
    const comdat = firstByKey(this.#forwardComdats);
    if (comdat) parser.fail(`use of undefined comdat '$${comdat[0]}'`, comdat[1]);
    const missing = firstByKey(this.forward);
    if (missing) parser.fail(`use of undefined value '@${missing[0]}'`, missing[1].offset);
    this.settleConstants();
  }

  /** Rebuilds the constants that mention a global by its placeholder. */
  settleConstants(): void {
    const replacements = this.#replacements;
    if (replacements.size === 0) return;
    const stale = new Set<CompositeConstant>();
    const noteUsers = (value: Value): void => {
      for (const user of value.users()) if (user instanceof CompositeConstant) stale.add(user);
    };
    for (const placeholder of replacements.keys()) noteUsers(placeholder);
    for (const constant of stale) noteUsers(constant);
    // A constant is made after its operands, so it has the higher id.
    for (const constant of [...stale].sort((a, b) => a.id - b.id)) {
      const operands = constant.operands.map((operand) => replacements.get(operand) ?? operand);
      const rebuilt = constant.withOperands(operands);
      replacements.set(constant, rebuilt);
      constant.moveMetadataTo(rebuilt);
      for (const use of constant.uses()) {
        if (!(use.user instanceof CompositeConstant)) use.set(rebuilt);
      }
      constant.destroy();
    }
    replacements.clear();
  }
}
