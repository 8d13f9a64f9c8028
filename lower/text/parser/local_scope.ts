// The names and numbers of one function's body. A value that is used early gets a placeholder, and
// replacing that reverses its uses, as in LLVM. A block needs none.

import { BasicBlock } from "../../ir/block.ts";
import type { IrFunction } from "../../ir/globals.ts";
import type { Instruction } from "../../ir/instructions.ts";
import type { Type } from "../../ir/types.ts";
import { Value } from "../../ir/value.ts";
import { firstByKey, type Key } from "./key.ts";
import type { Reader } from "./reader.ts";
import { describeType } from "../print/type.ts";

/** A value that is used but not yet defined, and where it was first used. */
export interface Forward<Kind extends Value = Value> {
  readonly value: Kind;
  readonly offset: number;
}

class Placeholder extends Value {}

/** Resolves and defines `%` names. */
export class LocalScope {
  readonly #numbered: (Value | undefined)[] = [];
  #nextNumber = 0;

  /** @param forward The blocks that a `blockaddress` has already named. */
  constructor(
    private readonly parser: Reader,
    readonly owner: IrFunction,
    private readonly forward: Map<Key, Forward>,
  ) {}

  use(key: Key, type: Type, offset: number): Value {
    const value = (typeof key === "string" ? this.owner.names.get(key) : this.#numbered[key]) ??
      this.forward.get(key)?.value ?? this.#promise(key, type, offset);
    if (value.type === type) return value;
    if (type.kind === "label") this.parser.fail(`'%${key}' is not a basic block`, offset);
    return this.parser.fail(typeClash(`%${key}`, value.type, type), offset);
  }

  #promise(key: Key, type: Type, offset: number): Value {
    if (type.kind === "function" || type.kind === "void") {
      this.parser.fail("invalid use of a non-first-class type", offset);
    }
    const value = type.kind === "label" ? new BasicBlock(type.context) : new Placeholder(type);
    this.forward.set(key, { value, offset });
    return value;
  }

  /** Numbers an argument. */
  number(value: Value, number: number): void {
    this.#numbered[number] = value;
    this.#nextNumber = number + 1;
  }

  /** Starts a block. Its key is empty when it has no label. */
  defineBlock(key: Key, offset: number): BasicBlock {
    const { parser, owner } = this;
    if (key === "") key = this.#nextNumber;
    if (typeof key === "number" && key < this.#nextNumber) {
      parser.fail(`label expected to be numbered '${this.#nextNumber}' or greater`, offset);
    }
    const block = this.forward.get(key)?.value ?? new BasicBlock(parser.context);
    if (!(block instanceof BasicBlock) || (typeof key === "string" && owner.names.get(key))) {
      const which = typeof key === "string" ? "named" : "numbered";
      return parser.fail(`unable to create block ${which} '${key}'`, offset);
    }
    this.forward.delete(key);
    if (typeof key === "string") block.name = key;
    else this.number(block, key);
    return owner.insertBlock(block);
  }

  /** Appends an instruction to a block. Its key is empty when it has no `%name =`. */
  define(instruction: Instruction, block: BasicBlock, key: Key, offset: number): void {
    const { parser } = this;
    if (instruction.type === parser.context.void) {
      if (key !== "") parser.fail("instructions returning void cannot have a name", offset);
      block.insert(instruction);
      return;
    }
    if (key === "") key = this.#nextNumber;
    if (typeof key === "string") instruction.name = key;
    else if (key >= this.#nextNumber) this.number(instruction, key);
    else {
      const least = this.#nextNumber;
      parser.fail(`instruction expected to be numbered '%${least}' or greater`, offset);
    }
    if (this.forward.size > 0) this.#keepPromise(key, instruction, offset);
    block.insert(instruction);
    if (typeof key === "string" && instruction.name !== key) {
      parser.fail(`multiple definition of local value named '${key}'`, offset);
    }
  }

  #keepPromise(key: Key, instruction: Instruction, offset: number): void {
    const placeholder = this.forward.get(key)?.value;
    if (!placeholder) return;
    if (placeholder.type !== instruction.type) {
      const complaint = `instruction forward referenced with type '` +
        `${describeType(placeholder.type)}'`;
      this.parser.fail(complaint, offset);
    }
    placeholder.replaceAllUsesWith(instruction);
    this.forward.delete(key);
  }

  finish(): void {
    const missing = firstByKey(this.forward);
    if (missing) this.parser.fail(`use of undefined value '%${missing[0]}'`, missing[1].offset);
  }
}

/** The complaint about a name that is used with another type than its own. */
export function typeClash(name: string, actual: Type, wanted: Type): string {
  return `'${name}' defined with type '${describeType(actual)}' but expected '` +
    `${describeType(wanted)}'`;
}
