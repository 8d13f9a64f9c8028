// The `%name` types of a module. A struct may be used before it is defined, so how deep it nests,
// and whether it holds itself, is only known later.

import type { Bytes } from "../../../support/bytes.ts";
import { MAX_NESTING, MAX_TYPE_TEXT } from "../../ir/limits.ts";
import { type StructType, subtypes, type Type } from "../../ir/types.ts";
import { firstByKey, type Key } from "./key.ts";
import type { Reader } from "./reader.ts";
import { typeText } from "../print/type.ts";

interface Shape {
  readonly height: number;
  readonly isSized: boolean;
}

const SIZED_LEAF: Shape = { height: 0, isSized: true };

/** The target types that have a layout. */
const SIZED_TARGETS =
  /^(dx\.|spirv\.|aarch64\.svcount$|riscv\.vector\.tuple$|amdgcn\.named\.barrier$)/;

/** Resolves and defines named and numbered types. */
export class TypeTable {
  /** Bracketed types by their text in the input. */
  readonly spelled: Map<Bytes, Type> = new Map();
  /** The one of those that was last looked up, whose hash the engine knows. */
  lastSpelling: Bytes = "";
  readonly #types = new Map<Key, Type>();
  /** Where each type that is still undefined was first used. */
  readonly #forward = new Map<Key, number>();
  readonly #definitions = new Map<Type, number>();
  /** Undefined while a type is being measured. */
  readonly #shapes = new Map<Type, Shape | undefined>();

  constructor(private readonly parser: Reader) {}

  use(key: Key, offset: number): Type {
    const known = this.#types.get(key);
    if (known) return known;
    const { context } = this.parser;
    const type = context.createStruct(typeof key === "string" ? key : "");
    if (typeof key === "number") context.typeTexts.set(type, `%${key}`);
    this.#types.set(key, type);
    this.#forward.set(key, offset);
    return type;
  }

  /** The struct whose body comes next. */
  beginStruct(key: Key, offset: number): StructType {
    const type = this.use(key, offset) as StructType;
    if (!this.#forward.delete(key)) this.parser.fail("redefinition of type", offset);
    this.#definitions.set(type, this.parser.start);
    if (this.#shapes.has(type)) this.#shapes.clear();
    return type;
  }

  /** Gives a name to a type that is not a struct. */
  alias(key: Key, offset: number, read: () => Type): void {
    const { parser } = this;
    if (this.#forward.has(key)) parser.fail("forward references to non-struct type", offset);
    if (this.#types.has(key)) parser.fail("redefinition of type", offset);
    const type = read();
    if (this.#types.has(key)) parser.fail("non-struct types may not be recursive", offset);
    this.#shape(type, 0, offset);
    if (typeText(type).length > MAX_TYPE_TEXT) {
      parser.exceed(`a type whose text is over ${MAX_TYPE_TEXT} bytes`, offset);
    }
    this.#types.set(key, type);
  }

  /** Whether values of a type take a known amount of memory. */
  isSized(type: Type): boolean {
    return this.#shape(type, 0, this.parser.start).isSized;
  }

  finish(): void {
    for (const [type, offset] of this.#definitions) this.#shape(type, 0, offset);
    const missing = firstByKey(this.#forward);
    if (!missing) return;
    const [key, offset] = missing;
    const what = typeof key === "string" ? `named '${key}'` : `'%${key}'`;
    this.parser.fail(`use of undefined type ${what}`, offset);
  }

  #shape(type: Type, depth: number, offset: number): Shape {
    const { kind } = type;
    if (kind === "integer" || kind === "float" || kind === "pointer" || kind === "vector") {
      return SIZED_LEAF;
    }
    const shape = this.#shapes.get(type) ?? this.#measure(type, depth, offset);
    if (depth + shape.height > MAX_NESTING) this.#tooDeep(offset);
    return shape;
  }

  #measure(type: Type, depth: number, offset: number): Shape {
    if (depth > MAX_NESTING) this.#tooDeep(offset);
    if (type.kind === "struct" && type.name !== undefined && this.#shapes.has(type)) {
      const complaint = `identified structure type '${type.name}' is recursive`;
      this.parser.fail(complaint, this.#definitions.get(type));
    }
    this.#shapes.set(type, undefined);
    let height = 0;
    let isSized = type.kind === "struct" ? !type.opaque : type.kind === "array";
    for (const part of subtypes(type)) {
      const shape = this.#shape(part, depth + 1, offset);
      height = Math.max(height, shape.height + 1);
      isSized &&= shape.isSized;
    }
    isSized ||= type.kind === "target" ? SIZED_TARGETS.test(type.name) : type.kind === "x86_amx";
    const shape = { height, isSized };
    this.#shapes.set(type, shape);
    return shape;
  }

  #tooDeep(offset: number): never {
    return this.parser.exceed(`types nested over ${MAX_NESTING} deep`, offset);
  }
}
