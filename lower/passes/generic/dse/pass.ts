// LLVM's dead store elimination, for the functions in which only its plain cases arise: once those
// stores are gone, each that is left must be one that LLVM surely keeps.

import { type Place, placeOf, variableType } from "../../../analysis/address.ts";
import { reversePostOrder, successors } from "../../../analysis/cfg.ts";
import { mayWriteMemory, memoryEffectsOf } from "../../../analysis/effects.ts";
import { isLifetimeMarker } from "../../../analysis/lifetimes.ts";
import type { BasicBlock } from "../../../ir/block.ts";
import { Undef } from "../../../ir/constants.ts";
import { Argument, GlobalVariable, type IrFunction } from "../../../ir/globals.ts";
import { Alloca, Call, type Instruction, Load, Store } from "../../../ir/instructions.ts";
import { Access } from "../../../ir/memory_effects.ts";
import { isScalable } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";
import { cannotTell, isPlain } from "../known_subset.ts";
import { plainDse } from "./plain_cases.ts";

const NAME = "dse";

/** Well below the numbers of accesses after which LLVM stops looking. */
const MAX_ACCESSES = 64;

/** The attributes of a pointer to memory that the caller may never read again. */
const ENDS_WITH_CALL = ["byval", "inalloca", "dead_on_return", "dead_on_unwind"];

export const dse: FunctionPass = {
  ...plainDse,
  name: NAME,
  runOnFunction(fn: IrFunction, context: PassContext): void {
    checkSubset(fn);
    plainDse.runOnFunction(fn, context);
    const stores = fn.instructions().filter((at) => at instanceof Store);
    for (const store of stores) if (!isKept(store, stores)) cannotTell(NAME, store);
  },
};

function checkSubset(fn: IrFunction): void {
  const instructions = fn.instructions();
  const writes = instructions.filter(mayWriteMemory);
  if (writes.length === 0) return;
  const odd = instructions.find((at) =>
    isLifetimeMarker(at) ? !isWholeLifetime(at) : !isPlain(at) || mayBeDeadCall(at)
  );
  if (odd) cannotTell(NAME, odd);
  const stores = writes.filter((at) => at instanceof Store);
  const accesses = instructions.filter(({ opcode }) => /^(load|store|call)$/.test(opcode));
  if (stores.length > 0 && (accesses.length > MAX_ACCESSES || !isAcyclic(fn))) {
    cannotTell(NAME, stores[0]);
  }
}

/** A marker for a variable of a function that has one block. */
function isWholeLifetime(marker: Call): boolean {
  return marker.args.at(-1) instanceof Alloca && !marker.function.blocks.first!.next;
}

/** A call that only writes through its arguments is a store to LLVM. */
function mayBeDeadCall(at: Instruction): boolean {
  return at instanceof Call && mayWriteMemory(at) &&
    !(memoryEffectsOf(at).otherwise & Access.write) &&
    at.args.some(({ type }) => type.kind === "pointer");
}

/** Whether every block is reached, and none twice. */
function isAcyclic(fn: IrFunction): boolean {
  const passed = new Set<BasicBlock>();
  const order = reversePostOrder(fn);
  return order.length === [...fn.blocks].length &&
    order.every((block) =>
      passed.add(block) && !successors(block).some((next) => passed.has(next))
    );
}

function placeAt({ pointer, function: fn }: Load | Store): Place {
  return placeOf(pointer, fn.parent!.layout);
}

function isKept(store: Store, stores: readonly Store[]): boolean {
  const { value } = store;
  const { base } = placeAt(store);
  const isVisible = outlivesFunction(base);
  if (value instanceof Undef || isScalable(value.type) || !(isVisible || base instanceof Alloca)) {
    return false;
  }
  // A store changes nothing if the value was just read, compared or stored there.
  if (value instanceof Load && mayOverlap(value, store)) return false;
  const overlapping = stores.filter((other) => other !== store && mayOverlap(other, store));
  if (overlapping.some((other) => other.value === value) || isCompared(store)) return false;
  if (isReadNext(store, isVisible)) return true;
  return isVisible && overlapping.every((other) => precedes(other, store));
}

function outlivesFunction(base: Value): boolean {
  if (base instanceof Call) return base.callee.name.startsWith("llvm.dx.");
  if (base instanceof GlobalVariable) return !base.isConstant;
  if (!(base instanceof Argument)) return false;
  const attributes = base.parent.attributes.params[base.index];
  return !ENDS_WITH_CALL.some((keyword) => attributes?.has(keyword));
}

/** Whether LLVM might show that two accesses share bytes, which takes one base. */
function mayOverlap(a: Load | Store, b: Store): boolean {
  const [first, second] = [a, b].map(placeAt);
  if (first.base !== second.base) return !isDistinctBase(first.base);
  if (first.offset.strides.size + second.offset.strides.size > 0) return true;
  const { layout } = b.function.parent!;
  const [size, otherSize] = [a instanceof Load ? a : a.value, b.value].map(({ type }) =>
    layout.storeSize(type)
  );
  const distance = second.offset.constant - first.offset.constant;
  return distance < size && -distance < otherSize;
}

/** As against a cast or a choice, which may be another name for any base. */
function isDistinctBase(base: Value): boolean {
  return variableType(base) !== undefined || base instanceof Argument || base instanceof Call ||
    base instanceof Load;
}

function isCompared(store: Store): boolean {
  return store.function.instructions().some((at) =>
    at.opcode === "icmp" &&
    at.operands.some((value) => value instanceof Load && mayOverlap(value, store))
  );
}

function precedes(first: Instruction, second: Instruction): boolean {
  let at: Instruction | undefined = first;
  while (at && at !== second) at = at.next;
  return at !== undefined;
}

/** Whether the block surely reads what a store wrote before it may write there again. */
function isReadNext(store: Store, isVisible: boolean): boolean {
  const { base } = placeAt(store);
  for (let at = store.next; at; at = at.next) {
    if (at instanceof Load && at.pointer === store.pointer) return true;
    if (at instanceof Store ? mayOverlap(at, store) : isLifetimeMarker(at)) return false;
    if (
      at instanceof Call && readsAnything(at) &&
      (isVisible ? isShared(base) : at.args.includes(base))
    ) return true;
  }
  return false;
}

function readsAnything(call: Call): boolean {
  const effects = memoryEffectsOf(call);
  return (effects.otherwise & effects.at("argmem") & Access.read) !== 0 &&
    [call, call.calledFunction!].every(({ attributes }) =>
      attributes.params.every((set) => set.isEmpty)
    );
}

function isShared(base: Value): boolean {
  if (base instanceof GlobalVariable) return !base.hasLocalLinkage;
  return base instanceof Argument && !base.parent.attributes.params[base.index]?.has("noalias");
}
