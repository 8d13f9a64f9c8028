// The table of types. A record may name only earlier types, or an identified struct further on.

import type { Bytes } from "../../../support/bytes.ts";
import { LimitExceeded, NotImplemented } from "../../../support/errors.ts";
import type { Context } from "../../ir/context.ts";
import { checkNesting, MAX_NESTING, MAX_TYPE_TEXT } from "../../ir/limits.ts";
import { type PointerType, type StructType, subtypes, type Type } from "../../ir/types.ts";
import { TypeCode } from "../codes.ts";
import { type TypedPointer, writtenPointee } from "../typed_pointers.ts";
import type { BitstreamReader } from "./bitstream.ts";
import type { BitcodeRecord } from "./record.ts";

const FLOATS = ["half", "float", "double", "x86_fp80", "fp128", "ppc_fp128"] as const;
const SIMPLE = ["void", "label", "metadata"] as const;
const MAX_INTEGER_BITS = 2 ** 23 - 1;
const MAX_ADDRESS_SPACE = 2 ** 24 - 1;

export class TypeList {
  readonly #types: Type[] = [];
  /** The numbers of each type's parts, which keep what an opaque pointer forgets. */
  readonly #parts: number[][] = [];
  /** How many types the text of each spells out. */
  readonly #weights: number[] = [];
  /** How deep the text of each nests. */
  readonly #heights: number[] = [];
  readonly #pointers = new Map<string, TypedPointer>();
  readonly #depths = new Map<Type, number>();

  constructor(private readonly context: Context, private readonly keepsPointees: boolean) {}

  take(record: BitcodeRecord): Type {
    return record.takeFrom(this.#types, "type");
  }

  at(number: number, record: BitcodeRecord): Type {
    return record.pick(this.#types, number, "type");
  }

  /** The number of a type's pointee or member. For a function, the result and then parameters. */
  partOf(number: number, index: number): number {
    return this.#parts[number]?.[index] ?? -1;
  }

  pointerTo(pointee: Type, addressSpace = 0): PointerType {
    const { context } = this;
    if (!this.keepsPointees) return context.pointer(addressSpace);
    const key = `${pointee.id} ${addressSpace}`;
    let pointer = this.#pointers.get(key);
    if (!pointer) {
      pointer = { context, id: context.nextId(), kind: "pointer", addressSpace, pointee };
      this.#pointers.set(key, pointer);
    }
    return pointer;
  }

  /** Whether a type is a pointer through which a value of another may be read or written. */
  pointsTo(pointer: Type, pointee: Type): boolean {
    return pointer.kind === "pointer" && (writtenPointee(pointer) ?? pointee) === pointee;
  }

  read(stream: BitstreamReader): void {
    if (this.#types.length > 0) stream.record.fail("the module has two tables of types");
    const records: BitcodeRecord[] = [];
    let name: Bytes = "";
    stream.readBlock((record) => {
      const { code } = record;
      if (code === TypeCode.structName) name = record.takeText();
      else if (code !== TypeCode.count) {
        if (code === TypeCode.namedStruct || code === TypeCode.opaque) {
          this.#types[records.length] = this.context.createStruct(name);
          name = "";
        }
        records.push(record.copy());
      }
    });
    records.forEach((record, number) => this.#define(record, number));
    records.forEach((record, number) => this.#depth(this.#types[number], 0, record));
  }

  #define(record: BitcodeRecord, number: number): void {
    const parts: number[] = this.#parts[number] = [];
    const struct = this.#types[number] as StructType | undefined;
    const part = (accepts: (type: Type) => boolean): Type => {
      const type = this.at(parts[parts.push(record.take()) - 1], record);
      return accepts(type) ? type : record.fail(`a type cannot have a part of ${type.kind} type`);
    };
    if (struct) {
      if (record.code === TypeCode.opaque) return;
      struct.packed = record.take() !== 0;
      struct.fields = record.takeAll(() => part(isMember));
      struct.opaque = false;
      return;
    }
    this.#types[number] = this.#literal(record, part);
    const height = parts.reduce((most, each) => Math.max(most, this.#heights[each] ?? 0), 0);
    checkNesting("types", this.#heights[number] = height + 1);
    const weight = parts.reduce((sum, each) => sum + (this.#weights[each] ?? 1), 1);
    if ((this.#weights[number] = weight) > MAX_TYPE_TEXT + MAX_NESTING * parts.length) {
      throw new LimitExceeded(`a type made of over ${MAX_TYPE_TEXT} others`);
    }
  }

  #literal(record: BitcodeRecord, part: (accepts: (type: Type) => boolean) => Type): Type {
    const { context } = this;
    const within = (least: number, most: number, what: string): number => {
      const value = record.take();
      return value >= least && value <= most ? value : record.fail(`${value} is no ${what}`);
    };
    switch (record.code) {
      case TypeCode.integer:
        return context.integer(within(1, MAX_INTEGER_BITS, "width of an integer"));
      case TypeCode.pointer: {
        const pointee = part((type) => isMember(type) || type.kind === "function");
        return this.pointerTo(
          pointee,
          record.left && within(0, MAX_ADDRESS_SPACE, "address space"),
        );
      }
      case TypeCode.array: {
        const length = record.take();
        if (!Number.isSafeInteger(length)) throw new LimitExceeded("an array over 2^53 long");
        return context.array(part(isMember), length);
      }
      case TypeCode.vector: {
        const length = within(1, 2 ** 32 - 1, "length of a vector");
        return context.vector(part(isLane), length);
      }
      case TypeCode.literalStruct: {
        const isPacked = record.take() !== 0;
        return context.struct(record.takeAll(() => part(isMember)), isPacked);
      }
      case TypeCode.function: {
        const isVariadic = record.take() !== 0;
        const result = part((type) => isMember(type) || type.kind === "void");
        const isParameter = ({ kind }: Type): boolean => kind !== "void" && kind !== "function";
        return context.function(result, record.takeAll(() => part(isParameter)), isVariadic);
      }
      case TypeCode.x86_mmx:
        throw new NotImplemented("the type x86_mmx");
    }
    const format = FLOATS.find((name) => TypeCode[name] === record.code);
    if (format) return context.floatingPoint(format);
    const kind = SIMPLE.find((name) => TypeCode[name] === record.code);
    return kind ? context.simple(kind) : record.fail(`${record.code} is no kind of type`);
  }

  /** How deep values of a type nest. Refuses a type that holds itself. */
  #depth(type: Type, above: number, record: BitcodeRecord): number {
    let depth = this.#depths.get(type);
    if (depth === 0) record.fail("a struct contains itself");
    checkNesting("types", above + (depth ?? 0));
    if (depth !== undefined) return depth;
    this.#depths.set(type, 0);
    depth = 1;
    for (const part of subtypes(type)) {
      depth = Math.max(depth, 1 + this.#depth(part, above + 1, record));
    }
    this.#depths.set(type, depth);
    return depth;
  }
}

/** Whether an array or a struct may hold the type. */
export function isMember({ kind }: Type): boolean {
  return kind !== "void" && kind !== "label" && kind !== "metadata" && kind !== "function";
}

function isLane({ kind }: Type): boolean {
  return kind === "integer" || kind === "float" || kind === "pointer";
}
