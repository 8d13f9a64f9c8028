import { poison } from "../../../ir/constants.ts";
import type { Value } from "../../../ir/value.ts";
import { isAggregate } from "../../typed/shapes.ts";
import { type Expr, isWriteBack, SELF, type Variable, type WriteBack } from "../../typed/tree.ts";
import { returnsInMemory } from "../attributes.ts";
import { emitBuiltin } from "../builtins/builtins.ts";
import type { Emitter, Memory, Place } from "../emitter.ts";
import { addressOf, store } from "../memory/access.ts";
import { copy } from "../memory/copies.ts";
import { isInConstantBuffer, resolved } from "../memory/places.ts";

/** Stores an expression's value in a place that may hold one already. */
function assign(emitter: Emitter, value: Expr, target: Place): void {
  if (isAggregate(value.type)) copy(emitter, target, emitter.place(value), value.where, true);
  else store(emitter, emitter.value(value), target);
}

/** @param destination Where a struct or an array is returned. */
export function emitCall(
  emitter: Emitter,
  call: Expr & { kind: "call" },
  destination?: Memory,
): Value {
  const { unit } = emitter;
  const afterwards: (() => void)[] = [];
  const self = call.object && objectPointer(emitter, call.object);
  const { params, atomicParams, lowering } = call.callee;
  // A function has its place in the module before those that its arguments call.
  if (!lowering && (!self || self.type === unit.context.ptr)) unit.functionFor(call.callee);
  const args = withScalarTest(call).map((arg, index) => {
    if (!isWriteBack(arg)) return pass(emitter, arg, params[index]);
    return atomicParams?.has(index)
      ? passReference(emitter, arg.target)
      : passTemporary(emitter, arg, params[index], afterwards);
  });
  let result: Value;
  if (lowering) {
    result = emitBuiltin(emitter, call.callee, args) ?? poison(unit.context.i1);
    if (destination) emitter.build.store(result, destination.pointer, destination.align);
  } else {
    const shared = [SELF, ...atomicParams ?? []].filter((index) => {
      const pointer = index === SELF ? self : args[index];
      return pointer && pointer.type !== unit.context.ptr;
    });
    const callee = unit.sharedForm(call.callee, shared);
    if (self) args.unshift(self);
    if (returnsInMemory(callee)) args.unshift(destination!.pointer);
    const made = result = emitter.call(unit.functionFor(callee), args, "call");
    made.attributes = unit.callAttributes(callee);
  }
  for (const finish of afterwards) finish();
  return result;
}

/** `select` chooses between whole vectors by one condition, which it need not spread. */
function withScalarTest(
  { callee: { lowering }, args }: Expr & { kind: "call" },
): readonly (Expr | WriteBack)[] {
  const [test] = args;
  const isSelect = lowering && "special" in lowering && lowering.special === "select";
  return isSelect && !isWriteBack(test) && test.kind === "cast" && test.cast === "splat"
    ? args.with(0, test.operand)
    : args;
}

/** An object in a constant buffer, or with resources that are bound apart, is copied for the call. */
function objectPointer(emitter: Emitter, object: Expr): Value {
  const memory = resolved(emitter, emitter.place(object) as Memory);
  if (!memory.resources && !isInConstantBuffer(memory)) return memory.pointer;
  const local = emitter.temporary(object.type, "tmp");
  copy(emitter, local, memory, object.where);
  return local.pointer;
}

function pass(emitter: Emitter, arg: Expr, { direction, type }: Variable): Value {
  if (direction === "reference") return passReference(emitter, arg);
  if (!isAggregate(type)) return emitter.value(arg);
  const own = emitter.temporary(
    type,
    type.kind === "record" && !type.resource && arg.kind === "cast" ? "byval-temp" : "agg.tmp",
  );
  emitter.initialize(arg, own);
  return own.pointer;
}

function passReference(emitter: Emitter, arg: Expr): Value {
  return addressOf(emitter, emitter.place(arg)) ??
    emitter.unit.reporter.notImplemented("a reference to a bit-field or to lanes", arg.where);
}

function passTemporary(
  emitter: Emitter,
  { target, original, temporary, initial, final }: WriteBack,
  { type }: Variable,
  afterwards: (() => void)[],
): Value {
  const place = emitter.place(target);
  const slot = emitter.temporary(type, "tmp");
  emitter.boundPlaces.set(original, place).set(temporary, slot);
  if (initial) emitter.initialize(initial, slot);
  afterwards.push(() => assign(emitter, final, place));
  return slot.pointer;
}
