// The constructors and the assignment operator that Clang gives each resource class.

import { AttributeSet } from "../../../ir/attributes.ts";
import { poison } from "../../../ir/constants.ts";
import { IrFunction } from "../../../ir/globals.ts";
import type { Value } from "../../../ir/value.ts";
import { specialMemberSymbol } from "../../symbols/mangle.ts";
import type { Field, RecordType } from "../../typed/types.ts";
import { CONVERGENT, functionAttributes, referenceAttributes } from "../attributes.ts";
import { type Emitter, type Memory, memoryAt } from "../emitter.ts";
import { load, loadReference, store } from "./access.ts";
import { fieldPlace } from "./places.ts";

/** The ABI's names. "C1" constructs a whole object, by way of "C2". "aS" assigns. */
type Member = "C1" | "C2" | "aS";

/** Constructs or assigns a resource. With no `source`, its handles are poison. */
export function callResourceMember(
  emitter: Emitter,
  member: Member,
  target: Memory,
  source?: Memory,
): void {
  const type = target.type as RecordType;
  const args = source ? [target.pointer, source.pointer] : [target.pointer];
  const callee = memberFunction(emitter, type, member, args.length);
  emitter.call(callee, args, "call").attributes = { ...callee.attributes, function: CONVERGENT };
}

function memberFunction(
  emitter: Emitter,
  type: RecordType,
  member: Member,
  count: number,
): IrFunction {
  const { module, context, isFast, deferred, resourceMembers } = emitter.unit;
  const name = specialMemberSymbol(type, member, count > 1);
  const known = resourceMembers.get(type) ?? resourceMembers.set(type, new Map()).get(type)!;
  if (known.has(name)) return known.get(name)!;
  const fn = module.add(
    new IrFunction(
      name,
      context.function(
        member === "aS" ? context.ptr : context.void,
        new Array(count).fill(context.ptr),
      ),
    ),
  );
  known.set(name, fn);
  const reference = referenceAttributes(emitter.types, type);
  fn.attributes = {
    function: functionAttributes("alwaysinline convergent mustprogress norecurse nounwind", isFast),
    result: member === "aS" ? reference : AttributeSet.EMPTY,
    params: new Array(count).fill(reference),
  };
  Object.assign(fn, {
    linkage: "linkonce_odr",
    visibility: "hidden",
    dsoLocal: true,
    align: 2,
    unnamedAddress: member === "aS" ? "" : "unnamed_addr",
  });
  deferred.push(() => defineMember(emitter.another(fn), type, member));
  return fn;
}

function defineMember(emitter: Emitter, type: RecordType, member: Member): void {
  const { fn, build, unit: { context } } = emitter;
  const slots = fn.args.map((arg, index) => {
    arg.name = fn.names.claim(index ? "other" : "this", arg);
    return emitter.alloca(context.ptr, `${arg.name}.addr`, 4);
  });
  slots.forEach((slot, index) => build.store(fn.args[index], slot));
  const self: Value = build.load(context.ptr, slots[0], "this1");
  const target = memoryAt(self, type);
  if (member === "C1") {
    const source = slots[1] && memoryAt(build.load(context.ptr, slots[1]), type);
    callResourceMember(emitter, "C2", target, source);
  }
  for (const path of member === "C1" ? [] : handlePaths(type)) {
    const other = slots[1] && loadReference(emitter, slots[1], type);
    const handle = other
      ? load(emitter, placeAlong(emitter, other, path))
      : poison(emitter.types.memory(path.at(-1)!.type));
    store(emitter, handle, placeAlong(emitter, target, path));
  }
  build.return(member === "aS" ? self : undefined);
}

/** Gives every handle of a resource one value. */
export function storeHandles(emitter: Emitter, handle: Value, target: Memory): void {
  for (const path of handlePaths(target.type as RecordType)) {
    store(emitter, handle, placeAlong(emitter, target, path));
  }
}

/** The fields that lead to each handle. A texture has a second one inside its `mips`. */
function handlePaths({ fields }: RecordType): Field[][] {
  return fields.flatMap((field) =>
    field.type.kind === "record"
      ? handlePaths(field.type).map((rest) => [field, ...rest])
      : [[field]]
  );
}

function placeAlong(emitter: Emitter, whole: Memory, path: readonly Field[]): Memory {
  return path.reduce((base, field) => fieldPlace(emitter, base, field) as Memory, whole);
}
