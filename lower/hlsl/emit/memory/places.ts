// From a place to the places of its parts.

import { ConstantInt, integerOf, poison } from "../../../ir/constants.ts";
import { Flag, IN_BOUNDS } from "../../../ir/flags.ts";
import { alignmentAt, alignTo } from "../../../ir/target/data_layout.ts";
import type { StructType } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { constantSizeOf, recordLayout, ROW_BYTES, takesConstantSpace } from "../../typed/layout.ts";
import { elementCount, isResource, valueFields } from "../../typed/shapes.ts";
import { type BoundResources, isWriteBack, type Variable } from "../../typed/tree.ts";
import type { ArrayType, Field, RecordType, Type } from "../../typed/types.ts";
import { constantInMemory } from "../constants.ts";
import {
  type Emitter,
  type Lane,
  type LaneForm,
  type Memory,
  memoryAt,
  type Place,
} from "../emitter.ts";
import { ADDRESS_SPACES } from "../ir_types.ts";

export function isInConstantBuffer({ pointer: { type } }: Memory): boolean {
  return type.kind === "pointer" && type.addressSpace === ADDRESS_SPACES.constant;
}

export function variablePlace(emitter: Emitter, variable: Variable): Memory {
  const { type, resources, storage, constant } = variable;
  const { unit, locals } = emitter;
  if (locals.has(variable)) return locals.get(variable)!();
  if (storage === "local") {
    // A constant of an enclosing function, or a variable whose declaration is never reached.
    const memory = constant && variable.isConst
      ? memoryAt(
        unit.privateConstant(
          `__const.${variable.name}`,
          constantInMemory(unit.types, type, constant),
          4,
        ),
        type,
      )
      : emitter.temporary(type, variable.name);
    locals.set(variable, () => memory);
    return memory;
  }
  const pointer = resources && storage === "resource"
    ? poison(unit.context.ptr)
    : unit.globalFor(variable);
  return { ...memoryAt(pointer, type), resources };
}

/** A resource of a global as an object in memory. Any other place is as it was. */
export function resolved(emitter: Emitter, memory: Memory): Memory {
  const { resources, type, firstIndex } = memory;
  if (resources?.kind === "single") return variablePlace(emitter, resources.variable);
  if (resources?.kind !== "array" || !isResource(type)) return memory;
  const element = emitter.temporary(type, "tmp");
  createResource(emitter, resources, firstIndex!, element);
  return element;
}

/** Binds one element of a global array of resources. */
export function createResource(
  emitter: Emitter,
  { index, create }: BoundResources & { kind: "array" },
  flatIndex: Value,
  target: Memory,
): void {
  // Clang names the string after an array, and not after a lone resource.
  for (const arg of create.kind === "call" ? create.args : []) {
    if (!isWriteBack(arg) && arg.kind === "string") {
      emitter.unit.string(arg.value, `${arg.value}.str`, arg.qualifiers);
    }
  }
  emitter.boundValues.set(index, flatIndex);
  emitter.initialize(create, target);
}

export function fieldPlace(emitter: Emitter, base: Memory, field: Field): Place {
  const { type, name, bitWidth } = field;
  const record = base.type as RecordType;
  const resources = base.resources?.kind === "parts" ? base.resources.parts.get(field) : undefined;
  const layout = isInConstantBuffer(base) ? recordLayout(record) : emitter.types.layoutOf(record);
  const { unit, firstBit } = layout.fields.get(field) ?? {};
  if (
    unit === undefined || ((resources || isInConstantBuffer(base)) && !takesConstantSpace(type))
  ) return { ...base, type, resources };
  const { build, types } = emitter;
  const padded = isInConstantBuffer(base) ? types.paddedRecord(record) : undefined;
  const [struct, index] = padded
    ? [padded.type, padded.indices[unit]!]
    : [types.memory(record) as StructType, unit];
  const pointer = (field.isBase || bitWidth) && index === 0
    ? base.pointer
    : build.gep(struct, base.pointer, [build.i32(0), build.i32(index)], name, IN_BOUNDS | Flag.nuw);
  const memory = { ...memoryAt(pointer, type, padded ? undefined : base.align), resources };
  return bitWidth
    ? {
      kind: "bits",
      type,
      unit: { ...memory, type: layout.units[unit] },
      first: firstBit!,
      width: bitWidth,
    }
    : memory;
}

