// A member has two layouts. The program's addresses assume that its parts lie side by side, while
// in the cbuffer each array element starts a row and each field lies where `dx.Layout` says. A
// shape holds both, so that an address can be followed down one and back up the other.

import { CBUFFER_ROW_BYTES } from "../../../dxil/ops/op_types.ts";
import { isLayoutType } from "../../../dxil/resources/handle_type.ts";
import type { Offset } from "../../../analysis/address.ts";
import { alignTo, type DataLayout } from "../../../ir/target/data_layout.ts";
import type { Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";

/** A type with both of its layouts. A scalar or a vector has neither element nor fields. */
export interface Shape {
  readonly type: Type;
  /** The bytes that the program takes it to have. */
  readonly size: number;
  /** The bytes that it spans in the cbuffer. */
  readonly extent: number;
  readonly element?: Shape;
  /** The distance between elements in the cbuffer. */
  readonly stride?: number;
  readonly fields?: readonly Field[];
}

/** One field of a struct, or one element. */
export interface Field {
  readonly shape: Shape;
  /** Where the program takes it to be. */
  readonly start: number;
  /** Where it is in the cbuffer. */
  readonly offset: number;
}

/** Makes the shapes of one cbuffer form, each once. */
export class Shapes {
  readonly #known = new Map<Type, Shape>();

  /** @param isPadded Whether types spell out their padding, which makes both layouts the same. */
  constructor(private readonly layout: DataLayout, private readonly isPadded: boolean) {}

  of(type: Type): Shape {
    if (!this.#known.has(type)) this.#known.set(type, this.#make(type));
    return this.#known.get(type)!;
  }

  #make(type: Type): Shape {
    if (type.kind === "array") {
      const element = this.of(type.element);
      const stride = this.isPadded ? element.size : alignTo(element.extent, CBUFFER_ROW_BYTES);
      const extent = (type.length - 1) * stride + element.extent;
      return { type, size: type.length * element.size, extent, element, stride };
    }
    const [wrapped] = isLayoutType(type) ? type.types : [];
    if (isLayoutType(type) && wrapped.kind === "struct") {
      const [extent, ...offsets] = type.integers;
      let size = 0;
      const fields = wrapped.fields.slice(0, offsets.length).map((field, index) => {
        const shape = this.of(field);
        size += shape.size;
        return { shape, start: size - shape.size, offset: offsets[index] };
      });
      return { type, size, extent, fields };
    }
    const fields = type.kind !== "struct" ? undefined : this.layout.structLayout(type).offsets
      .map((start, index) => ({ shape: this.of(type.fields[index]), start, offset: start }));
    return { type, size: this.layout.allocSize(type), extent: this.layout.storeSize(type), fields };
  }
}

/** Where in the cbuffer an address leads. */
export interface Location {
  /** The innermost part that holds it, and how many bytes into that part it is. */
  readonly leaf: Shape;
  readonly within: number;
  /** From the start of the member, with every index at 0. */
  readonly offset: number;
  /** How many rows one step of each index moves it. */
  readonly rows: readonly (readonly [Value, number])[];
  /** How many bytes one step of each other index moves it. They must stay within the leaf. */
  readonly bytes: readonly (readonly [Value, number])[];
}

/** A distance from the start of a member. */
export interface MemberOffset extends Offset {
  /**
   * The constant part as it stood when the last index was added. It tells which field that index
   * is into, where the whole constant may not: that of `list[i - 1]` points before the list.
   */
  readonly anchor: number;
}

/** Follows an address into the cbuffer. */
export function locate(leaf: Shape, address: MemberOffset, isPadded: boolean): Location {
  const rows: [Value, number][] = [];
  let bytes = [...address.strides];
  const moveWholeSteps = (size: number, stride: number): void => {
    for (const [index, step] of bytes) {
      if (step % size === 0) rows.push([index, step / size * stride / CBUFFER_ROW_BYTES]);
    }
    bytes = bytes.filter(([, step]) => step % size !== 0);
  };
  if (isPadded) moveWholeSteps(CBUFFER_ROW_BYTES, CBUFFER_ROW_BYTES);

  let within = address.constant;
  let anchor = address.anchor;
  let offset = 0;
  for (;;) {
    const { element, stride = 0 } = leaf;
    if (element?.size && !isPadded) moveWholeSteps(element.size, stride);
    if (bytes.length === 0) anchor = within;
    const part = element?.size ? elementAt(leaf, anchor, within) : fieldAt(leaf, anchor);
    if (!part) return { leaf, within, offset: offset + within, rows, bytes };
    anchor = element
      ? anchor - Math.floor(anchor / element.size) * element.size
      : anchor - part.start;
    within -= part.start;
    offset += part.offset;
    leaf = part.shape;
  }
}

function elementAt({ element, stride }: Shape, anchor: number, distance: number): Field {
  const { size } = element!;
  const index = Math.floor(anchor / size) + Math.trunc((distance - anchor) / size);
  return { shape: element!, start: index * size, offset: index * stride! };
}

function fieldAt({ fields = [] }: Shape, distance: number): Field | undefined {
  let [low, high] = [0, fields.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fields[middle].start <= distance) low = middle + 1;
    else high = middle;
  }
  return fields[low - 1];
}

/** The scalars and vectors that overlap some bytes of a shape, each with its start. */
export function* leavesIn(
  shape: Shape,
  from: number,
  to: number,
  start = 0,
): Generator<{ readonly type: Type; readonly start: number }> {
  const { type, size, element, fields } = shape;
  if (start >= to || start + size <= from || size === 0) return;
  if (element) {
    const skipped = Math.max(0, Math.floor((from - start) / element.size));
    const end = Math.min(to, start + size);
    for (let at = start + skipped * element.size; at < end; at += element.size) {
      yield* leavesIn(element, from, to, at);
    }
  } else if (fields) {
    for (const field of fields) yield* leavesIn(field.shape, from, to, start + field.start);
  } else yield { type, start };
}
