// DXIL has no arithmetic on addresses, only indices into a variable's own type. This turns a number
// of bytes back into such indices, exactly or not at all.

import type { Offset } from "../../../analysis/address.ts";
import type { Builder } from "../../../edit/builder.ts";
import type { DataLayout } from "../../../ir/target/data_layout.ts";
import type { ArrayType, Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";

/** One index: a constant, plus each value times its factor. */
export interface Step {
  readonly constant: number;
  readonly factors: readonly (readonly [index: Value, factor: number])[];
}

/**
 * The indices that lead `offset` bytes into an array.
 * @param wanted The type to end at, where several begin at that byte. By default the outermost.
 */
export function pathTo(
  array: ArrayType,
  offset: Offset,
  layout: DataLayout,
  wanted?: Type,
): Step[] | undefined {
  const path: Step[] = [];
  let type: Type = array;
  let bytes = offset.constant;
  let strides = [...offset.strides];
  do {
    if (type.kind === "struct") {
      const { offsets } = layout.structLayout(type);
      const field: number = offsets.findLastIndex((start) => start <= bytes);
      if (field < 0) break;
      path.push({ constant: field, factors: [] });
      bytes -= offsets[field];
      type = type.fields[field];
    } else if (type.kind === "array" || type.kind === "vector") {
      const size = layout.allocSize(type.element);
      if (size === 0) return undefined;
      const constant = Math.floor(bytes / size);
      const whole = strides.filter(([, stride]) => stride % size === 0);
      path.push({ constant, factors: whole.map(([index, stride]) => [index, stride / size]) });
      strides = strides.filter(([, stride]) => stride % size !== 0);
      bytes -= constant * size;
      type = type.element;
    } else break;
  } while (bytes !== 0 || strides.length > 0 || (wanted && type !== wanted));
  return bytes === 0 && strides.length === 0 ? path : undefined;
}

/** Computes the sum as LLVM does, even where a factor is 1 or the constant 0. */
export function buildIndex(builder: Builder, { constant, factors }: Step): Value {
  return factors.reduce<Value>(
    (sum, [index, factor]) => builder.binary("add", sum, scaled(builder, index, factor)),
    builder.i32(constant),
  );
}

/** An index of any width times a factor, as an `i32`. */
export function scaled(builder: Builder, index: Value, factor: number): Value {
  const narrow = builder.resize(index, builder.context.i32, "sext");
  return builder.binary("mul", narrow, builder.i32(factor));
}
