// A `getelementptr` is an instruction or a constant expression, and may index any type. Passes that
// move memory about want neither distinction, only a base and a number of bytes.

import { ConstantExpression, ConstantInt, integerOf } from "../ir/constants.ts";
import type { DataLayout } from "../ir/target/data_layout.ts";
import { GlobalVariable } from "../ir/globals.ts";
import { Alloca, GetElementPtr, isMemoryAccess } from "../ir/instructions.ts";
import { innermost, isScalable, memberType, type Type } from "../ir/types.ts";
import type { Use, Value } from "../ir/value.ts";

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

/** Undefined for anything but a `getelementptr` that yields one pointer by steps of known size. */
export function addressOf(value: Value): Address | undefined {
  if (value.type.kind !== "pointer") return undefined;
  if (value instanceof GetElementPtr) {
    return isScalable(innermost(value.sourceType)) ? undefined : value;
  }
  if (!(value instanceof ConstantExpression) || value.opcode !== "getelementptr") return undefined;
  const [pointer, ...indices] = value.operands;
  return { sourceType: value.form.sourceType!, pointer, indices, flags: value.form.flags ?? 0 };
}

/** How far one `getelementptr` moves its pointer. */
export function offsetOf({ sourceType, indices }: Address, layout: DataLayout): Offset {
  let constant = 0;
  let strides: Map<Value, number> | undefined;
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
    else if (stride !== 0) (strides ??= new Map()).set(index, (strides.get(index) ?? 0) + stride);
  });
  return { constant, strides: strides ?? NO_OFFSET.strides };
}

/** Where a field, an element or a lane that fills its bytes starts. */
export function memberOffset(type: Type, index: number, layout: DataLayout): number {
  if (type.kind === "struct") return layout.structLayout(type).offsets[index];
  return index * layout.allocSize(memberType(type, 0)!);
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

/** The largest number that divides both. That of 0 and another is the other. */
export function commonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonDivisor(b, a % b);
}

/** A pointer as a distance from something that is no `getelementptr`. */
export interface Place {
  readonly base: Value;
  /** The indices of later steps come first. */
  readonly offset: Offset;
}

/** Past so many indices, a chain is no longer summed up, which keeps the work on it linear. */
const MAX_STRIDES = 64;

/**
 * Follows a chain of `getelementptr` to its start, or as far as {@link MAX_STRIDES} allows.
 * @param known Earlier answers, which it adds to. Pass it when asking about many pointers.
 */
export function placeOf(
  pointer: Value,
  layout: DataLayout,
  known?: Map<Value, Place>,
): Place {
  const last = addressOf(pointer);
  if (!last) return { base: pointer, offset: NO_OFFSET };
  // Most chains have one step, or none.
  if (!addressOf(last.pointer)) return { base: last.pointer, offset: offsetOf(last, layout) };
  known ??= new Map();
  const steps: [Value, Address][] = [];
  let base = pointer;
  for (let step = addressOf(base); step && !known.has(base); step = addressOf(base)) {
    // Noted at once, since unreachable code may define an address by itself.
    known.set(base, { base, offset: NO_OFFSET });
    steps.push([base, step]);
    base = step.pointer;
  }
  let place = known.get(base) ?? { base, offset: NO_OFFSET };
  for (const [value, step] of steps.reverse()) {
    if (place.offset.strides.size > MAX_STRIDES) place = { base: step.pointer, offset: NO_OFFSET };
    place = { base: place.base, offset: addOffsets(offsetOf(step, layout), place.offset) };
    known.set(value, place);
  }
  return place;
}

/** Everything that is done with a pointer. */
export interface PointerUses {
  /** The addresses computed from it, each after the one that it starts from. */
  readonly addresses: readonly Value[];
  /** The other uses of it and of those addresses. */
  readonly uses: readonly Use[];
}

export function usesOfPointer(pointer: Value): PointerUses {
  const pointers = [pointer];
  const uses: Use[] = [];
  for (const derived of pointers) {
    for (let use = derived.firstUse; use; use = use.next) {
      if (use.index === 0 && addressOf(use.user)) pointers.push(use.user);
      else uses.push(use);
    }
  }
  return { addresses: pointers.slice(1), uses };
}

/** The type that a use of a pointer reads or writes there. Undefined if it is no such access. */
export function accessedType({ user, index }: Use): Type | undefined {
  if (!isMemoryAccess(user) || index !== user.pointerIndex) return undefined;
  return user.opcode === "load" ? user.type : user.operand(user.opcode === "store" ? 0 : 1).type;
}

/** What an `alloca` or a global variable holds. */
export function variableType(value: Value): Type | undefined {
  if (value instanceof Alloca) return value.allocatedType;
  return value instanceof GlobalVariable ? value.valueType : undefined;
}

/** The type that a `getelementptr` points to. */
export function addressedType({ sourceType, indices }: Address): Type {
  return indices.slice(1).reduce(
    (type, index) => memberType(type, integerOf(index) ?? 0)!,
    sourceType,
  );
}
