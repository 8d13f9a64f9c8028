// The rules on everything that an entry runs: the ops and the group-shared memory of all the
// functions that it reaches must suit its stage, shader model and thread group.

import { GROUP_SHARED_SPACE } from "../../dxil/address_spaces.ts";
import { CompositeConstant } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { isInstruction } from "../../ir/instructions.ts";
import { integerIn } from "../../ir/metadata.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import type { Value } from "../../ir/value.ts";
import { type Entry, EntryTag, propertyOf, STAGE_PREFIXES } from "../metadata/shader.ts";
import { hasThreadGroup, needsGroup } from "../ops/barriers.ts";
import { type OpCall, opCallOf } from "../ops/op_call.ts";
import type { Argument } from "../findings.ts";
import type { Rule } from "../rules.ts";
import type { Validation } from "../validation.ts";
import { walkCalls } from "./flow.ts";

const MAX_GROUP_SHARED_BYTES = 32768;

export function checkEntryNeeds(validation: Validation): void {
  for (const entry of validation.shader.entries) {
    if (!entry.fn || !entry.stage) continue;
    const { reached } = walkCalls([entry.fn]);
    checkGroupShared(entry, groupSharedBytes(reached, validation), validation);
    checkOps(entry, reached, validation);
  }
}

/** The size of the group-shared variables that some functions use. */
export function groupSharedBytes(users: ReadonlySet<IrFunction>, { module }: Validation): number {
  const isUsed = (value: Value): boolean =>
    value.users().some((user) =>
      isInstruction(user)
        ? users.has(user.function)
        : user instanceof CompositeConstant && isUsed(user)
    );
  return [...module.variables]
    .filter((variable) => variable.type.addressSpace === GROUP_SHARED_SPACE && isUsed(variable))
    .reduce((sum, { valueType }) => sum + module.layout.allocSize(valueType), 0);
}

function checkGroupShared(entry: Entry, bytes: number, { shader, findings }: Validation): void {
  const { fn, name, stage } = entry;
  const limit = integerIn(propertyOf(entry, EntryTag.groupSharedLimit));
  if (bytes > 0 && !hasThreadGroup(stage)) {
    const where = shader.isLibrary
      ? "from non-compute entry points"
      : `in Shader Model ${shader.profile}`;
    findings.add("SM.TGSMUNSUPPORTED", fn, where);
  } else if (bytes > (limit ?? MAX_GROUP_SHARED_BYTES)) {
    const rule = limit === undefined ? "SM.MAXTGSMSIZEONENTRY" : "SM.EXPLICITTGSMSIZEONENTRY";
    findings.add(rule, fn, name, bytes, limit ?? MAX_GROUP_SHARED_BYTES);
  }
}

function checkOps(entry: Entry, reached: ReadonlySet<IrFunction>, validation: Validation): void {
  const { findings } = validation;
  const conflicts = new Map<Rule, readonly [IrFunction, ...Argument[]]>();
  for (const fn of reached) {
    for (const instruction of fn.instructions()) {
      const call = instruction.opcode === "call" && opCallOf(instruction);
      if (!call) continue;
      for (const [rule, ...args] of conflictsOf(call, entry, validation)) {
        if (!conflicts.has(rule)) conflicts.set(rule, [fn, ...args]);
      }
    }
  }
  if (conflicts.size === 0) return;
  const isOwn = [...conflicts.values()].some(([fn]) => fn === entry.fn);
  findings.add(isOwn ? "SM.INCOMPATIBLEOPERATION" : "SM.INCOMPATIBLECALLINENTRY", entry.fn);
  for (const [rule, [fn, ...args]] of conflicts) findings.add(rule, fn, ...args);
}

function* conflictsOf(
  call: OpCall,
  { stage, threads }: Entry,
  { shader: { model } }: Validation,
): Iterable<readonly [Rule, ...Argument[]]> {
  const { op } = call;
  if (op.stages && !op.stages.includes(stage!)) {
    yield ["SM.INCOMPATIBLESTAGE", STAGE_PREFIXES[stage!] ?? stage!];
  }
  if (!isAtLeast(model, 6, op.shaderModelMinor)) yield ["SM.INCOMPATIBLESHADERMODEL"];
  if (!hasThreadGroup(stage)) {
    if (op.barrier && needsGroup(call)) yield ["SM.INCOMPATIBLEREQUIRESGROUP"];
  } else if (op.gradient) {
    const [x, y, z] = threads;
    const formsQuads = y === 1 && z === 1 ? x % 4 === 0 : x % 2 === 0 && y % 2 === 0;
    if (!isAtLeast(model, 6, 6)) yield ["SM.INCOMPATIBLEDERIVINCOMPUTESHADERMODEL"];
    else if (stage === "compute" && !formsQuads) yield ["SM.INCOMPATIBLETHREADGROUPDIM", x, y, z];
  }
}
