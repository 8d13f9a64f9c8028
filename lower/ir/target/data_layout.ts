// Sizes and alignments, in bytes unless a name says bits.

import type { Bytes } from "../../../support/bytes.ts";
import { memoized } from "../../../support/memo.ts";
import type { StructType, TargetType, Type } from "../types.ts";
import {
  type Alignment,
  checkSpecification,
  DataLayoutError,
  readAddressSpace,
  readAlignment,
  readSize,
} from "./layout_syntax.ts";

interface PointerLayout extends Alignment {
  readonly bits: number;
  readonly indexBits: number;
}

/** Where a struct's fields lie. */
export interface StructLayout {
  readonly offsets: readonly number[];
  readonly size: number;
  readonly align: number;
}

/** The alignments that hold unless a layout says otherwise. Floats and vectors align naturally. */
const DEFAULT_INTEGERS: ReadonlyMap<number, Alignment> = new Map([
  [1, { abi: 1, preferred: 1 }],
  [8, { abi: 1, preferred: 1 }],
  [16, { abi: 2, preferred: 2 }],
  [32, { abi: 4, preferred: 4 }],
  [64, { abi: 4, preferred: 8 }],
]);
const DEFAULT_POINTER: PointerLayout = { abi: 8, preferred: 8, bits: 64, indexBits: 64 };

/** The next multiple of `alignment`. */
export function alignTo(size: number, alignment: number): number {
  return Math.ceil(size / alignment) * alignment;
}

/** The alignment that is left at `offset` bytes from an aligned address. */
export function alignmentAt(alignment: number, offset: number): number {
  while (offset % alignment !== 0) alignment /= 2;
  return alignment;
}

function naturalAlignment(size: number): Alignment {
  const bytes = 2 ** Math.ceil(Math.log2(Math.max(size, 1)));
  return { abi: bytes, preferred: bytes };
}

