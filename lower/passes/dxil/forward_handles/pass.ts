// DXIL cannot keep a handle in memory, but the front end keeps each in a global. So every load of a
// handle is replaced by the handle that the same function stored there.

import { isLifetimeMarker } from "../../../analysis/lifetimes.ts";
import { handleTypeOf } from "../../../dxil/resources/handle_type.ts";
import { eraseDead } from "../../../edit/dead_code.ts";
import { DominatorTree } from "../../../analysis/dominators.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Alloca, type Instruction, isInstruction, Load, Store } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { FunctionPass, PassContext } from "../../../manager/pass.ts";
import { SlotTraffic } from "./slots.ts";

const NEVER_STORED = "this reads a global in which the function never stores a handle";

export const forwardHandleAccesses: FunctionPass = {
  name: "dxil-forward-handle-accesses",
  title: "DXIL Forward Handle Accesses",
  runOnFunction(fn: IrFunction, context: PassContext): void {
    const isHandle = ({ type }: Value): boolean => !!handleTypeOf(type, context.module.layout);
    const handles = fn.instructions().filter(isHandle);
    const loads = handles.filter((handle) => handle instanceof Load);
    const isStored = (handle: Value): boolean => handle.users().some((by) => by instanceof Store);
    if (loads.length === 0 && !handles.some(isStored)) return;

    const traffic = new SlotTraffic(fn);
    for (const stores of traffic.stores.values()) {
      if (stores.some(({ value }) => isHandle(value))) reportOverwrites(stores, context);
    }
    const precedes = dominanceAmong(handles, fn);
    const locals = new Set(loads.map(({ pointer }) => pointer));
    for (const load of loads) {
      const slot = traffic.sources.get(load);
      const handle = slot === undefined ? undefined : traffic.stores.get(slot)?.[0].value;
      forward(load, handle, precedes, context);
      if (slot !== undefined && !handle) context.errors.refuse(load, NEVER_STORED);
    }
    for (const local of locals) if (local instanceof Alloca) eraseLocalCopy(local, context);
  },
};

function reportOverwrites([first, ...later]: readonly Store[], { errors }: PassContext): void {
  for (const { value } of later) {
    if (value === first.value) continue;
    errors.error(`Handle at "${value.name}" overwrites handle at "${first.value.name}"`);
  }
}

type Dominance = (definition: Value, load: Load) => boolean;

function dominanceAmong(inTextOrder: readonly Instruction[], fn: IrFunction): Dominance {
  const ranks = new Map(inTextOrder.map((instruction, rank) => [instruction, rank]));
  let tree: DominatorTree | undefined;
  return (definition, load) => {
    if (!isInstruction(definition)) return true;
    if (definition.parent === load.parent) return ranks.get(definition)! < ranks.get(load)!;
    return (tree ??= new DominatorTree(fn)).dominates(definition.parent!, load.parent!);
  };
}

function forward(
  load: Load,
  handle: Value | undefined,
  precedes: Dominance,
  { errors }: PassContext,
): void {
  if (handle?.type !== load.type) {
    errors.error(`Load of "${load.pointer.name}" is not a global resource handle`);
  } else if (!precedes(handle, load)) {
    errors.error(`Load at "${load.name}" is not dominated by handle creation at "${handle.name}"`);
  } else load.replaceWith(handle);
}

/** Clears the way for deleting a local copy, and deletes it where no later pass would. */
function eraseLocalCopy(local: Alloca, { release }: PassContext): void {
  for (const user of local.users()) if (isLifetimeMarker(user)) user.erase();
  if (release.pipeline.includes("dse")) return;
  const users = local.users();
  if (!users.every((user): user is Store => user instanceof Store && user.value !== local)) return;
  for (const store of users) store.erase();
  eraseDead([local, ...users.map(({ value }) => value)]);
}
