// The scalars of a value in memory, one by one, as a flattening cast sees them.

import { IN_BOUNDS } from "../../../ir/flags.ts";
import type { Value } from "../../../ir/value.ts";
import { leafCount, listedLanes, valueFields } from "../../typed/shapes.ts";
import type { Type } from "../../typed/types.ts";
import { type Emitter, type LaneForm, type Memory, memoryAt, type Place } from "../emitter.ts";
import { fieldPlace } from "./places.ts";

/** A part of the whole, by the indices that lead to it. */
interface Part {
  readonly type: Type;
  readonly path: readonly Value[];
}

/**
 * In the order that HLSL lists them. As in Clang, each has one address from the whole's, and a
 * struct's bit-fields get theirs before its other fields. The whole is not in a constant buffer.
 */
export function leafPlaces(emitter: Emitter, whole: Memory, form: LaneForm): Place[] {
  const { build, types } = emitter;
  const root = whole.type.kind === "matrix" ? types.lanes(whole.type) : types.memory(whole.type);
  const at = ({ type, path }: Part, name = "gep"): Memory =>
    memoryAt(build.gep(root, whole.pointer, path, name, IN_BOUNDS), type);
  const leaves: Place[] = [];
  const visit = (part: Part): void => {
    const { type, path } = part;
    const inner = (type: Type, index: number): Part => ({
      type,
      path: [...path, build.i32(index)],
    });
    if (leafCount(type) === 0) return;
    if (type.kind === "array") {
      for (let index = 0; index < type.length; index++) visit(inner(type.element, index));
    } else if (type.kind === "record") {
      const { fields } = types.layoutOf(type);
      valueFields(type)
        .filter((field) => fields.has(field))
        .map((field) =>
          field.bitWidth
            ? fieldPlace(emitter, at(part), field)
            : inner(field.type, fields.get(field)!.unit)
        )
        .forEach((member) => "kind" in member ? leaves.push(member) : visit(member));
    } else if (type.kind === "vector" || type.kind === "matrix") {
      const vector = at(part, `${type.kind}.gep`);
      for (const lane of listedLanes(type)) {
        leaves.push({
          kind: "lanes",
          type: type.element,
          whole: vector,
          lanes: [() => build.i32(lane)],
          form,
        });
      }
    } else leaves.push(at(part));
  };
  visit({ type: whole.type, path: [build.i32(0)] });
  return leaves;
}