/** A parsed `target datalayout`. Modules share it, so it never changes. */
export class DataLayout {
  bigEndian = false;
  allocaAddressSpace = 0;
  programAddressSpace = 0;
  globalsAddressSpace = 0;
  #vectorsAlignAsElements = false;
  #aggregate: Alignment = { abi: 1, preferred: 8 };
  readonly #scalars = {
    i: new Map(DEFAULT_INTEGERS),
    f: new Map<number, Alignment>(),
    v: new Map<number, Alignment>(),
  };
  readonly #pointers = new Map<number, PointerLayout>();
  readonly #structs = new WeakMap<StructType, StructLayout>();

  /** Throws {@link DataLayoutError}. */
  constructor(readonly text: Bytes) {
    for (const specification of text ? text.split("-") : []) this.#read(specification);
  }

  /** The bits that a value has, without padding. A scalable vector counts at its least. */
  sizeInBits(type: Type): number {
    switch (type.kind) {
      case "integer":
      case "float":
        return type.bits;
      case "pointer":
        return this.#pointer(type.addressSpace).bits;
      case "vector":
        return type.length * this.sizeInBits(type.element);
      case "array":
        return type.length * this.allocSize(type.element) * 8;
      case "struct":
        return this.structLayout(type).size * 8;
      case "target":
        return this.sizeInBits(storageOf(type));
      default:
        return type.kind === "x86_amx" ? 8192 : 0;
    }
  }

  /** The bytes that a store may write. */
  storeSize(type: Type): number {
    return Math.ceil(this.sizeInBits(type) / 8);
  }

  /** The distance between neighbours in an array. */
  allocSize(type: Type): number {
    return alignTo(this.storeSize(type), this.abiAlign(type));
  }

  abiAlign(type: Type): number {
    return this.#alignment(type).abi;
  }

  preferredAlign(type: Type): number {
    return this.#alignment(type).preferred;
  }

  /** The width in which addresses in this space are computed. */
  indexBits(addressSpace: number): number {
    return this.#pointer(addressSpace).indexBits;
  }

  structLayout(type: StructType): StructLayout {
    let layout = this.#structs.get(type);
    if (layout) return layout;
    let size = 0;
    let align = 1;
    const offsets = type.fields.map((field) => {
      const fieldAlign = type.packed ? 1 : this.abiAlign(field);
      const offset = alignTo(size, fieldAlign);
      align = Math.max(align, fieldAlign);
      size = offset + this.allocSize(field);
      return offset;
    });
    layout = { offsets, size: alignTo(size, align), align };
    this.#structs.set(type, layout);
    return layout;
  }

  #pointer(addressSpace: number): PointerLayout {
    return this.#pointers.get(addressSpace) ?? this.#pointers.get(0) ?? DEFAULT_POINTER;
  }

  #alignment(type: Type): Alignment {
    switch (type.kind) {
      case "integer":
        return this.#scalars.i.get(type.bits) ?? this.#nearestInteger(type.bits);
      case "float":
        return this.#scalars.f.get(type.bits) ?? naturalAlignment(type.bits / 8);
      case "pointer":
        return this.#pointer(type.addressSpace);
      case "vector":
        if (this.#vectorsAlignAsElements) return this.#alignment(type.element);
        return this.#scalars.v.get(this.sizeInBits(type)) ?? naturalAlignment(this.storeSize(type));
      case "array":
        return this.#alignment(type.element);
      case "struct": {
        const { align } = this.structLayout(type);
        const abi = type.packed ? 1 : Math.max(align, this.#aggregate.abi);
        return { abi, preferred: Math.max(align, this.#aggregate.preferred) };
      }
      case "target":
        return this.#alignment(storageOf(type));
      default:
        return naturalAlignment(type.kind === "x86_amx" ? 64 : 1);
    }
  }

  /** The next wider listed integer decides, or else the widest. */
  #nearestInteger(bits: number): Alignment {
    const widths = [...this.#scalars.i.keys()].sort((a, b) => a - b);
    return this.#scalars.i.get(widths.find((width) => width > bits) ?? widths.at(-1)!)!;
  }

  #read(specification: Bytes): void {
    if (specification === "") throw new DataLayoutError("empty specification is not allowed");
    if (specification === "ve") {
      this.#vectorsAlignAsElements = true;
      return;
    }
    checkSpecification(specification);
    const letter = specification[0];
    const [head, ...rest] = specification.slice(1).split(":");
    switch (letter) {
      case "e":
      case "E":
        this.bigEndian = letter === "E";
        return;
      case "i":
      case "f":
      case "v":
        this.#scalars[letter].set(readSize(head), readAlignment(rest, `${letter}<size>`));
        return;
      case "a":
        this.#aggregate = readAlignment(rest, "a", true);
        return;
      case "p": {
        const bits = readSize(rest[0] ?? "");
        this.#pointers.set(readAddressSpace(head || "0"), {
          ...readAlignment(rest.slice(1, 3), "p[<n>]:<size>"),
          bits,
          indexBits: rest[3] === undefined ? bits : readSize(rest[3]),
        });
        return;
      }
      case "A":
        this.allocaAddressSpace = readAddressSpace(head);
        return;
      case "P":
        this.programAddressSpace = readAddressSpace(head);
        return;
      case "G":
        this.globalsAddressSpace = readAddressSpace(head);
        return;
    }
    // Mangling, native widths and stack and function alignment change no size.
    if (!"mnSFs".includes(letter)) throw new DataLayoutError(`unknown specifier '${letter}'`);
  }
}

/** The layout that a text describes. Throws {@link DataLayoutError}. */
export const dataLayoutOf: (text: Bytes) => DataLayout = memoized((text) => new DataLayout(text));

/** What a target type is stored as. */
function storageOf({ name, integers, context }: TargetType): Type {
  return name === "dx.Padding" ? context.array(context.i8, integers[0] ?? 0) : context.ptr;
}
