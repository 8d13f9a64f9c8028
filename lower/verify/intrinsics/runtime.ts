// Intrinsics that speak to the optimizer, a garbage collector or a managed runtime.

import { Constant, ConstantInt, isZero } from "../../ir/constants.ts";
import { IrFunction } from "../../ir/globals.ts";
import { Alloca, type Bundle, type Call, Cast } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import { ATTRIBUTE_KINDS } from "../../text/keywords.ts";
import { demand, hasLaterRules, unchecked } from "../complaint.ts";
import { withoutCasts } from "../globals/values.ts";
import { forEach, type Rules } from "./rule.ts";

export const RUNTIME_RULES: Rules = {
  ...forEach("gcread gcwrite", checkCollected),
  "gcroot": checkRoot,
  "assume": (call) => call.bundles.forEach((bundle) => checkAssumption(bundle, call)),
  "experimental.guard": checkDeoptimizes,
  "experimental.deoptimize": checkDeoptimize,
  "init.trampoline": (call) =>
    demand(
      objectOf(call.operand(1)) instanceof IrFunction,
      "llvm.init_trampoline parameter #2 must resolve to a function.",
      call,
    ),
  "stackprotector": (call) =>
    demand(
      objectOf(call.operand(1)) instanceof Alloca,
      "llvm.stackprotector parameter #2 must resolve to an alloca.",
      call,
    ),
  "va_start": (call) =>
    demand(call.function.valueType.variadic, "va_start called in a non-varargs function"),
};

function objectOf(pointer: Value): Value {
  const steps = new Set([pointer]);
  for (const step of steps) {
    if (step instanceof Cast && step.opcode.endsWith("cast")) steps.add(pointer = step.operand(0));
  }
  return withoutCasts(pointer);
}

function checkCollected(call: Call): void {
  demand(call.function.garbageCollector, "Enclosing function does not use GC.", call);
}

function checkRoot(call: Call): void {
  const [slot, data] = [objectOf(call.operand(0)), call.operand(1)];
  demand(slot instanceof Alloca, "llvm.gcroot parameter #1 must be an alloca.", call);
  demand(data instanceof Constant, "llvm.gcroot parameter #2 must be a constant.", call);
  demand(
    slot.allocatedType.kind === "pointer" || !isZero(data),
    "llvm.gcroot parameter #1 must either be a pointer alloca, or argument #2 must be a non-null constant.",
    call,
  );
  checkCollected(call);
}

function checkDeoptimizes(call: Call): void {
  const name = call.intrinsic!.slice("llvm.".length).replace(".", "_");
  demand(
    call.bundles.some(({ tag }) => tag === "deopt"),
    `${name} must have exactly one "deopt" operand bundle`,
  );
}

function checkDeoptimize(call: Call): void {
  checkDeoptimizes(call);
  const { next, type } = call;
  const rule = "calls to experimental_deoptimize must be followed by a return";
  demand(
    type === call.function.valueType.result,
    "experimental_deoptimize return type must match caller return type",
  );
  demand(next?.opcode === "ret", rule);
  demand(
    type.kind === "void" || next.value === call,
    `${rule} of the value computed by experimental_deoptimize`,
  );
}

/** The attributes that hold a number. */
const NUMBERED =
  /^(alignstack|allockind|allocsize|captures|dereferenceable(_or_null)?|memory|nofpclass|uwtable|vscale_range)$/;

/** A bundle of `llvm.assume` names an attribute, a value that has it, and the attribute's number. */
function checkAssumption({ tag, inputs }: Bundle, call: Call): void {
  const kinds = inputs.map(({ type }) => type.kind);
  const isTrue = call.operand(0) instanceof ConstantInt && !isZero(call.operand(0));
  if (!isTrue && hasLaterRules(call.type.context)) {
    unchecked("an assumption with a condition and bundles");
  }
  if (tag === "separate_storage") {
    demand(kinds.length === 2, "separate_storage assumptions should have 2 arguments", call);
    demand(
      kinds.join() === "pointer,pointer",
      "arguments to separate_storage assumptions should be pointers",
      call,
    );
    return;
  }
  demand(tag === "ignore" || ATTRIBUTE_KINDS.has(tag), "tags must be valid attribute names", call);
  if (tag === "align" || tag === "dereferenceable") {
    if (tag === "align") {
      demand(
        kinds.length === 2 || kinds.length === 3,
        "alignment assumptions should have 2 or 3 arguments",
        call,
      );
    } else demand(kinds.length === 2, "dereferenceable assumptions should have 2 arguments", call);
    demand(kinds[0] === "pointer", "first argument should be a pointer", call);
    demand(kinds[1] === "integer", "second argument should be an integer", call);
    demand(
      (kinds[2] ?? "integer") === "integer",
      "third argument should be an integer if present",
      call,
    );
    return;
  }
  demand(kinds.length <= 2, "too many arguments", call);
  if (tag === "ignore") return;
  if (NUMBERED.test(tag)) {
    demand(kinds.length === 2, "this attribute should have 2 arguments", call);
    demand(
      inputs[1] instanceof ConstantInt,
      "the second argument should be a constant integral value",
      call,
    );
  } else if (ATTRIBUTE_KINDS.get(tag)!.places.includes("p")) {
    demand(kinds.length === 1, "this attribute should have one argument", call);
  } else demand(kinds.length === 0, "this attribute has no argument", call);
}
