// Decides which accesses of a slot can touch the same bytes. With constant offsets those are the
// ones that overlap. With variable ones the slot is seen as rows, as long as the greatest common
// divisor of all strides, and each column becomes an array: an array of structs gives one a field.

import { commonDivisor } from "../../../../analysis/address.ts";
import type { Alloca } from "../../../../ir/instructions.ts";
import type { DataLayout } from "../../../../ir/target/data_layout.ts";
import type { Type } from "../../../../ir/types.ts";
import type { SlotAccess } from "./accesses.ts";

/** Bytes that become a slot of their own. */
export interface Part {
  /** What the new slot holds, or each element of it. An access may have another type or size. */
  readonly type: Type;
  readonly start: number;
  /** Present for an array. */
  readonly rows?: { readonly size: number; readonly count: number };
  readonly accesses: readonly SlotAccess[];
}

/** Undefined when the slot cannot be split, or is as simple as it can be. */
export function partition(slot: Alloca, accesses: readonly SlotAccess[]): Part[] | undefined {
  const { layout } = slot.function.parent!;
  const size = layout.allocSize(slot.allocatedType);
  const isWithin = ({ type, offset: { constant, strides } }: SlotAccess): boolean =>
    strides.size > 0 || (constant >= 0 && constant + layout.storeSize(type) <= size);
  if (!accesses.every(isWithin)) return undefined;
  // No program can read a handle's bytes as anything else, so each type of handle stands apart.
  const kinds = Map.groupBy(accesses, ({ type }) => type.kind === "target" ? type : undefined);
  const parts: Part[] = [];
  for (const kind of kinds.values()) {
    const stride = kind.flatMap(({ offset }) => [...offset.strides.values()]).reduce(
      commonDivisor,
      0,
    );
    const found = stride === 0 ? scalars(kind, layout) : columns(kind, stride, size, layout);
    if (!found) return undefined;
    for (const part of found) parts.push(part);
  }
  return isUnchanged(slot, parts) ? undefined : parts;
}

function isUnchanged({ allocatedType }: Alloca, parts: readonly Part[]): boolean {
  if (parts.length !== 1 || !parts[0].rows) return false;
  const [{ type, rows, accesses }] = parts;
  return allocatedType === type.context.array(type, rows.count) &&
    accesses.every((access) => access.type === type);
}

function scalars(accesses: readonly SlotAccess[], layout: DataLayout): Part[] | undefined {
  return overlapping(accesses, ({ offset }) => offset.constant, layout);
}

function columns(
  accesses: readonly SlotAccess[],
  stride: number,
  size: number,
  layout: DataLayout,
): Part[] | undefined {
  const column = ({ offset }: SlotAccess): number => (offset.constant % stride + stride) % stride;
  // An access that runs on into the next row is made word by word, in one array of words.
  if (accesses.some((access) => column(access) + layout.storeSize(access.type) > stride)) {
    if (!accesses.every(({ type }) => isNumber(type))) return undefined;
    const word = accesses.reduce(
      (divisor, access) =>
        commonDivisor(commonDivisor(divisor, column(access)), layout.storeSize(access.type)),
      stride,
    );
    const type = accesses[0].type.context.integer(word * 8);
    return [{ type, start: 0, rows: { size: word, count: Math.ceil(size / word) }, accesses }];
  }
  const rows = { size: stride, count: Math.ceil(size / stride) };
  return overlapping(accesses, column, layout)?.flatMap((part) =>
    part.accesses.some(({ offset }) => offset.strides.size > 0)
      ? { ...part, rows }
      : scalars(part.accesses, layout)!
  );
}

/** One part for each run of accesses whose bytes overlap. */
function overlapping(
  accesses: readonly SlotAccess[],
  startOf: (access: SlotAccess) => number,
  layout: DataLayout,
): Part[] | undefined {
  const runs: { start: number; end: number; accesses: SlotAccess[] }[] = [];
  for (const access of accesses.toSorted((a, b) => startOf(a) - startOf(b))) {
    const start = startOf(access);
    if (start >= (runs.at(-1)?.end ?? -Infinity)) runs.push({ start, end: start, accesses: [] });
    const run = runs.at(-1)!;
    run.end = Math.max(run.end, start + layout.storeSize(access.type));
    run.accesses.push(access);
  }
  const parts: Part[] = [];
  for (const { start, end, accesses } of runs) {
    const { type: first } = accesses[0];
    const isEven = accesses.every(({ type }) => layout.storeSize(type) === end - start);
    const isSame = isEven && accesses.every(({ type }) => type === first);
    if (!isSame && !accesses.every(({ type }) => isNumber(type))) return undefined;
    if (!isEven && end - start > 8) return undefined;
    const type = isEven ? first : first.context.integer(2 ** Math.ceil(Math.log2(end - start)) * 8);
    parts.push({ type, start, accesses });
  }
  return parts;
}

function isNumber(type: Type): boolean {
  return (type.kind === "integer" || type.kind === "float") && type.bits % 8 === 0;
}
