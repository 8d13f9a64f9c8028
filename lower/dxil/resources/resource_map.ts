// The module's resources, sorted as DXIL numbers them. The map is plain data that outlives the
// binding calls, since the resource table and the container are written after those are lowered.

import type { Bytes } from "../../../support/bytes.ts";
import { ConstantInt } from "../../ir/constants.ts";
import { Argument, type GlobalVariable } from "../../ir/globals.ts";
import { Call, callsOf, isInstruction } from "../../ir/instructions.ts";
import { intrinsicCalls } from "../../ir/intrinsics/declarations.ts";
import type { Value } from "../../ir/value.ts";
import type { Analysis, PassContext } from "../../manager/pass.ts";
import { type Binding, type BindingCall, bindingCalls } from "./binding_call.ts";
import {
  ELEMENT_TYPES,
  type HandleType,
  RESOURCE_CLASSES,
  RESOURCE_KINDS,
  type ResourceClass,
} from "./handle_type.ts";

/** Which way a resource's counter moves. "Unknown" is no counter, and "Invalid" is both ways. */
export type CounterDirection = "Increment" | "Decrement" | "Unknown" | "Invalid";

/** One resource, or one array of them. */
export interface Resource extends Binding {
  /** Counts from 0 in each class. */
  id: number;
  readonly name: Bytes;
  handle: HandleType;
  counter: CounterDirection;
  /** The calls that bind it. Never empty. */
  readonly calls: BindingCall[];
  /** The global that stands for it, once metadata translation has made that. */
  symbol?: GlobalVariable;
}

/** The intrinsics that move a counter. */
export const COUNTER_UPDATES: readonly string[] = [
  "llvm.dx.resource.updatecounter",
  "llvm.dx.updateCounter",
];

/** Every resource of a module, and the way to it from a handle. */
export class ResourceMap {
  /** By class, space, lower bound, size and type. */
  readonly all: readonly Resource[];
  readonly #byCall = new Map<Value, Resource>();

  constructor(calls: readonly BindingCall[]) {
    const distinct = new Map<string, Resource>();
    for (const binding of calls) {
      const { space, lowerBound, size, handle, name } = binding;
      const key = `${space} ${lowerBound} ${size} ${handle.type.id} ${name}`;
      const resource = distinct.get(key) ??
        { id: 0, space, lowerBound, size, name, handle, counter: "Unknown", calls: [] };
      distinct.set(key, resource);
      resource.calls.push(binding);
      this.#byCall.set(binding.call, resource);
    }
    this.all = sorted([...distinct.values()]);
    for (const resourceClass of RESOURCE_CLASSES) {
      this.ofClass(resourceClass).forEach((resource, id) => resource.id = id);
    }
  }

  ofClass(resourceClass: ResourceClass): Resource[] {
    return this.all.filter(({ handle }) => handle.resourceClass === resourceClass);
  }

  /** The resource that a binding call binds. Undefined for one reported as malformed. */
  boundBy(call: Value): Resource | undefined {
    return this.#byCall.get(call);
  }

  /** The resources that any of the handles may be, through phis, selects and calls. */
  behind(handles: readonly Value[]): Resource[] {
    const found = new Set<Resource>();
    const reached = new Set(handles);
    for (const handle of reached) {
      const resource = this.boundBy(handle);
      if (resource) found.add(resource);
      else for (const source of sourcesOf(handle)) reached.add(source);
    }
    return [...found];
  }
}

/** The resources that the module binds explicitly. */
export const RESOURCES: Analysis<ResourceMap> = {
  name: "dxil-resources",
  run(context: PassContext): ResourceMap {
    const resources = new ResourceMap(bindingCalls(context));
    markCounters(resources, context);
    return resources;
  },
};

function sourcesOf(handle: Value): Value[] {
  if (handle instanceof Argument) {
    return callsOf(handle.parent).filter((call) => call.calledFunction)
      .map((call) => call.operand(handle.index));
  }
  if (!isInstruction(handle)) return [];
  const operands = handle instanceof Call ? handle.args : handle.operands;
  return operands.filter(({ type }) => type === handle.type);
}

function markCounters(resources: ResourceMap, { module, errors }: PassContext): void {
  const raised: Value[] = [];
  const lowered: Value[] = [];
  for (const call of intrinsicCalls(module, COUNTER_UPDATES)) {
    const [handle, step] = call.args;
    if (!(step instanceof ConstantInt)) errors.refuse(call, "a counter's step must be a constant");
    else if (step.signed !== 0n) (step.signed > 0n ? raised : lowered).push(handle);
  }
  for (const resource of resources.behind(raised)) resource.counter = "Increment";
  for (const resource of resources.behind(lowered)) {
    resource.counter = resource.counter === "Increment" ? "Invalid" : "Decrement";
  }
}

function sorted(resources: Resource[]): Resource[] {
  return resources.map((resource) => ({ resource, key: sortKey(resource) }))
    .sort((left, right) => {
      const at = left.key.findIndex((part, index) => part !== right.key[index]);
      return at < 0 ? 0 : left.key[at] - right.key[at];
    })
    .map(({ resource }) => resource);
}

function sortKey({ space, lowerBound, size, handle }: Resource): number[] {
  const { typed, structured } = handle;
  return [
    RESOURCE_CLASSES.indexOf(handle.resourceClass),
    space,
    lowerBound,
    size,
    RESOURCE_KINDS.indexOf(handle.kind),
    handle.isRasterizerOrdered ? 1 : 0,
    handle.cbufferSize ?? handle.samplerType ?? handle.feedbackType ?? structured?.stride ??
      ELEMENT_TYPES.indexOf(typed?.type ?? "invalid"),
    structured?.alignLog2 ?? typed?.count ?? 0,
    handle.sampleCount ?? 0,
  ];
}
