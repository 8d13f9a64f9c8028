// A `getelementptr` is an instruction or a constant expression, and may index any type. Passes that
// move memory about want neither distinction, only a base and a number of bytes.

import { ConstantExpression, ConstantInt } from "./constants.ts";
import type { DataLayout } from "./data_layout.ts";
import { GetElementPtr } from "./instructions.ts";
import { memberType, type Type } from "./types.ts";
import type { Value } from "./value.ts";

/** The parts of a `getelementptr` of either kind. */
export interface Address {
  readonly sourceType: Type;
  readonly pointer: Value;
  readonly indices: readonly Value[];
  readonly flags: number;
}

/** A distance in bytes: `constant` plus each signed index times its stride. */
export interface Offset {
  readonly constant: number;
  /** Strides by index, in the order in which the indices were met. */
  readonly strides: ReadonlyMap<Value, number>;
}

export const NO_OFFSET: Offset = { constant: 0, strides: new Map() };

/** Undefined for anything but a `getelementptr` that yields one pointer. */
export function addressOf(value: Value): Address | undefined {
  if (value.type.kind !== "pointer") return undefined;
  if (value instanceof GetElementPtr) return value;
  if (!(value instanceof ConstantExpression) || value.opcode !== "getelementptr") return undefined;
  const [pointer, ...indices] = value.operands;
  return { sourceType: value.form.sourceType!, pointer, indices, flags: value.form.flags ?? 0 };
}

/** How far one `getelementptr` moves its pointer. */
export function offsetOf({ sourceType, indices }: Address, layout: DataLayout): Offset {
  let constant = 0;
  const strides = new Map<Value, number>();
  let type = sourceType;
  indices.forEach((index, position) => {
    const known = index instanceof ConstantInt ? Number(index.signed) : undefined;
    if (position > 0 && type.kind === "struct") {
      constant += layout.structLayout(type).offsets[known!];
      type = type.fields[known!];
      return;
    }
    if (position > 0) type = memberType(type, 0)!;
    const stride = layout.allocSize(type);
    if (known !== undefined) constant += known * stride;
    else if (stride !== 0) strides.set(index, (strides.get(index) ?? 0) + stride);
  });
  return { constant, strides };
}

export function addOffsets(first: Offset, second: Offset): Offset {
  const constant = first.constant + second.constant;
  if (second.strides.size === 0) return { constant, strides: first.strides };
  const strides = new Map(first.strides);
  for (const [index, stride] of second.strides) {
    strides.set(index, (strides.get(index) ?? 0) + stride);
  }
  return { constant, strides };
}

/** A pointer as a distance from something that is no `getelementptr`. */
export interface Place {
  readonly base: Value;
  /** The indices of later steps come first. */
  readonly offset: Offset;
}

/** Follows a chain of `getelementptr` to its start. */
export function placeOf(pointer: Value, layout: DataLayout): Place {
  let offset = NO_OFFSET;
  let base = pointer;
  // Unreachable code may define an address by itself.
  const seen = new Set<Value>();
  for (let step = addressOf(base); step && !seen.has(base); step = addressOf(base)) {
    seen.add(base);
    offset = addOffsets(offset, offsetOf(step, layout));
    base = step.pointer;
  }
  return { base, offset };
}
