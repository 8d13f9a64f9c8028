// Work on every element of an array, in the shapes that Clang gives it.

import { Flag, IN_BOUNDS } from "../../../ir/flags.ts";
import { alignmentAt } from "../../../ir/target/data_layout.ts";
import type { Value } from "../../../ir/value.ts";
import { elementCount, innermostElement } from "../../typed/shapes.ts";
import type { BoundResources } from "../../typed/tree.ts";
import type { ArrayType, Type } from "../../typed/types.ts";
import { type Emitter, type Memory, memoryAt } from "../emitter.ts";
import { createResource } from "./places.ts";

function anyElement({ types }: Emitter, { align }: Memory, pointer: Value, type: Type): Memory {
  return memoryAt(pointer, type, alignmentAt(align, types.sizeOf(type)));
}

/** A loop of one or more rounds. `emitRound` gives the next value of the counter, and the last. */
function loop(
  emitter: Emitter,
  names: Record<"counter" | "body" | "test" | "end", string>,
  first: Value,
  emitRound: (counter: Value) => [next: Value, last: Value],
): void {
  const [before, body] = [emitter.build.block, emitter.block(names.body)];
  emitter.enter(body);
  const counter = emitter.build.phi(first.type, names.counter);
  counter.addIncoming(first, before);
  emitter.inLoop(() => {
    const [next, last] = emitRound(counter);
    const [{ build }, end] = [emitter, emitter.block(names.end)];
    counter.addIncoming(next, build.block);
    build.branchIf(build.compare("eq", next, last, names.test), end, body);
    emitter.enter(end);
  });
}

/** Loops over the elements of two arrays of one type, which is not empty. */
export function forEachPair(
  emitter: Emitter,
  target: Memory,
  source: Memory,
  visit: (target: Memory, source: Memory) => void,
): void {
  const { element, length } = target.type as ArrayType;
  const [array, part] = [target.type, element].map((type) => emitter.types.memory(type));
  const zero = emitter.build.i32(0);
  const begin = emitter.build.gep(
    array,
    target.pointer,
    [zero, zero],
    "arrayinit.begin",
    IN_BOUNDS,
  );
  const names = {
    counter: "arrayinit.index",
    body: "arrayinit.body",
    test: "arrayinit.done",
    end: "arrayinit.end",
  };
  loop(emitter, names, zero, (index) => {
    const { build } = emitter;
    const to = build.gep(part, begin, [index], "", IN_BOUNDS);
    const from = build.gep(array, source.pointer, [zero, index], "arrayidx", IN_BOUNDS | Flag.nuw);
    visit(anyElement(emitter, target, to, element), anyElement(emitter, source, from, element));
    const next = emitter.build.binary("add", index, build.i32(1), "arrayinit.next", Flag.nuw);
    return [next, build.i32(length)];
  });
}

/** Loops over the innermost elements of an array that is not empty. */
export function forEachElement(
  emitter: Emitter,
  whole: Memory,
  visit: (element: Memory) => void,
): void {
  const { build, types } = emitter;
  const element = innermostElement(whole.type);
  const zeros = [build.i32(0)];
  for (let type = whole.type; type.kind === "array"; type = type.element) zeros.push(zeros[0]);
  const begin = build.gep(types.memory(whole.type), whole.pointer, zeros, "array.begin", IN_BOUNDS);
  const after = (pointer: Value, count: number, name: string): Value =>
    emitter.build.gep(types.memory(element), pointer, [build.i32(count)], name, IN_BOUNDS);
  const end = after(begin, elementCount(whole.type), "arrayctor.end");
  const names = {
    counter: "arrayctor.cur",
    body: "arrayctor.loop",
    test: "arrayctor.done",
    end: "arrayctor.cont",
  };
  loop(emitter, names, begin, (current) => {
    visit(anyElement(emitter, whole, current, element));
    return [after(current, 1, "arrayctor.next"), end];
  });
}

/** Binds each resource of a global array, or of a part of one, into `target`. */
export function createResources(emitter: Emitter, target: Memory, source: Memory): void {
  const { build, types } = emitter;
  const resources = source.resources as BoundResources & { kind: "array" };
  let flatIndex: Value | undefined;
  const fill = (type: Type, path: readonly Value[]): void => {
    if (type.kind === "array") {
      for (let at = 0; at < type.length; at++) fill(type.element, [...path, build.i32(at)]);
      return;
    }
    flatIndex = flatIndex
      ? build.binary("add", flatIndex, build.i32(1))
      : source.firstIndex ?? build.i32(0);
    const pointer = build.gep(types.memory(target.type), target.pointer, path);
    createResource(emitter, resources, flatIndex, memoryAt(pointer, type));
  };
  fill(target.type, [build.i32(0)]);
}

/** The same, into a temporary. */
export function createdArray(emitter: Emitter, source: Memory): Memory {
  const array = emitter.temporary(source.type, "tmp");
  createResources(emitter, array, source);
  return array;
}
