// Which resources a phi or select of handles or pointers may stand for. Optimizers make such merges
// out of source that names one resource at each access, but DXIL has no way to spell them.

import { inputsOf, isMerge, type Merge } from "../../../analysis/merges.ts";
import {
  HEAP_HANDLE,
  IMPLICIT_BINDING,
  isBindingCall,
} from "../../../dxil/resources/binding_call.ts";
import { Constant, integerOf, Undef } from "../../../ir/constants.ts";
import { idsOf } from "../../../ir/context.ts";
import { Call, Load } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { Location } from "./pointers.ts";

const SIZE_OPERAND = 2;

/** Which operand of a binding call picks from an array of resources, or from a heap. */
export function arrayIndexOperand(binding: Call): number {
  return binding.intrinsic === HEAP_HANDLE ? 0 : 3;
}

/** Whether a call binds one resource, and not an array. */
export function isSingle(binding: Call): boolean {
  return integerOf(binding.args[SIZE_OPERAND]) === 1;
}

/** What may flow into one merge. */
export interface Origins {
  /** For each resource, by {@link resourceKey}, one of its handles. */
  readonly resources: Map<string, Call | Load>;
  /** The first two distinct handles, or whatever stands in for one. */
  readonly handles: Set<Value>;
  /** "offset": a pointer moved by `getelementptr`. "choice": a merge of two resources' handles. */
  readonly marks: Set<"offset" | "choice" | "unknown handle" | "other memory">;
}

/** Whether a value is a call that binds a resource, explicitly or not, or takes it from a heap. */
export function isBinding(value: Value): value is Call & { readonly intrinsic: string } {
  return isBindingCall(value) ||
    (value instanceof Call &&
      (value.intrinsic === IMPLICIT_BINDING || value.intrinsic === HEAP_HANDLE));
}

/** Equal for the handles of one resource or array. Undefined for one that cannot be made again. */
export function resourceKey(handle: Value): string | undefined {
  let parts: Value[] = [];
  if (handle instanceof Load) parts = [handle.pointer];
  else if (isBinding(handle)) {
    parts = handle.operands.filter(({ type }, at) =>
      at !== arrayIndexOperand(handle) && type !== type.context.i1
    );
  }
  if (parts.length === 0 || !parts.every((part) => part instanceof Constant)) return undefined;
  return idsOf([handle.type, ...parts]);
}

/** The handle or merge that a pointer comes from, or a handle itself. */
export function sourceOf(value: Value, locations: ReadonlyMap<Value, Location>): Value {
  const root = locations.get(value)?.root;
  return !root ? value : isMerge(root) ? root : root.operand(0);
}

export function findOrigins(
  merges: readonly Merge[],
  locations: ReadonlyMap<Value, Location>,
): Map<Value, Origins> {
  const all = new Map<Value, Origins>();
  const dependents = new Map<Value, Merge[]>();
  for (const merge of merges) {
    all.set(merge, { resources: new Map(), handles: new Set(), marks: new Set() });
    dependents.set(merge, []);
  }
  for (const merge of merges) {
    const origins = all.get(merge)!;
    for (const input of inputsOf(merge)) {
      if (locations.get(input)?.terms.length) origins.marks.add("offset");
      const source = sourceOf(input, locations);
      if (all.has(source)) dependents.get(source)!.push(merge);
      else addSource(origins, source);
    }
  }
  const changed = new Set(merges);
  for (const merge of changed) {
    changed.delete(merge);
    const origins = all.get(merge)!;
    if (merge.type.kind === "target" && origins.resources.size > 1) origins.marks.add("choice");
    for (const next of dependents.get(merge)!) {
      if (addOrigins(all.get(next)!, origins)) changed.add(next);
    }
  }
  return all;
}

function addSource({ resources, handles, marks }: Origins, source: Value): void {
  if (handles.size < 2) handles.add(source);
  if (source instanceof Undef) return;
  const key = source.type.kind === "target" ? resourceKey(source) : undefined;
  if (key === undefined) {
    marks.add(source.type.kind === "target" ? "unknown handle" : "other memory");
  } else if (!resources.has(key)) resources.set(key, source as Call | Load);
}

/** Returns whether `into` grew. */
function addOrigins(into: Origins, from: Origins): boolean {
  const size = (): number => into.resources.size + into.handles.size + into.marks.size;
  const before = size();
  for (const [key, handle] of from.resources) {
    if (!into.resources.has(key)) into.resources.set(key, handle);
  }
  for (const handle of from.handles) if (into.handles.size < 2) into.handles.add(handle);
  for (const mark of from.marks) into.marks.add(mark);
  return size() > before;
}
