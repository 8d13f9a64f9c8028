// Exception handling: where pads stand, and which edges may lead to them.

import { predecessors } from "../../analysis/cfg.ts";
import type { BasicBlock } from "../../ir/block.ts";
import { isZero } from "../../ir/constants.ts";
import { Flag } from "../../ir/flags.ts";
import { Call, type Instruction, isInstruction } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import { demand } from "../complaint.ts";
import { isFuncletPad } from "./bundles.ts";

const CLASS_NAMES: Readonly<Record<string, string>> = {
  landingpad: "LandingPadInst",
  resume: "ResumeInst",
  catchpad: "CatchPadInst",
  cleanuppad: "CleanupPadInst",
  catchswitch: "CatchSwitchInst",
};

export function opcodeOf(value: Value | undefined): string {
  return isInstruction(value) ? value.opcode : "";
}

export function isPad(value: Value | undefined): boolean {
  return /^catchswitch$|pad$/.test(opcodeOf(value));
}

/** Where an instruction sends an exception. Undefined for the caller, or if it sends none. */
export function unwindTarget(at: Instruction): BasicBlock | undefined {
  if (at.opcode === "invoke") return at.operand(at.operandCount - 2) as BasicBlock;
  const unwinds = at.opcode === "cleanupret" ? at.operandCount > 1 : at.flags & Flag.unwind;
  return unwinds ? at.operand(at.operandCount - 1) as BasicBlock : undefined;
}

/** The rules for one pad, or for one instruction that leaves a pad or unwinds. */
export function checkExceptionHandling(at: Instruction): void {
  const { opcode } = at;
  const name = CLASS_NAMES[opcode];
  if (name) {
    demand(
      at.function.headerConstant("personality"),
      `${name} needs to be in a function with a personality.`,
      at,
    );
  }
  if (isPad(at)) checkPad(at, name);
  const target = unwindTarget(at)?.firstNonPhi;
  if (opcode === "invoke") {
    demand(
      isPad(target),
      "The unwind destination does not have an exception handling instruction!",
      at,
    );
  } else if (target) {
    const message = (name ?? "CleanupReturnInst") +
      " must unwind to an EH block which is not a landingpad.";
    demand(isPad(target) && target.opcode !== "landingpad", message, at);
  }
  if (opcode === "catchret" || opcode === "cleanupret") {
    const kind = opcode === "catchret" ? "Catch" : "Cleanup";
    const isFromPad = opcodeOf(at.operand(0)) === `${kind.toLowerCase()}pad`;
    demand(isFromPad, `${kind}ReturnInst needs to be provided a ${kind}Pad`, at, at.operand(0));
  }
}

function checkPad(pad: Instruction, name: string): void {
  const block = pad.parent!;
  demand(block.firstNonPhi === pad, `${name} not the first non-PHI instruction in the block.`, pad);
  demand(block.previous, "EH pad cannot be in entry block.", pad);
  if (pad.opcode === "landingpad") return checkLandingPad(pad);
  const parent = pad.operand(0);
  if (pad.opcode === "catchpad") return checkCatchPad(pad, parent);
  demand(isZero(parent) || isFuncletPad(parent), `${name} has an invalid parent.`, pad);
  if (pad.opcode === "catchswitch") {
    for (
      const handler of pad.operands.slice(1, unwindTarget(pad) ? -1 : undefined) as BasicBlock[]
    ) {
      demand(
        handler.firstNonPhi?.opcode === "catchpad",
        "CatchSwitchInst handlers must be catchpads",
        pad,
        handler,
      );
    }
  }
  for (const { terminator } of predecessors(block)) {
    const isUnwinding = unwindTarget(terminator!) === block &&
      (terminator!.opcode !== "invoke" || isInvokeOnlyUnwindingTo(terminator!, block));
    demand(isUnwinding, "EH pad must be jumped to via an unwind edge", pad, terminator);
  }
}

function isInvokeOnlyUnwindingTo(at: Instruction, block: BasicBlock): boolean {
  return at instanceof Call && at.opcode === "invoke" && unwindTarget(at) === block &&
    at.operand(at.operandCount - 3) !== block;
}

function checkLandingPad(pad: Instruction): void {
  const block = pad.parent!;
  demand(
    pad.operandCount > 0 || pad.flags & Flag.cleanup,
    "LandingPadInst needs at least one clause or to be a cleanup.",
    pad,
  );
  demand(
    predecessors(block).every(({ terminator }) => isInvokeOnlyUnwindingTo(terminator!, block)),
    "Block containing LandingPadInst must be jumped to only by the unwind edge of an invoke.",
    pad,
  );
  for (const clause of pad.operands) {
    if (clause.type.kind !== "array") {
      demand(clause.type.kind === "pointer", "Catch operand does not have pointer type!", pad);
    } else {
      const isList = isZero(clause) ||
        "elements" in clause && clause.type.element.kind !== "integer";
      demand(isList, "Filter operand is not an array of constants!", pad);
    }
  }
}

function checkCatchPad(pad: Instruction, parent: Value): void {
  demand(
    isInstruction(parent) && parent.opcode === "catchswitch",
    "CatchPadInst needs to be directly nested in a CatchSwitchInst.",
    parent,
  );
  demand(
    predecessors(pad.parent!).every((block) => block === parent.parent),
    "Block containg CatchPadInst must be jumped to only by its catchswitch.",
    pad,
  );
  demand(
    unwindTarget(parent) !== pad.parent,
    "Catchswitch cannot unwind to one of its catchpads",
    parent,
    pad,
  );
}