/** @param index An `i32`. @param isUnsigned Whether its type in the source was. */
export function elementPlace(
  emitter: Emitter,
  base: Memory,
  index: Value,
  isUnsigned = false,
): Memory {
  const { build, types } = emitter;
  const { element: type } = base.type as ArrayType;
  if (base.resources?.kind === "array") {
    const scaled = elementCount(type) === 1
      ? index
      : build.binary("mul", index, build.i32(elementCount(type)));
    return {
      ...base,
      type,
      firstIndex: base.firstIndex ? build.binary("add", scaled, base.firstIndex) : scaled,
    };
  }
  const resources = base.resources?.kind === "parts"
    ? base.resources.parts.get(integerOf(index)!)
    : undefined;
  if (resources && !takesConstantSpace(type)) return { ...base, type, resources };
  if (isInConstantBuffer(base)) {
    const padded = types.paddedElement(type);
    const indices = padded === types.constant(type) ? [index] : [index, build.i32(0)];
    return { ...memoryAt(build.gep(padded, base.pointer, indices, "cbufferidx"), type), resources };
  }
  const pointer = build.gep(
    types.memory(base.type),
    base.pointer,
    [build.i32(0), index],
    "arrayidx",
    IN_BOUNDS | (isUnsigned ? Flag.nuw : 0),
  );
  return memoryAt(
    pointer,
    type,
    alignmentAt(base.align, types.sizeOf(type) * (integerOf(index) ?? 1)),
  );
}

/** An element of an array in a constant buffer, with the alignment that its padding gives it. */
export function onRow(element: Memory): Memory {
  const size = constantSizeOf(element.type);
  const padded = alignTo(size, ROW_BYTES);
  return padded === size ? element : { ...element, align: padded & -padded };
}

/** The stored lanes that `base[index]` names: one of a vector, or a row of a matrix. */
export function indexedLanes({ build }: Emitter, type: Type, index: Value): Lane[] {
  if (type.kind !== "matrix") return [() => index];
  return Array.from(
    { length: type.columns },
    (_, column) => () => matrixIndex(build, type, index, build.i32(column)),
  );
}

export function matrixIndex(
  build: Emitter["build"],
  { rows, columns, isRowMajor }: Type & { kind: "matrix" },
  row: Value,
  column: Value,
): Value {
  return isRowMajor
    ? build.binary("add", build.binary("mul", row, build.i32(columns)), column)
    : build.binary("add", build.binary("mul", column, build.i32(rows)), row);
}

/** Some lanes of a place, which may itself be some lanes of another. */
export function lanesPlace(
  emitter: Emitter,
  base: Place,
  lanes: readonly Lane[],
  type: Type,
  form: LaneForm,
): Place {
  if (base.kind === "memory") return { kind: "lanes", type, whole: base, lanes, form };
  if (base.kind === "bits") return base;
  const { build, unit: { context } } = emitter;
  const through = (lane: Value): Value => {
    if (lane instanceof ConstantInt) return (base.lanes[Number(lane.value)] ?? base.lanes[0])();
    const table = base.lanes.reduce<Value>(
      (vector, outer, at) => build.insertElement(vector, outer(), at),
      poison(context.vector(context.i32, base.lanes.length)),
    );
    return build.extractElement(table, lane);
  };
  const picked = lanes.map((lane) => () => through(lane()));
  return { ...base, type, lanes: picked, form: form === "swizzle" ? base.form : form };
}

/** The direct parts of a struct or an array. */
export function partsOf(emitter: Emitter, whole: Memory): (() => Place)[] {
  const { type } = whole;
  if (type.kind === "record") {
    return valueFields(type).map((field) => () => fieldPlace(emitter, whole, field));
  }
  return Array.from(
    { length: (type as ArrayType).length },
    (_, index) => () => elementPlace(emitter, whole, emitter.build.i32(index)),
  );
}
