// What each barrier guarantees. prepare/routines.ts makes the threads wait.

import { NotImplemented } from "../../../support/errors.ts";
import { integerOf } from "../../ir/constants.ts";
import type { Call } from "../../ir/instructions.ts";
import { Guarantee } from "../machine/monitor.ts";

const { groupSync, groupShared, resourcesInGroup, resourcesInDevice } = Guarantee;
const RESOURCES = resourcesInGroup | resourcesInDevice;

/** An argument that is a set of flags, with the guarantees that each of its bits stands for. */
function flags(call: Call, index: number, meanings: readonly number[]): number {
  const bits = integerOf(call.operand(index));
  if (bits === undefined) throw new NotImplemented("running a barrier with variable flags");
  return meanings.reduce((all, meaning, bit) => bits >> bit & 1 ? all | meaning : all, 0);
}

/** Since shader model 6.8, one argument names the memory and the last one the scope. */
function scoped(call: Call, memory: number): number {
  const inGroup = groupShared | resourcesInGroup;
  return (memory | groupSync) & flags(call, 2, [groupSync, inGroup, inGroup | RESOURCES]);
}

export const BARRIERS: Readonly<Record<string, (call: Call) => number>> = {
  "llvm.dx.group.memory.barrier": () => groupShared,
  "llvm.dx.device.memory.barrier": () => RESOURCES,
  "llvm.dx.all.memory.barrier": () => groupShared | RESOURCES,
  "llvm.dx.group.memory.barrier.with.group.sync": () => groupSync | groupShared,
  "llvm.dx.device.memory.barrier.with.group.sync": () => groupSync | RESOURCES,
  "llvm.dx.all.memory.barrier.with.group.sync": () => groupSync | groupShared | RESOURCES,

  Barrier: (call) => flags(call, 1, [groupSync, RESOURCES, resourcesInGroup, groupShared]),
  BarrierByMemoryType: (call) => scoped(call, flags(call, 1, [RESOURCES, groupShared])),
  BarrierByMemoryHandle: (call) => scoped(call, RESOURCES),
};
