// Gives registers to the resources that the source left unbound: in the order that the front end
// numbered them, each into the lowest gap that the explicit bindings leave.

import {
  type Binding,
  bindingCalls,
  EXPLICIT_BINDINGS,
  IMPLICIT_BINDING,
  type ImplicitBindingCall,
  implicitBindingCalls,
  UNBOUNDED,
  upperBound,
} from "../../dxil/resources/binding_call.ts";
import { Builder } from "../../edit/builder.ts";
import { debugPlace } from "../../manager/pass_error.ts";
import type { ModulePass, PassContext } from "../../manager/pass.ts";

/** The free registers of one class in one space. */
class FreeRegisters {
  /** Each is from `start` up to but not including `end`. They only ever shrink. */
  readonly #gaps: { start: number; readonly end: number }[] = [];
  /** For each size, the first gap that has not yet proved too small. */
  readonly #searchFrom = new Map<number, number>();

  constructor(taken: readonly Binding[]) {
    let start = 0;
    for (const binding of taken.toSorted((left, right) => left.lowerBound - right.lowerBound)) {
      if (binding.lowerBound > start) this.#gaps.push({ start, end: binding.lowerBound });
      start = Math.max(start, upperBound(binding) + 1);
    }
    this.#gaps.push({ start, end: UNBOUNDED + 1 });
  }

  /** The first of `size` registers, or undefined when no gap has room. */
  take(size: number): number | undefined {
    const gaps = this.#gaps;
    const isOpenEnded = size === UNBOUNDED;
    let at = isOpenEnded ? gaps.length - 1 : this.#searchFrom.get(size) ?? 0;
    while (at < gaps.length && gaps[at].end - gaps[at].start < (isOpenEnded ? 1 : size)) at++;
    this.#searchFrom.set(size, at);
    if (at === gaps.length) return undefined;
    const { start, end } = gaps[at];
    gaps[at].start = isOpenEnded ? end : start + size;
    return start;
  }
}

export const implicitBinding: ModulePass = {
  name: "dxil-resource-implicit-binding",
  title: "DXIL Resource Implicit Binding",
  reports: "faults of the shader",
  run(context: PassContext): void {
    const requests = implicitBindingCalls(context).sort((left, right) => left.order - right.order);
    if (requests.length > 0) assignRegisters(requests, context);
    for (const fn of context.module.functions) {
      if (fn.intrinsic === IMPLICIT_BINDING && !fn.isUsed) fn.erase();
    }
  },
};

function assignRegisters(requests: readonly ImplicitBindingCall[], context: PassContext): void {
  const taken = Map.groupBy(bindingCalls(context), fileOf);
  const files = new Map<string, FreeRegisters>();
  const registers = new Map<number, number>();
  for (const request of requests) {
    const file = fileOf(request);
    if (!files.has(file)) files.set(file, new FreeRegisters(taken.get(file) ?? []));
    const register = registers.get(request.order) ?? files.get(file)!.take(request.size);
    if (register === undefined) {
      context.errors.error(`${debugPlace(request.call)}: resource cannot be allocated`);
      continue;
    }
    registers.set(request.order, register);
    bindAt(register, request);
  }
}

function fileOf({ handle, space }: Pick<ImplicitBindingCall, "handle" | "space">): string {
  return `${handle.resourceClass} ${space}`;
}

function bindAt(register: number, { call }: ImplicitBindingCall): void {
  const builder = Builder.before(call);
  const [, space, ...rest] = call.args;
  const args = [space, builder.i32(register), ...rest];
  call.replaceWith(builder.intrinsic(EXPLICIT_BINDINGS[0], call.type, args));
}
