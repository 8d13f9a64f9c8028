// DXIL cannot read a variable as raw bytes, so a copy or a fill goes element by element. This finds
// the elements from the type of what a pointer leads into.

import { LimitExceeded } from "../../../../support/errors.ts";
import {
  addressedType,
  addressOf,
  type Place,
  placeOf,
  variableType,
} from "../../../analysis/address.ts";
import { isPointerSource } from "../../../analysis/handles.ts";
import { isPaddingType } from "../../../dxil/resources/handle_type.ts";
import type { Call } from "../../../ir/instructions.ts";
import { MAX_UNROLLED_ELEMENTS } from "../../../ir/limits.ts";
import { alignmentAt, type DataLayout } from "../../../ir/target/data_layout.ts";
import { innermost, isScalable, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";

/** One scalar or vector, so many bytes into a range. */
export interface Cell {
  readonly type: Type;
  readonly offset: number;
}

/** Divides ranges of memory into cells. */
export class CellFinder {
  readonly #places = new Map<Value, Place>();

  /** @param keepsVectors Whether a vector is one cell, or one for each lane. */
  constructor(private readonly layout: DataLayout, private readonly keepsVectors: boolean) {}

  /** The elements in a range, less any padding. Undefined when the types there are unknown. */
  elements(pointer: Value, length: number): Cell[] | undefined {
    const held = this.heldElements(pointer, length);
    if (held) return held;
    // An address's own type is no more than a hint, so no byte is passed over on its word.
    const address = addressOf(pointer);
    const hint = address && addressedType(address);
    if (!hint || innermost(hint) === hint.context.i8) return undefined;
    const cells = this.#repeated(innermost(hint), 0, length);
    return cells && this.bitsIn(cells) === length * 8 ? cells : undefined;
  }

  /** The same, where the variable's own type shows them. */
  heldElements(pointer: Value, length: number): Cell[] | undefined {
    const { base, offset } = placeOf(pointer, this.layout, this.#places);
    const held = heldType(base);
    const isKnown = held &&
      [...offset.strides.values()].every((by) => by % this.#period(held) === 0);
    return isKnown ? this.#repeated(innermost(held), offset.constant, length) : undefined;
  }

  bitsIn(cells: readonly Cell[]): number {
    return cells.reduce((sum, { type }) => sum + this.layout.sizeInBits(type), 0);
  }

  /** The cells, and integers for every bit of the range that they leave out. */
  withPadding(cells: readonly Cell[], anyType: Type, length: number): Cell[] {
    const all: Cell[] = [];
    let end = 0;
    for (const { type, offset } of cells) {
      const bits = this.layout.sizeInBits(type);
      if (bits % 8 !== 0) continue;
      add(this.words(type, end, offset, all), type, offset);
      end = offset + bits / 8;
    }
    return this.words(anyType, end, length, all);
  }

  /** Integers of up to 32 bits that cover a range. */
  words({ context }: Type, start: number, end: number, cells: Cell[] = []): Cell[] {
    for (let offset = start, size; offset < end; offset += size) {
      size = Math.min(alignmentAt(4, offset), 2 ** Math.floor(Math.log2(end - offset)));
      add(cells, context.integer(size * 8), offset);
    }
    return cells;
  }

  #period(type: Type): number {
    return this.layout.allocSize(innermost(type));
  }

  /** The range may run on into the neighbours of the element where it starts. */
  #repeated(element: Type, start: number, length: number): Cell[] | undefined {
    if (this.layout.allocSize(element) === 0 || isScalable(element)) return undefined;
    const cells: Cell[] = [];
    this.#collectRun(element, Infinity, -start, length, cells);
    return cells;
  }

  #collectRun(element: Type, count: number, origin: number, length: number, cells: Cell[]): void {
    const size = this.layout.allocSize(element);
    if (size === 0 || isPaddingType(element)) return;
    const first = Math.floor(-origin / size);
    let at = count === Infinity ? first : Math.max(first, 0);
    if ((Math.min(length, origin + count * size) - origin) / size - at > MAX_UNROLLED_ELEMENTS) {
      throw tooMany();
    }
    for (; at < count && origin + at * size < length; at++) {
      this.#collect(element, origin + at * size, length, cells);
    }
  }

  /** Adds what a value that starts at `origin` has between 0 and `length`. */
  #collect(type: Type, origin: number, length: number, cells: Cell[]): void {
    const end = origin + this.layout.storeSize(type);
    if (end <= Math.max(origin, 0) || origin >= length || isPaddingType(type)) return;
    const isInside = origin >= 0 && end <= length;
    if (type.kind === "struct") {
      const { offsets } = this.layout.structLayout(type);
      type.fields.forEach((field, at) => this.#collect(field, origin + offsets[at], length, cells));
    } else if (type.kind === "array") {
      this.#collectRun(type.element, type.length, origin, length, cells);
    } else if (
      type.kind === "vector" && !(isInside && this.keepsVectors) &&
      this.layout.sizeInBits(type.element) === this.layout.allocSize(type.element) * 8
    ) this.#collectRun(type.element, type.length, origin, length, cells);
    else if (isInside) add(cells, type, origin);
    else this.words(type, Math.max(origin, 0), Math.min(end, length), cells);
  }
}

function add(cells: Cell[], type: Type, offset: number): void {
  if (cells.push({ type, offset }) > MAX_UNROLLED_ELEMENTS) throw tooMany();
}

function tooMany(): LimitExceeded {
  return new LimitExceeded(`copying or filling over ${MAX_UNROLLED_ELEMENTS} elements`);
}

/** What a variable holds, or a resource other than a byte-address buffer. */
export function heldType(base: Value): Type | undefined {
  if (!isPointerSource(base)) return variableType(base);
  const handle = (base as Call).operand(0).type;
  // The index into a constant buffer is a byte count, and not that of a whole element.
  if (handle.kind !== "target" || handle.name === "dx.CBuffer") return undefined;
  return handle.types[0] === handle.context.i8 ? undefined : handle.types[0];
}
