// IR constants, from the scalars of a value in the order that HLSL lists them.

import {
  type Constant,
  constantAggregate,
  constantFloat,
  constantInt,
  zero,
} from "../../ir/constants.ts";
import type { Type as IrType } from "../../ir/types.ts";
import { leafCount, listedLanes, valueFields } from "../typed/shapes.ts";
import type { Scalar } from "../typed/tree.ts";
import type { RecordType, Type } from "../typed/types.ts";
import { asVectors, type IrTypes } from "./ir_types.ts";

/** A numeric constant with its lanes in their stored order, as a value of `irType`. */
export function constantLanes(type: Type, scalars: readonly Scalar[], irType: IrType): Constant {
  const scalar = (lane: IrType, value: Scalar): Constant =>
    typeof value === "number" ? constantFloat(lane, value) : constantInt(lane, value);
  if (irType.kind !== "vector") return scalar(irType, scalars[0]);
  const lanes: Constant[] = [];
  listedLanes(type).forEach((lane, index) => lanes[lane] = scalar(irType.element, scalars[index]));
  return constantAggregate(irType, lanes);
}

export function constantInMemory(
  types: IrTypes,
  whole: Type,
  scalars: readonly Scalar[],
): Constant {
  let next = 0;
  const build = (type: Type): Constant => {
    const irType = types.memory(type);
    if (leafCount(type) === 0) return zero(irType);
    if (type.kind === "array") {
      return constantAggregate(
        irType,
        Array.from({ length: type.length }, () => build(type.element)),
      );
    }
    if (type.kind === "record") return constantAggregate(irType, units(type));
    const order = listedLanes(type);
    const listed = scalars.slice(next, next += order.length);
    if (type.kind !== "matrix") return constantLanes(type, listed, irType);
    const stored = order.map((_, lane) => listed[order.indexOf(lane)]);
    return constantInMemory(types, asVectors(type), stored);
  };
  const units = (type: RecordType): Constant[] => {
    const layout = types.layoutOf(type);
    const parts = layout.units.map((unit) => zero(types.unit(unit)));
    const bits: bigint[] = [];
    for (const field of valueFields(type)) {
      const { unit, firstBit } = layout.fields.get(field) ?? {};
      if (unit === undefined) continue;
      if (field.bitWidth) {
        bits[unit] = (bits[unit] ?? 0n) |
          BigInt.asUintN(field.bitWidth, BigInt(scalars[next++])) << BigInt(firstBit!);
      }
      parts[unit] = field.bitWidth ? unitOfBits(parts[unit].type, bits[unit]) : build(field.type);
    }
    return parts;
  };
  return build(whole);
}

function unitOfBits(type: IrType, bits: bigint): Constant {
  if (type.kind !== "array") return constantInt(type, bits);
  const bytes = Array.from(
    { length: Number(type.length) },
    (_, at) => bits >> BigInt(8 * at) & 0xFFn,
  );
  return constantAggregate(type, bytes.map((byte) => constantInt(type.element, byte)));
}
