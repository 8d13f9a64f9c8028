// Making handles. A handle is a pointer to its resource. Unoptimized code makes handles that it
// never uses, so one that leads nowhere traps only when it is used.

import { NotImplemented } from "../../../support/errors.ts";
import { IS_GLOBALLY_COHERENT } from "../../dxil/resources/annotation.ts";
import { RESOURCE_CLASSES, RESOURCE_KINDS } from "../../dxil/resources/handle_type.ts";
import { type Constant, ConstantExpression, elementOf, integerOf } from "../../ir/constants.ts";
import { Call, GetElementPtr, Load } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import { binary } from "../arithmetic/integers.ts";
import { Memory } from "../machine/memory.ts";
import { POINTER, type Scalar, State, WORD } from "../machine/registers.ts";
import { Trap } from "../machine/trap.ts";
import type { Emitter } from "../prepare/emitter.ts";
import { handleView, type Range, viewOf } from "../resources/declarations.ts";
import { heapSlotName, registerName, Resource, type View } from "../resources/resource.ts";
import {
  type Builtin,
  type Builtins,
  first,
  immediate,
  mode,
  scalars,
  type Site,
} from "./builtin.ts";

/** The resource that a thread's handle leads to. */
export function resourceAt(
  { registers, objects }: Emitter,
  handle: Scalar,
  thread: number,
): Resource {
  const object = objects.behind(registers, handle.cell + thread, thread);
  if (object instanceof Resource) return object;
  throw new Trap(`uses ${object.name}, to which no resource is bound`, thread);
}

/** @param find Gives the resource for the operands' values, or else a name for what is missing. */
function handleOf(
  { emitter }: Site,
  operands: readonly Scalar[],
  find: (...values: number[]) => Resource | string,
): Scalar {
  const { registers, objects } = emitter;
  const missing = new Map<string, Memory>();
  return emitter.define(POINTER, (cell, thread) => {
    const cells = operands.map((operand) => operand.cell + thread);
    if (cells.some((at) => registers.states[at] !== State.defined)) {
      return void (registers.states[cell] = State.poison);
    }
    const found = find(...cells.map((at) => registers.words[2 * at] >>> 0));
    if (typeof found === "string" && !missing.has(found)) missing.set(found, new Memory(found, 0));
    registers.set(
      cell,
      0,
      objects.numberOf(typeof found === "string" ? missing.get(found)! : found),
    );
  });
}

type Registers = Omit<Range, "view"> & { readonly view?: View };

function bound({ host }: Site, range: Registers, register: number): Resource | string {
  const { resourceClass, space, lowerBound, size, view } = range;
  const place = { resourceClass, space, register };
  if (register < lowerBound || register - lowerBound >= size) {
    return `index ${register - lowerBound | 0} of the array at ` +
      `${registerName({ ...place, register: lowerBound })}`;
  }
  return host.bindings?.at(place, view) ?? `register ${registerName(place)}`;
}

function inRange(site: Site, range: Registers, register: Scalar): Scalar {
  return handleOf(site, [register], (at) => bound(site, range, at));
}

function element(site: Site, range: Range, index: Scalar): Scalar {
  return inRange(site, range, binary(site.emitter, "add", index, range.lowerBound));
}

function inHeap(site: Site, index: Scalar, isSampler: boolean, view: View | undefined): Scalar {
  return handleOf(site, [index], (at) =>
    site.host.bindings?.inHeap(at, isSampler, view) ??
      heapSlotName(at, isSampler));
}

function fieldsOf(value: Value, count: number): number[] {
  return Array.from({ length: count }, (_, at) => {
    const field = integerOf(elementOf(value as Constant, at));
    if (field === undefined) throw new NotImplemented("running a handle with variable properties");
    return field;
  });
}

/** What the `annotateHandle` of a handle says of it. */
function annotatedView({ call }: Site): View | undefined {
  const annotation = call.users().find((user): user is Call =>
    user instanceof Call && user.callee.name.startsWith("dx.op.annotateHandle")
  );
  if (!annotation) return undefined;
  const [basics, details] = fieldsOf(annotation.operand(2), 2);
  const kind = RESOURCE_KINDS[basics & 0xFF] ?? "Invalid";
  const isGloballyCoherent = (basics & IS_GLOBALLY_COHERENT) !== 0;
  return { ...viewOf(kind, details, details & 0xFF, details >> 8 & 0xFF), isGloballyCoherent };
}

const fromBinding: Builtin = scalars((site, ...args) => {
  const { resourceClass, view } = handleView(site.call, site.host.module);
  return handleOf(site, args.slice(0, 4), (space, lowerBound, size, index) => {
    const range = { resourceClass, space, lowerBound, size: size || Infinity, view };
    return bound(site, range, lowerBound + index);
  });
});

export const HANDLE_BUILTINS: Builtins = {
  "llvm.dx.resource.handlefrombinding": fromBinding,
  "llvm.dx.handle.fromBinding": fromBinding,
  "llvm.dx.resource.handlefromimplicitbinding": (site) => {
    const range = site.host.boundRanges.get(site.call);
    if (!range) throw new NotImplemented("running an implicit binding with variable operands");
    return [element(site, range, site.args[3][0])];
  },
  "llvm.dx.resource.handlefromheap": scalars((site, index) => {
    const { resourceClass, view } = handleView(site.call, site.host.module);
    return inHeap(site, index, resourceClass === "Sampler", view);
  }),
  "llvm.dx.resource.casthandle": first,
  "llvm.dx.resource.nonuniformindex": first,
  "llvm.dx.resource.getbasepointer": first,

  AnnotateHandle: first,
  CreateHandle: scalars((site, _class, _id, register) => {
    const wanted = mode(site, 0, RESOURCE_CLASSES);
    const ranges = site.host.numberedRanges.filter(({ resourceClass }) => resourceClass === wanted);
    const range = ranges[immediate(site, 1)];
    if (!range) throw new NotImplemented("running createHandle for a resource with no record");
    return inRange(site, range, register);
  }),
  CreateHandleFromBinding: (site) => {
    const [lowerBound, upperBound, space, code] = fieldsOf(site.operands[0], 4);
    const [resourceClass, size] = [RESOURCE_CLASSES[code & 3], upperBound - lowerBound + 1];
    const range = { resourceClass, space, lowerBound, size, view: annotatedView(site) };
    return [inRange(site, range, site.args[1][0])];
  },
  CreateHandleFromHeap: scalars((site, index) =>
    inHeap(site, index, mode(site, 1, [false, true]), annotatedView(site))
  ),
  CreateHandleForLib: (site) => {
    const [loaded] = site.operands;
    const pointer = loaded instanceof Load ? loaded.pointer : loaded;
    const isElement = pointer instanceof GetElementPtr ||
      (pointer instanceof ConstantExpression && pointer.opcode === "getelementptr");
    const base = isElement ? pointer.operand(0) : pointer;
    const range = site.host.numberedRanges.find(({ symbol }) =>
      (symbol instanceof ConstantExpression ? symbol.operand(0) : symbol) === base
    );
    if (!range || (isElement && pointer.operandCount !== 3)) {
      throw new NotImplemented("running createHandleForLib on other than a resource's global");
    }
    const index = isElement ? site.scalarsOf(pointer.operand(2))[0] : site.emitter.number(WORD, 0);
    return [element(site, range, index)];
  },
};
