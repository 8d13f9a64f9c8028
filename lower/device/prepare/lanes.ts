// `extractelement` and `insertelement`. With a constant lane they take no step.

import { integerOf } from "../../ir/constants.ts";
import { type Instruction, isInstruction } from "../../ir/instructions.ts";
import { type Scalar, State } from "../machine/registers.ts";
import { Trap } from "../machine/trap.ts";
import type { Emitter } from "./emitter.ts";

export function extractLane(
  emitter: Emitter,
  instruction: Instruction,
  lanes: Scalar[],
  index: Scalar,
): Scalar {
  const none = emitter.bits(lanes[0], 0n, State.poison);
  const constant = integerOf(instruction.operand(1));
  if (constant !== undefined) return lanes[constant] ?? none;
  const laneOf = laneReader(emitter, instruction, index, lanes.length);
  return emitter.define(lanes[0], (cell, thread) => {
    const lane = laneOf(thread);
    emitter.registers.copy(cell, (lane < 0 ? none : lanes[lane]).cell + thread);
  });
}

export function insertLane(
  emitter: Emitter,
  instruction: Instruction,
  lanes: Scalar[],
  element: Scalar,
  index: Scalar,
): Scalar[] {
  const constant = integerOf(instruction.operand(2));
  if (constant !== undefined) {
    if (constant < lanes.length) return lanes.with(constant, element);
    return lanes.map(() => emitter.bits(element, 0n, State.poison));
  }
  const laneOf = laneReader(emitter, instruction, index, lanes.length);
  return lanes.map((old, position) =>
    emitter.define(old, (cell, thread) => {
      const lane = laneOf(thread);
      emitter.registers.copy(cell, (lane === position ? element : old).cell + thread);
      if (lane < 0) emitter.registers.states[cell] = State.poison;
    })
  );
}

/** Gives the lane that a thread's index names, or -1 if it names none. */
function laneReader(
  emitter: Emitter,
  instruction: Instruction,
  index: Scalar,
  count: number,
): (thread: number) => number {
  // In HLSL a lane out of range has no meaning, unless an optimizer has put it before its guard.
  const traps = emitter.isSource && emitter.semantics.isDxil && !reachesSelect(instruction);
  return (thread) => {
    const { words, states } = emitter.registers;
    const cell = index.cell + thread;
    const lane = words[2 * cell] >>> 0;
    if (states[cell] === State.defined && words[2 * cell + 1] === 0 && lane < count) return lane;
    if (traps) throw new Trap("uses a lane that its vector does not have", thread);
    return -1;
  };
}

function reachesSelect(instruction: Instruction): boolean {
  const reached = new Set([instruction]);
  for (const at of reached) {
    if (at.opcode === "select" || at.opcode === "freeze") return true;
    for (const user of at.users()) if (isInstruction(user)) reached.add(user);
  }
  return false;
}
