// The rules between the pads of one function. Funclets nest, an exception leaves any number of them
// and enters one, and all exceptions that leave a funclet go to the same place.

import { isZero } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { Call, type Instruction, isInstruction } from "../../ir/instructions.ts";
import type { Value } from "../../ir/value.ts";
import { demand, unchecked } from "../complaint.ts";
import { isFuncletPad } from "./bundles.ts";
import { isPad, opcodeOf, unwindTarget } from "./exceptions.ts";

/** The pad that the exceptions which leave each pad go to. Undefined stands for the caller. */
type Exits = Map<Instruction, Instruction | undefined>;

export function checkPadsTogether(fn: IrFunction): void {
  const instructions = fn.instructions();
  checkLandingPadTypes(instructions);
  const pads = instructions.filter((at) => isPad(at) && at.opcode !== "landingpad");
  if (pads.length === 0) return;
  checkNoCycle(pads, (pad) => pad.operand(0), "FuncletPadInst must not be nested within itself");
  for (const pad of pads) if (isFuncletPad(pad)) checkUsers(pad);
  const exits: Exits = new Map();
  for (const at of instructions) {
    if (at instanceof Call && /^llvm\.(objc|eh\.exception)/.test(at.callee.name)) {
      unchecked(`the intrinsic ${at.callee.name} among funclets`);
    }
    if (/^(invoke|cleanupret|catchswitch)$/.test(at.opcode)) followEdge(at, exits);
  }
  const sibling = (pad: Instruction): Value | undefined =>
    exits.get(pad)?.operand(0) === pad.operand(0) ? exits.get(pad) : undefined;
  checkNoCycle(pads, sibling, "EH pads can't handle each other's exceptions");
}

function checkLandingPadTypes(instructions: readonly Instruction[]): void {
  let type: Value["type"] | undefined;
  for (const at of instructions) {
    if (at.opcode !== "landingpad" && at.opcode !== "resume") continue;
    const own = at.opcode === "resume" ? at.operand(0).type : at.type;
    const message =
      `The ${at.opcode} instruction should have a consistent result type inside a function.`;
    demand(own === (type ??= own), message, at);
  }
}

function checkNoCycle(
  pads: readonly Instruction[],
  next: (pad: Instruction) => Value | undefined,
  message: string,
): void {
  const walks = new Map<Value, Instruction>();
  for (const start of pads) {
    let at: Value | undefined = start;
    for (; isInstruction(at) && !walks.has(at); at = next(at)) walks.set(at, start);
    demand(!at || walks.get(at) !== start, message, at);
  }
}

function checkUsers(pad: Instruction): void {
  for (const user of pad.users()) {
    demand(
      /^(cleanupret|catchswitch|invoke|call|cleanuppad|catchret)$/.test(opcodeOf(user)),
      "Bogus funclet pad use",
      user,
    );
  }
}

/** The pad that an instruction unwinds out of, or `none`. */
function padAround(at: Instruction): Value | undefined {
  if (at instanceof Call) return at.bundles.find(({ tag }) => tag === "funclet")?.inputs[0];
  return at.opcode === "cleanupret" ? at.operand(0) : at;
}

function followEdge(edge: Instruction, exits: Exits): void {
  const target = unwindTarget(edge)?.firstNonPhi;
  if (target?.opcode === "landingpad") return;
  if (edge instanceof Call && edge.intrinsic && !edge.intrinsic.startsWith("llvm.coro.")) return;
  const outer = target?.operand(0);
  let pad = padAround(edge);
  if (edge.opcode === "cleanupret") {
    demand(pad !== outer, "A cleanupret must exit its cleanup", edge);
  }
  for (; isInstruction(pad) && pad !== outer; pad = pad.operand(0)) {
    demand(pad !== target, "EH pad cannot handle exceptions raised within it", pad, edge);
    const message = pad.opcode === "catchswitch"
      ? "Unwind edges out of a catch must have the same unwind dest as the parent catchswitch"
      : "Unwind edges out of a funclet pad must have the same unwind dest";
    demand(!exits.has(pad) || exits.get(pad) === target, message, pad, edge);
    if (exits.has(pad)) return;
    exits.set(pad, target);
    // A catchswitch has no way to say that it never unwinds, so "to caller" promises nothing.
    if (!target && edge.opcode === "catchswitch") return;
  }
  demand(
    !outer || pad === outer || isZero(outer),
    "A single unwind edge may only enter one EH pad",
    edge,
  );
}
