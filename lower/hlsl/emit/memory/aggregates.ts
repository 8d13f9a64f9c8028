// Building structs and arrays.

import { isZero } from "../../../ir/constants.ts";
import { IN_BOUNDS } from "../../../ir/flags.ts";
import type { Location } from "../../diagnostics/location.ts";
import { sizeOf } from "../../typed/layout.ts";
import {
  holdsResources,
  isAggregate,
  isResource,
  laneCount,
  leafCount,
} from "../../typed/shapes.ts";
import type { Expr, Scalar } from "../../typed/tree.ts";
import { constantInMemory } from "../constants.ts";
import { type Emitter, type Memory, memoryAt, type Place } from "../emitter.ts";
import { store } from "./access.ts";
import { forEachElement } from "./arrays.ts";
import { checkSize, transfer } from "./copies.ts";
import { partsOf } from "./places.ts";
import { callResourceMember } from "./resource_members.ts";

/** Fills memory from a constant, which gets a global of this name unless it is all zero. */
export function storeConstant(
  emitter: Emitter,
  target: Memory,
  scalars: readonly Scalar[],
  name: string,
): void {
  const { unit, build } = emitter;
  const constant = constantInMemory(unit.types, target.type, scalars);
  if (sizeOf(target.type) === 0) return;
  if (isZero(constant)) return transfer(emitter, "memset", target, build.i8(0));
  const global = unit.privateConstant(name, constant, target.align);
  transfer(emitter, "memcpy", target, global, target.align);
}

/** Runs the constructors of the resources in a variable that has no initializer. */
export function constructResources(emitter: Emitter, place: Place, where: Location): void {
  if (!holdsResources(place.type) || place.kind !== "memory") return;
  if (isResource(place.type)) return callResourceMember(emitter, "C1", place);
  if (sizeOf(place.type) === 0) return;
  if (place.type.kind === "array") {
    return forEachElement(emitter, place, (element) => constructResources(emitter, element, where));
  }
  checkSize(emitter, place, where);
  for (const part of partsOf(emitter, place)) constructResources(emitter, part(), where);
}

/** Stores the flat elements of a list. */
export function storeList(
  emitter: Emitter,
  whole: Memory,
  { elements, where }: Expr & { kind: "list" },
): void {
  let next = 0;
  const fill = (place: Place): void => {
    const { type } = place;
    if (place.kind !== "memory" || !isAggregate(type)) {
      const part = elements.slice(next, next += laneCount(type));
      return store(
        emitter,
        emitter.value(
          type === part[0].type
            ? part[0]
            : { kind: "list", bindings: [], elements: part, type, where },
        ),
        place,
      );
    }
    if (leafCount(type) === 0) return;
    if (isResource(type)) return emitter.initialize(elements[next++], place);
    if (type.kind !== "array") {
      return partsOf(emitter, place).forEach((part) => fill(part()));
    }
    for (let index = 0; index < type.length; index++) {
      const { build, types } = emitter;
      const pointer = index === 0 ? place.pointer : build.gep(
        types.memory(type.element),
        place.pointer,
        [build.i32(index)],
        "arrayinit.element",
        IN_BOUNDS,
      );
      fill(memoryAt(pointer, type.element, place.align));
    }
  };
  fill(whole);
}
