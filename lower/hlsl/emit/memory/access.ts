// Loading and storing what fits a register.

import { constantInt, integerOf, poison, zero } from "../../../ir/constants.ts";
import type { Alloca } from "../../../ir/instructions.ts";
import { integerMetadata, metadataTuple } from "../../../ir/metadata.ts";
import { scalarBits, scalarOf } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { alignOf } from "../../typed/layout.ts";
import { elementOf } from "../../typed/shapes.ts";
import { BOOL, type Type } from "../../typed/types.ts";
import {
  type Emitter,
  type Lane,
  type LaneForm,
  type Memory,
  memoryAt,
  type Place,
} from "../emitter.ts";
import { copyConstants } from "./constant_copies.ts";
import { isInConstantBuffer } from "./places.ts";

export function load(emitter: Emitter, place: Place, name?: string): Value {
  const { type } = place;
  if (place.kind === "memory") {
    return fromStored(emitter, type, loadStored(emitter, place, name), "loadedv");
  }
  if (place.kind === "bits") return fromStored(emitter, type, loadBits(emitter, place));
  const { whole, lanes, form } = place;
  if (form === "index" && whole.type.kind === "vector") {
    return pickLanes(emitter, load(emitter, whole), whole.type, lanes, type, form);
  }
  const stored = pickLanes(emitter, loadStored(emitter, whole), whole.type, lanes, type, form);
  return fromStored(emitter, type, stored);
}

/** The object that a reference parameter's slot points to. */
export function loadReference(
  { build, unit: { context } }: Emitter,
  slot: Alloca,
  type: Type,
  isNonNull = true,
): Memory {
  const pointer = build.load(slot.allocatedType, slot);
  const memory = memoryAt(pointer, type);
  if (isNonNull) pointer.setAttachment("nonnull", metadataTuple(context, []));
  if (memory.align > 1) {
    pointer.setAttachment(
      "align",
      metadataTuple(context, [integerMetadata(context.i64, memory.align)]),
    );
  }
  return memory;
}

/** A bool has 32 bits in memory, and one in a register. */
function fromStored({ build, types, unit }: Emitter, type: Type, stored: Value, name = ""): Value {
  if (elementOf(type) !== BOOL) return stored;
  return unit.options.truncatesBools
    ? build.cast("trunc", stored, types.value(type), name)
    : build.compare("ne", stored, zero(stored.type), name);
}

/** Without turning bools into single bits. */
export function loadStored(emitter: Emitter, memory: Memory, name?: string): Value {
  const { type } = memory;
  const { pointer, align } = type.kind === "matrix" && isInConstantBuffer(memory)
    ? packedMatrix(emitter, memory)
    : memory;
  return emitter.build.load(emitter.types.lanes(type), pointer, name, align);
}

/** A copy of a matrix from a constant buffer, where each of its vectors starts a row. */
function packedMatrix(emitter: Emitter, source: Memory): Memory {
  const copy = emitter.temporary(source.type, "matrix.buf.copy");
  copyConstants(emitter, copy, source.pointer);
  return copy;
}

/** Some lanes of a value of type `from`, as a value of type `to`. */
export function pickLanes(
  { build, unit }: Emitter,
  whole: Value,
  from: Type,
  lanes: readonly Lane[],
  to: Type,
  form: LaneForm,
): Value {
  if (whole.type.kind !== "vector") {
    whole = build.insertElement(poison(unit.context.vector(whole.type, 1)), whole, 0, "cast.splat");
  }
  const isMatrix = from.kind === "matrix";
  if (to.kind !== "vector") {
    const name = form !== "index" ? "" : isMatrix ? "matrixext" : "vecext";
    return build.extractElement(whole, lanes[0](), name);
  }
  if (form !== "index") {
    return build.shuffle(whole, poison(whole.type), lanes.map((lane) => integerOf(lane())!));
  }
  return lanes.reduce<Value>(
    (row, lane, at) =>
      build.insertElement(
        row,
        build.extractElement(whole, lane(), "matrix_elem"),
        build.i32(at),
        "matrix_row_ins",
      ),
    poison(unit.context.vector(scalarOf(whole.type), lanes.length)),
  );
}

