// The types of the bitcode, known only by their numbers, since the IR has no typed pointers to
// stand for them. A type is numbered when it is first asked for, after its parts.

import type { Bytes } from "../../../support/bytes.ts";
import type { Context } from "../../ir/context.ts";
import { typeText } from "../../text/print/type.ts";
import { type StructType, subtypes, type TargetType, type Type } from "../../ir/types.ts";
import type { Bitstream } from "./bitstream.ts";
import { BLOCKS, TypeCode } from "../codes.ts";
import { Inexpressible } from "./inexpressible.ts";

/** A type's place in the table. */
export type TypeId = number;

interface Entry {
  readonly code: number;
  readonly fields: readonly number[];
  readonly name?: Bytes;
}

const HANDLE = "dx.types.Handle";

export class TypeTable {
  readonly #entries: Entry[] = [];
  readonly #byType = new Map<Type, TypeId>();
  readonly #byRecord = new Map<string, TypeId>();
  /** By address space, then by pointee. */
  readonly #pointers: TypeId[][] = [];

  constructor(private readonly context: Context) {
    // LLVM starts every table with these, and tests that dump one count on the numbers.
    this.plain(context.ptr);
    this.#add({ code: TypeCode.opaque, fields: [0], name: "dxilOpaquePtrReservedName" });
  }

  /** An IR type, with every pointer in it taken to point to `i8`. */
  plain(type: Type): TypeId {
    const known = this.#byType.get(type);
    if (known !== undefined) return known;
    // Named structs can nest deeper than the call stack goes.
    const path = [{ type, parts: this.#partsOf(type), next: 0 }];
    const entered = new Set([type]);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const part = step.parts[step.next++];
      if (!part) this.#byType.set(step.type, this.#number(path.pop()!.type));
      else if (!this.#byType.has(part)) {
        if (entered.has(part)) throw new Inexpressible("a type that contains itself");
        entered.add(part);
        path.push({ type: part, parts: this.#partsOf(part), next: 0 });
      }
    }
    return this.#byType.get(type)!;
  }

  /** A pointer, or a vector of pointers, with another pointee. */
  pointing(shape: Type, pointee: TypeId): TypeId {
    if (shape.kind === "pointer") return this.#pointer(pointee, shape.addressSpace);
    const { length, element } = shape as Extract<Type, { kind: "vector" }>;
    return this.#intern(TypeCode.vector, [length, this.pointing(element, pointee)]);
  }

  function(result: TypeId, params: readonly TypeId[], variadic: boolean): TypeId {
    return this.#intern(TypeCode.function, [Number(variadic), result, ...params]);
  }

  array(element: TypeId, length: number): TypeId {
    return this.#intern(TypeCode.array, [length, element]);
  }

  struct(fields: readonly TypeId[], packed = false): TypeId {
    return this.#intern(TypeCode.literalStruct, [Number(packed), ...fields]);
  }

  /** An element or a field. For a function, 0 is the result and the parameters follow. */
  member(type: TypeId, index: number): TypeId {
    const { code, fields } = this.#entries[type];
    return fields[code === TypeCode.array || code === TypeCode.vector ? 1 : 1 + index];
  }

  write(stream: Bitstream): void {
    stream.block(BLOCKS.types, () => {
      stream.record(TypeCode.count, [this.#entries.length]);
      for (const { code, fields, name } of this.#entries) {
        if (name) stream.record(TypeCode.structName, [], name);
        stream.record(code, fields);
      }
    });
  }

  #partsOf(type: Type): readonly Type[] {
    if (type.kind === "pointer") return [this.context.i8];
    return type.kind === "target" ? [this.#standIn(type)] : subtypes(type);
  }

  /** Resources' own types are left only in what describes them, where the shape is enough. */
  #standIn(type: TargetType): Type {
    const { context } = this;
    if (type.name === "dx.Layout" && type.types.length > 0) return type.types[0];
    if (type.name === "dx.Padding") return context.array(context.i8, type.integers[0] ?? 0);
    if (!type.name.startsWith("dx.")) throw new Inexpressible(`the type ${typeText(type)}`);
    return context.namedStruct(HANDLE) ?? context.createStruct(HANDLE, [context.ptr]);
  }

  #number(type: Type): TypeId {
    const parts = this.#partsOf(type).map((part) => this.#byType.get(part)!);
    switch (type.kind) {
      case "void":
      case "label":
      case "metadata":
        return this.#intern(TypeCode[type.kind], []);
      case "integer":
        return this.#add({ code: TypeCode.integer, fields: [type.bits] });
      case "float":
        if (type.format === "bfloat") break;
        return this.#intern(TypeCode[type.format], []);
      case "pointer":
        return this.#pointer(parts[0], type.addressSpace);
      case "vector":
        if (type.scalable) break;
        return this.#intern(TypeCode.vector, [type.length, parts[0]]);
      case "array":
        return this.array(parts[0], type.length);
      case "struct":
        return this.#struct(type, parts);
      case "function":
        return this.function(parts[0], parts.slice(1), type.variadic);
      case "target":
        return parts[0];
    }
    throw new Inexpressible(`the type ${typeText(type)}`);
  }

  #struct({ name, packed, opaque }: StructType, fields: readonly TypeId[]): TypeId {
    if (name === undefined) return this.struct(fields, packed);
    const code = opaque ? TypeCode.opaque : TypeCode.namedStruct;
    return this.#add({ code, fields: [Number(packed), ...fields], name });
  }

  #pointer(pointee: TypeId, addressSpace: number): TypeId {
    const known = this.#pointers[addressSpace] ??= [];
    return known[pointee] ??= this.#add({
      code: TypeCode.pointer,
      fields: [pointee, addressSpace],
    });
  }

  #intern(code: number, fields: readonly number[]): TypeId {
    const key = `${code} ${fields}`;
    if (!this.#byRecord.has(key)) this.#byRecord.set(key, this.#add({ code, fields }));
    return this.#byRecord.get(key)!;
  }

  #add(entry: Entry): TypeId {
    return this.#entries.push(entry) - 1;
  }
}
