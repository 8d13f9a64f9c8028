// Steps that compute addresses, and that read and write through them.

import type { DataLayout } from "../../ir/target/data_layout.ts";
import { isAggregate, memberCount, memberType, type Type } from "../../ir/types.ts";
import { repack } from "../arithmetic/casts.ts";
import { resize } from "../arithmetic/integers.ts";
import { Shadow } from "../machine/memory.ts";
import { integerType, POINTER, type Scalar, type ScalarType, State } from "../machine/registers.ts";
import type { Emitter } from "./emitter.ts";
import {
  type Field,
  fieldsOf,
  integerFields,
  memberOffset,
  scalarCount,
  scalarTypesOf,
} from "./scalars.ts";

/** A pointer, and a constant number of bytes after it. */
export interface Place {
  readonly pointer: Scalar;
  readonly offset: number;
}

/** A stored pointer fills this many bytes. Any further ones that the layout gives it are padding. */
export const ADDRESS_SIZE = 4;

/** Where an address that overflows ends up: beyond every object. */
const FAR = 2 ** 31 - 1;

export function loadScalar(emitter: Emitter, { pointer, offset }: Place, type: ScalarType): Scalar {
  const { registers, objects } = emitter;
  const size = type.kind === "pointer" ? ADDRESS_SIZE : Math.ceil(type.bits / 8);
  const stored = type.kind === "integer" ? integerType(8 * size) : type;
  const value = emitter.define(stored, (cell, thread) => {
    const at = pointer.cell + thread;
    objects.behind(registers, at, thread)
      .load(registers, cell, registers.words[2 * at] + offset, size, thread);
    if (type.kind !== "pointer" || registers.states[cell] !== State.defined) return;
    const target = objects.pointerAt(registers.words[2 * cell]);
    if (target) registers.set(cell, target[0], target[1]);
    else registers.states[cell] = State.poison;
  });
  return resize(emitter, value, type.bits);
}

export function storeScalar(emitter: Emitter, { pointer, offset }: Place, value: Scalar): void {
  const { registers, objects } = emitter;
  const isPointer = value.kind === "pointer";
  const size = isPointer ? ADDRESS_SIZE : Math.ceil(value.bits / 8);
  const { cell } = isPointer
    ? emitter.compute(integerType(32), [value], ({ words }, d, a) => {
      words[2 * d] = objects.addressOf(words[2 * a], words[2 * a + 1]);
    })
    : value;
  emitter.eachThread((thread) => {
    const memory = objects.behind(registers, pointer.cell + thread, thread);
    const start = registers.words[2 * (pointer.cell + thread)] + offset;
    memory.store(registers, cell + thread, start, size, thread);
    if (isPointer && emitter.isStrict && registers.states[cell + thread] === State.defined) {
      memory.mark(start + thread * memory.stride, size, Shadow.pointer);
    }
  });
}

export function checkAlignment(emitter: Emitter, pointer: Scalar, align: number): void {
  const { registers, objects, instruction } = emitter;
  if (!emitter.isStrict || align === 1) return;
  emitter.eachThread((thread) => {
    const offset = registers.words[2 * (pointer.cell + thread)];
    if (offset % align === 0) return;
    const { hasKnownAlignment, name } = objects.behind(registers, pointer.cell + thread, thread);
    if (!hasKnownAlignment) return;
    const what = `claims an alignment of ${align} at offset ${offset} of ${name}`;
    emitter.breakPromise(what, thread, instruction);
  });
}

/** A run of scalars that one access covers: one, or the lanes of a vector that share bytes. */
interface Piece {
  readonly offset: number;
  readonly types: readonly ScalarType[];
}

function piecesOf(type: Type, layout: DataLayout, offset = 0): Piece[] {
  if (type.kind === "vector" && layout.sizeInBits(type.element) % 8 !== 0) {
    return [{ offset, types: scalarTypesOf(type, layout) }];
  }
  if (!isAggregate(type) || scalarCount(type) <= 1) {
    return fieldsOf(type, layout).map((at) => ({ offset: offset + at.offset, types: [at.type] }));
  }
  return Array.from({ length: memberCount(type) }).flatMap((_, index) =>
    piecesOf(memberType(type, index)!, layout, offset + memberOffset(type, index, layout))
  );
}

/** What is really read or written for a piece. */
function storedFields({ types, offset }: Piece): Field[] {
  return types.length === 1
    ? [{ type: types[0], offset }]
    : integerFields(types.length * types[0].bits, offset);
}

export function load(emitter: Emitter, pointer: Scalar, type: Type, layout: DataLayout): Scalar[] {
  return piecesOf(type, layout).flatMap((piece) => {
    const stored = storedFields(piece).map(({ type, offset }) =>
      loadScalar(emitter, { pointer, offset }, type)
    );
    return repack(emitter, stored, piece.types);
  });
}

export function store(
  emitter: Emitter,
  pointer: Scalar,
  type: Type,
  values: readonly Scalar[],
  layout: DataLayout,
): void {
  let done = 0;
  for (const piece of piecesOf(type, layout)) {
    const fields = storedFields(piece);
    repack(emitter, values.slice(done, done += piece.types.length), fields.map(({ type }) => type))
      .forEach((value, at) => storeScalar(emitter, { pointer, offset: fields[at].offset }, value));
  }
}

/** The pointer `index` times `stride` bytes further on. */
export function advance(
  emitter: Emitter,
  pointer: Scalar,
  index: Scalar,
  stride: number,
  { wraps, isInBounds }: { wraps: boolean; isInBounds: boolean },
): Scalar {
  const { registers, objects } = emitter;
  const signed = index.bits < 32 ? resize(emitter, index, 32, true) : index;
  const exact = (a: number, b: number): number => {
    const { words } = registers;
    const count = wraps || signed.bits === 32
      ? words[2 * b]
      : Number(BigInt.asIntN(signed.bits, registers.longs[b]));
    return words[2 * a] + count * stride;
  };
  const result = emitter.compute(POINTER, [pointer, signed], ({ words }, d, a, b) => {
    words[2 * d] = wraps
      ? words[2 * a] + Math.imul(words[2 * b], stride)
      : Math.max(-FAR, Math.min(exact(a, b), FAR));
    words[2 * d + 1] = words[2 * a + 1];
  });
  return emitter.poisonIf(result, (thread) => {
    const at = pointer.cell + thread;
    const [from, to] = [registers.words[2 * at], exact(at, signed.cell + thread)];
    if (registers.states[at] !== State.defined || from === to) return false;
    // Not even a plain address may leave the element of a resource that it started in.
    const memory = objects.at(registers.words[2 * at + 1]);
    return (isInBounds || memory.isRobust) && !memory.reaches(from, to);
  });
}
