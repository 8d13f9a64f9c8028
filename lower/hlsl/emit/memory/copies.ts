// Copying structs and arrays.

import { AttributeSet, NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import { IN_BOUNDS } from "../../../ir/flags.ts";
import type { Value } from "../../../ir/value.ts";
import type { Location } from "../../diagnostics/location.ts";
import { MAX_FLATTENED_SCALARS } from "../../limits.ts";
import { recordLayout, sizeOf } from "../../typed/layout.ts";
import { isAggregate, isResource, leafCount } from "../../typed/shapes.ts";
import type { RecordType, Type } from "../../typed/types.ts";
import { type Emitter, type Memory, memoryAt, type Place } from "../emitter.ts";
import { hasPadding } from "../struct_layouts.ts";
import { load, loadStored, store } from "./access.ts";
import { createdArray, createResources, forEachPair } from "./arrays.ts";
import { copyConstants, isPlainData } from "./constant_copies.ts";
import { isInConstantBuffer, partsOf, resolved } from "./places.ts";
import { callResourceMember } from "./resource_members.ts";

export function checkSize({ unit }: Emitter, { type }: Place, where: Location): void {
  if (leafCount(type) > MAX_FLATTENED_SCALARS) {
    unit.reporter.limitExceeded(
      `a value of over ${MAX_FLATTENED_SCALARS} scalars that is copied one by one`,
      where,
    );
  }
}

/** @param isAssignment Whether the target holds a value already. */
export function copy(
  emitter: Emitter,
  target: Place,
  source: Place,
  where: Location,
  isAssignment = false,
): void {
  const { type } = target;
  if (!isAggregate(type) || target.kind !== "memory" || source.kind !== "memory") {
    return store(emitter, load(emitter, source), target);
  }
  if (type.kind === "array" && type.length < 0) {
    emitter.unit.reporter.notImplemented("a copy of an unbounded array", where);
  }
  if (sizeOf(type) === 0) return;
  if (isResource(type)) {
    const member = isAssignment ? "aS" : "C1";
    return callResourceMember(emitter, member, target, resolved(emitter, source));
  }
  if (source.resources?.kind === "array") {
    checkSize(emitter, target, where);
    if (!source.firstIndex) return createResources(emitter, target, source);
    source = createdArray(emitter, source);
  }
  if (!source.resources && !isInConstantBuffer(source)) {
    return copyBytes(emitter, target, source, where);
  }
  checkSize(emitter, target, where);
  if (isPlainData(type)) return copyConstants(emitter, target, source.pointer);
  const targets = partsOf(emitter, target);
  partsOf(emitter, source).forEach((part, index) => {
    const from = part();
    copy(emitter, targets[index](), from, where, isAssignment);
  });
}

/** A store to a buffer must leave the padding as it was. So no copy takes that along, but for Clang's. */
function copyBytes(emitter: Emitter, target: Memory, source: Memory, where: Location): void {
  const { build, types, unit } = emitter;
  const { type } = target;
  if (!isAggregate(type)) {
    return void build.store(loadStored(emitter, source), target.pointer, target.align);
  }
  if (unit.options.followsClang || !hasPadding(type)) {
    return transfer(emitter, "memcpy", target, source.pointer, source.align);
  }
  checkSize(emitter, target, where);
  const parts = type.kind === "array"
    ? new Array<Type>(type.length).fill(type.element)
    : recordLayout(type as RecordType).units;
  for (const [index, part] of parts.entries()) {
    if (sizeOf(part) === 0) continue;
    const path = [build.i32(0), build.i32(index)];
    const [to, from] = [target, source].map(({ pointer }) =>
      memoryAt(build.gep(types.memory(type), pointer, path, "", IN_BOUNDS), part)
    );
    copyBytes(emitter, to, from, where);
  }
}

/** Builds a variable or a result from an lvalue. An array is copied in a loop, as Clang has it. */
export function copyConstruct(
  emitter: Emitter,
  target: Memory,
  source: Place,
  where: Location,
): void {
  const { type } = target;
  if (type.kind !== "array" || source.kind !== "memory" || sizeOf(type) === 0) {
    return copy(emitter, target, source, where);
  }
  if (source.resources?.kind === "parts" || (!source.resources && isInConstantBuffer(source))) {
    return copy(emitter, target, source, where);
  }
  if (source.resources) checkSize(emitter, target, where);
  const from = source.resources ? createdArray(emitter, source) : source;
  forEachPair(emitter, target, from, (to, element) => copyConstruct(emitter, to, element, where));
}

export function transfer(
  emitter: Emitter,
  intrinsic: "memcpy" | "memset",
  target: Memory,
  source: Value,
  sourceAlign?: number,
): void {
  const { build, unit } = emitter;
  const call = emitter.intrinsic(intrinsic, unit.context.void, [
    target.pointer,
    source,
    build.i32(emitter.types.sizeOf(target.type)),
    build.i1(false),
  ]);
  call.attributes = {
    ...NO_ATTRIBUTES,
    params: [target.align, sourceAlign].map((align) =>
      align ? AttributeSet.EMPTY.with("align", `${align}`) : AttributeSet.EMPTY
    ),
  };
}
