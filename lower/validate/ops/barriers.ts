// The rules on what a barrier may order and wait for.

import { BarrierMode } from "../../dxil/ops/modes.ts";
import { integerOf } from "../../ir/constants.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import type { ShaderKind } from "../metadata/shader.ts";
import type { Validation } from "../validation.ts";
import type { OpCall } from "./op_call.ts";

const Memory = { groupShared: 2, ofNodes: 12, all: 15 } as const;
const Semantics = { ofGroups: 3, beforeReordering: 7, all: 15 } as const;

export function hasThreadGroup(stage: ShaderKind | undefined): boolean {
  return stage === "compute" || stage === "mesh" || stage === "amplification" || stage === "node";
}

/** Whether a barrier waits for a thread group, or orders memory only for one. */
export function needsGroup(barrier: OpCall): boolean {
  const mode = integerOf(barrier.operand("barrierMode"));
  if (mode !== undefined) return mode !== BarrierMode.uavGlobal;
  const semantics = integerOf(barrier.operand("SemanticFlags")) ?? 0;
  return ((semantics & Semantics.ofGroups) | (memoryNamed(barrier) & Memory.groupShared)) !== 0;
}

/** "All memory" means whatever the stage has, so it names none in particular. */
function memoryNamed(barrier: OpCall): number {
  const memory = integerOf(barrier.operand("MemoryTypeFlags")) ?? 0;
  return memory === Memory.all ? 0 : memory;
}

export function checkBarrier(barrier: OpCall, stage: ShaderKind, validation: Validation): void {
  const { findings } = validation;
  if (stage !== "library" && !hasThreadGroup(stage) && needsGroup(barrier)) {
    findings.add("INSTR.BARRIERMODEFORNONCS", barrier.call);
  } else if (barrier.op.name === "Barrier") checkMode(barrier, validation);
  else checkFlags(barrier, stage, validation);
}

function checkMode({ call }: OpCall, { findings }: Validation): void {
  const { uavGlobal, uavGroup, groupShared } = BarrierMode;
  const mode = integerOf(call.operand(1));
  if (mode === undefined) return;
  if (mode & uavGlobal && mode & uavGroup) findings.add("INSTR.BARRIERMODEUSELESSUGROUP", call);
  if (!(mode & (uavGlobal | uavGroup | groupShared))) {
    findings.add("INSTR.BARRIERMODENOMEMORY", call);
  }
}

function checkFlags(barrier: OpCall, stage: ShaderKind, { shader, findings }: Validation): void {
  const { call, op } = barrier;
  const memory = memoryNamed(barrier);
  const known = isAtLeast(shader.model, 6, 9) ? Semantics.all : Semantics.beforeReordering;
  if (memory & ~Memory.all) findings.add("INSTR.BARRIERFLAGINVALID", call, "memory type", op.name);
  if ((integerOf(barrier.operand("SemanticFlags")) ?? 0) & ~known) {
    findings.add("INSTR.BARRIERFLAGINVALID", call, "semantic", op.name);
  }
  if (memory & Memory.ofNodes && stage !== "node" && stage !== "library") {
    findings.add("INSTR.BARRIERREQUIRESNODE", call);
  }
}
