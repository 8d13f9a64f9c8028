// Unoptimized code passes every value through variables. Which registers its resources get depends
// on constants and on which handles are used, so these are followed through them.

import { ConstantExpression, integerOf } from "../../ir/constants.ts";
import { Argument, GlobalVariable, type IrFunction } from "../../ir/globals.ts";
import {
  Alloca,
  Call,
  callsOf,
  GetElementPtr,
  type Instruction,
  isInstruction,
  Load,
  Store,
} from "../../ir/instructions.ts";
import { valueIn } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import type { Value } from "../../ir/value.ts";

/** The values that a value is a copy of, seen through plain variables and parameters. */
function originsOf(value: Value, sourcesOf = copiedFrom): Value[] {
  const seen = new Set([value]);
  return seen.values().filter((at) => {
    const sources = sourcesOf(at);
    for (const source of sources ?? []) seen.add(source);
    return !sources;
  }).toArray();
}

function copiedFrom(value: Value): Value[] | undefined {
  if (value instanceof Argument) return callsOf(value.parent).map((at) => at.operand(value.index));
  if (!(value instanceof Load && value.pointer instanceof Alloca)) return undefined;
  const writers = value.pointer.users().filter((user) => !(user instanceof Load));
  const isPlain = writers.every((user) => user instanceof Store && user.value !== value.pointer);
  return isPlain ? (writers as Store[]).map((store) => store.value) : undefined;
}

export function constantOf(value: Value): number | undefined {
  const origins = originsOf(value);
  return origins.length === 1 ? integerOf(origins[0]) : undefined;
}

/** The variables that a pointer leads into. Undefined if they cannot be told. */
function variablesAt(pointer: Value): Value[] | undefined {
  const isStep = (at: Value) => at instanceof GetElementPtr || at instanceof ConstantExpression;
  const origins = originsOf(pointer, (at) => isStep(at) ? [at.operand(0)] : copiedFrom(at))
    .filter((at) => !(at instanceof Call && at.intrinsic?.startsWith("llvm.dx.resource.")));
  const areKnown = origins.every((at) => at instanceof Alloca || at instanceof GlobalVariable);
  return areKnown ? origins : undefined;
}

/** The instructions of some functions, and of all that they call. */
export function reachableInstructions(roots: readonly IrFunction[]): Instruction[] {
  const functions = new Set(roots);
  return functions.values().flatMap((caller) => {
    const instructions = caller.instructions();
    for (const at of instructions) {
      if (at instanceof Call && at.calledFunction) functions.add(at.calledFunction);
    }
    return instructions;
  }).toArray();
}

/** The handles and the variables from which a handle may get to something other than a copy. */
export function usedHandles(module: Module): Set<Value> {
  const used = new Set<Value>();
  const takesFrom = new Map<Value, Value[]>();
  const flow = (from: Value[], to: Value[] | undefined): void => {
    if (!to) from.forEach((value) => used.add(value));
    for (const value of to ?? []) takesFrom.set(value, [...takesFrom.get(value) ?? [], ...from]);
  };
  const roots = module.definitions().filter(({ hasLocalLinkage, visibility, isExported }) =>
    (!hasLocalLinkage && visibility !== "hidden") || isExported
  );
  const mentioned = new Set<Value>();
  for (const at of reachableInstructions(roots)) {
    for (const operand of at.operands) {
      mentioned.add(
        operand instanceof ConstantExpression ? variablesAt(operand)?.[0] ?? operand : operand,
      );
    }
    if (at instanceof Store && at.value.type.kind !== "pointer") {
      if (isInstruction(at.value)) flow([at.value], variablesAt(at.pointer));
    } else if (at instanceof Load && at.type.kind !== "pointer") {
      flow(variablesAt(at.pointer) ?? [...module.variables], [at]);
    } else if (at instanceof Call && at.intrinsic === "llvm.memcpy") {
      flow(variablesAt(at.operand(1)) ?? [...module.variables], variablesAt(at.operand(0)));
    } else flow(at.operands.filter(({ type }) => type.kind !== "pointer"), undefined);
  }
  for (const { operands } of module.namedMetadata.get("hlsl.cbs") ?? []) {
    const [handle, ...members] = operands.map(valueIn);
    if (handle && members.some((member) => member && mentioned.has(member))) used.add(handle);
  }
  for (const value of used) takesFrom.get(value)?.forEach((source) => used.add(source));
  return used;
}