export function store(emitter: Emitter, value: Value, place: Place): void {
  const { build, types } = emitter;
  const { type } = place;
  if (place.kind === "bits" && value.type.kind === "vector") value = build.extractElement(value, 0);
  const stored = elementOf(type) === BOOL
    ? build.cast(
      "zext",
      value,
      types.lanes(type),
      type.kind === "scalar" && place.kind === "memory" ? "storedv" : "",
    )
    : value;
  if (place.kind === "memory") return void build.store(stored, place.pointer, place.align);
  if (place.kind === "bits") return storeBits(emitter, stored, place);
  // Lane by lane, since other threads may be writing the other lanes.
  for (const [at, laneIndex] of place.lanes.entries()) {
    const lane = laneIndex();
    const scalar = stored.type.kind === "vector"
      ? build.extractElement(stored, build.i32(at))
      : stored;
    const isFirst = place.form === "swizzle" && integerOf(lane) === 0;
    build.store(
      scalar,
      isFirst ? place.whole.pointer : lanePointer(emitter, place.whole, lane),
      place.form === "swizzle" ? place.whole.align : alignOf(type),
    );
  }
}

function lanePointer({ build, types }: Emitter, { type, pointer }: Memory, lane: Value): Value {
  return type.kind === "scalar"
    ? pointer
    : build.gep(types.lanes(type), pointer, [build.i32(0), lane]);
}

/** Undefined for a bit-field, and for several lanes. */
export function addressOf(emitter: Emitter, place: Place): Value | undefined {
  if (place.kind === "memory") return place.pointer;
  const isOneLane = place.kind === "lanes" && place.lanes.length === 1;
  return isOneLane ? lanePointer(emitter, place.whole, place.lanes[0]()) : undefined;
}

function loadBits(emitter: Emitter, { unit, first, width, type }: Place & { kind: "bits" }): Value {
  const { build } = emitter;
  let value = loadStored(emitter, unit, "bf.load");
  const bits = scalarBits(value.type);
  const apply = (
    opcode: "shl" | "ashr" | "lshr" | "and",
    operand: bigint | number,
    name: string,
  ): void => {
    if (operand) value = build.binary(opcode, value, constantInt(value.type, operand), name);
  };
  const isSigned = elementOf(type)!.class === "signed";
  if (isSigned) {
    apply("shl", bits - first - width, "bf.shl");
    apply("ashr", bits - width, "bf.ashr");
  } else {
    apply("lshr", first, "bf.lshr");
    if (first + width < bits) apply("and", (1n << BigInt(width)) - 1n, "bf.clear");
  }
  return build.resize(value, emitter.types.lanes(type), isSigned ? "sext" : "zext", "bf.cast");
}

function storeBits(
  emitter: Emitter,
  given: Value,
  { unit, first, width }: Place & { kind: "bits" },
): void {
  const { build, types } = emitter;
  const value = build.resize(given, types.lanes(unit.type), "zext");
  if (width === scalarBits(value.type)) return void build.store(value, unit.pointer, unit.align);
  const old = loadStored(emitter, unit, "bf.load");
  const mask = (1n << BigInt(width)) - 1n;
  const cut = build.binary("and", value, constantInt(value.type, mask), "bf.value");
  const moved = first ? build.binary("shl", cut, constantInt(value.type, first), "bf.shl") : cut;
  const cleared = build.binary(
    "and",
    old,
    constantInt(value.type, ~(mask << BigInt(first))),
    "bf.clear",
  );
  build.store(build.binary("or", cleared, moved, "bf.set"), unit.pointer, unit.align);
}
