// Copying out of a constant buffer, whose padding the copy lacks.

import { IN_BOUNDS } from "../../../ir/flags.ts";
import type { Type as IrType } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { takesConstantSpace } from "../../typed/layout.ts";
import { holdsResources } from "../../typed/shapes.ts";
import type { RecordType, Type } from "../../typed/types.ts";
import { type Emitter, type Memory, memoryAt } from "../emitter.ts";
import { asVectors } from "../ir_types.ts";
import { holdsBitFields } from "../struct_layouts.ts";

/** Whether {@link copyConstants} can copy it. */
export function isPlainData(type: Type): boolean {
  return !holdsResources(type) && !holdsBitFields(type);
}

/** Loads and stores each scalar and vector. */
export function copyConstants(emitter: Emitter, target: Memory, source: Value): void {
  const { build, types } = emitter;
  const { pointer } = target;
  const type = target.type.kind === "matrix" ? asVectors(target.type) : target.type;
  if (type.kind === "record") {
    return copyFields(emitter, type, pointer, source, types.constant(type));
  }
  if (type.kind !== "array") {
    const { align } = memoryAt(pointer, type);
    return void build.store(
      build.load(types.lanes(type), source, "cbuf.load", align),
      pointer,
      align,
    );
  }
  const padded = types.constant(type);
  for (let at = 0; at < type.length; at++) {
    // Where elements are padded, the last stands by itself after the array of the others.
    const path = padded.kind === "array" ? [at] : at < type.length - 1 ? [0, at, 0] : [1];
    const from = address(emitter, padded, source, path);
    const to = address(emitter, types.memory(type), pointer, [at]);
    copyConstants(emitter, memoryAt(to, type.element), from);
  }
}

/** @param padded The source's struct. It starts with the members of its bases, at the same indices. */
function copyFields(
  emitter: Emitter,
  type: RecordType,
  target: Value | (() => Value),
  source: Value,
  padded: IrType,
): void {
  const { types } = emitter;
  const { indices } = types.paddedRecord(type);
  const { fields, units } = types.layoutOf(type);
  const isBase = typeof target === "function";
  for (const [field, { unit }] of fields) {
    if (!takesConstantSpace(field.type)) continue;
    const to = (): Value =>
      isBase && units.length === 1
        ? target()
        : address(emitter, types.memory(type), isBase ? target() : target, [unit]);
    if (field.isBase && unit === 0) {
      copyFields(emitter, field.type as RecordType, to, source, padded);
    } else {
      const from = address(emitter, padded, source, [indices[unit]!]);
      copyConstants(emitter, memoryAt(to(), field.type), from);
    }
  }
}

function address({ build }: Emitter, type: IrType, pointer: Value, path: readonly number[]): Value {
  return build.gep(type, pointer, [0, ...path].map((index) => build.i32(index)), "", IN_BOUNDS);
}
