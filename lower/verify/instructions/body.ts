// The rules of a function's body: its shape, and that every value is defined before it is used.

import { predecessors } from "../../analysis/cfg.ts";
import { DominatorTree } from "../../analysis/dominators.ts";
import { BasicBlock } from "../../ir/block.ts";
import { ConstantExpression } from "../../ir/constants.ts";
import { Flag } from "../../ir/flags.ts";
import { Argument, GlobalValue, type IrFunction } from "../../ir/globals.ts";
import {
  Call,
  type Instruction,
  isInstruction,
  Phi,
  RareInstruction,
} from "../../ir/instructions.ts";
import type { Use } from "../../ir/value.ts";
import { complain, demand, unchecked } from "../complaint.ts";
import { checkDebugInfo } from "../debug/functions.ts";
import type { Findings } from "../findings.ts";
import { checkAttachments } from "../metadata/attachments.ts";
import { checkCall } from "./calls.ts";
import { checkConvergence } from "./convergence.ts";
import { checkExceptionHandling } from "./exceptions.ts";
import { checkPadsTogether } from "./funclets.ts";
import { checkSwiftErrorUses } from "./swift_error.ts";
import { typeFault } from "./types.ts";

export function checkBody(fn: IrFunction, findings: Findings): void {
  checkBlocks(fn);
  let tree: DominatorTree | undefined;
  const dominators = (): DominatorTree => tree ??= new DominatorTree(fn);
  let incoming: readonly BasicBlock[] = [];
  const check = (at: Instruction): void => {
    checkPlace(at, incoming);
    checkInstruction(at, findings);
    for (let { slots } = at, index = 0; index < slots.length; index++) {
      checkUse(slots[index], fn, dominators);
    }
    if (at.attachments) checkAttachments(at, findings);
  };
  let [isSound, hasPads, hasTokens, hasDebugInfo] = [true, false, false, false];
  for (let block = fn.blocks.first; block; block = block.next) {
    if (block.instructions.first!.opcode === "phi") incoming = predecessors(block);
    for (let at = block.instructions.first; at; at = at.next) {
      if (!findings.check(check, at)) isSound = false;
      hasPads ||= at instanceof RareInstruction;
      hasTokens ||= at instanceof Call &&
        (at.type.kind === "token" || at.bundles.length > 0);
      hasDebugInfo ||= at.debugLocation !== undefined || at.debugRecords !== undefined;
    }
  }
  if (hasDebugInfo || fn.attachments.length > 0) checkDebugInfo(fn, findings);
  // The rules between instructions take each one for sound.
  if (!isSound && findings.isBroken) return;
  if (hasPads) checkPadsTogether(fn);
  if (hasTokens) checkConvergence(fn, dominators);
}

/** Also numbers the instructions, for {@link checkUse}. */
function checkBlocks(fn: IrFunction): void {
  let ordinal = 0;
  for (let block = fn.blocks.first; block; block = block.next) {
    if (!block.terminator) {
      complain(`Basic Block in function '${fn.name}' does not have terminator!`, block);
    }
    for (let at = block.instructions.first; at; at = at.next) at.ordinal = ordinal++;
  }
  const entry = fn.blocks.first!;
  if (!entry.isUsed) return;
  demand(
    predecessors(entry).length === 0,
    "Entry block to function must not have predecessors!",
    entry,
  );
  const isAddressed = entry.users().some((user) =>
    user instanceof ConstantExpression && user.isUsed
  );
  demand(!isAddressed, "blockaddress may not be used with the entry block!", entry);
}

function checkInstruction(at: Instruction, findings: Findings): void {
  if (at instanceof Call) checkCall(at, findings);
  else {
    const fault = typeFault(at);
    if (fault) complain(fault, at);
    if (at.type.kind === "metadata") complain("Invalid use of metadata!", at);
  }
  if (at.flags & Flag.swifterror) checkSwiftErrorUses(at);
  if (at instanceof RareInstruction || at.opcode === "invoke") checkExceptionHandling(at);
}

function checkPlace(at: Instruction, incoming: readonly BasicBlock[]): void {
  if (at.next && at.isTerminator) {
    complain("Terminator found in the middle of a basic block!", at.parent!);
  }
  if (at.opcode !== "phi") return;
  if (at.previous && at.previous.opcode !== "phi") {
    complain("PHI nodes not grouped at top of basic block!", at, at.parent!);
  }
  checkPhi(at, incoming);
}

function checkPhi(phi: Phi, incoming: readonly BasicBlock[]): void {
  if (phi.blocks.length !== incoming.length) {
    complain("PHINode should have one entry for each predecessor of its parent basic block!", phi);
  }
  if (phi.type.kind === "token") complain("PHI nodes cannot have token type!");
  if (phi.type.kind === "label") unchecked("a phi of labels");
  if (isPlainlySound(phi, incoming)) return;
  const edges = new Map<BasicBlock, number>();
  for (const block of incoming) edges.set(block, (edges.get(block) ?? 0) + 1);
  const values = new Map(phi.blocks.map((block, index) => [block, phi.operand(index)]));
  for (const [index, block] of phi.blocks.entries()) {
    if (phi.operand(index).type !== phi.type) {
      complain("PHI node operands are not the same type as the result!", phi);
    }
    if (values.get(block) !== phi.operand(index)) {
      const message =
        "PHI node has multiple entries for the same basic block with different incoming values!";
      complain(message, phi, block);
    }
    if (!edges.get(block)) complain("PHI node entries do not match predecessors!", phi, block);
    edges.set(block, edges.get(block)! - 1);
  }
}

/** Most phis join two different blocks, and need no tables to check. */
function isPlainlySound({ blocks, slots, type }: Phi, incoming: readonly BasicBlock[]): boolean {
  return blocks.length === 2 && blocks[0] !== blocks[1] &&
    incoming.includes(blocks[0]) && incoming.includes(blocks[1]) &&
    slots[0].value.type === type && slots[1].value.type === type;
}

function checkUse(
  use: Use,
  fn: IrFunction,
  dominators: () => DominatorTree,
): void {
  const { value } = use;
  if (!value.tracksUses) return;
  const user = use.user as Instruction;
  if (isInstruction(value)) {
    // A phi uses its operand at the end of the block that it comes from.
    const isEarlier = value.parent === user.parent && value.ordinal < user.ordinal;
    if (isEarlier && user.opcode !== "phi") return;
    if (value.parent?.parent !== fn) {
      complain("Referring to an instruction that is erased or in another function!", user);
    }
    const isFromEntry = value.parent !== user.parent && !value.parent.previous && value.next;
    if (isFromEntry || isDominated(use, value, dominators())) return;
    if (value === user) complain("Only PHI nodes may reference their own value!", user);
    complain("Instruction does not dominate all uses!", value, user);
  }
  if (value instanceof GlobalValue) {
    if (value.parent !== fn.parent) complain("Referencing global in another module!", user);
    return;
  }
  const isForeign = (value instanceof Argument || value instanceof BasicBlock) &&
    value.parent !== fn;
  if (isForeign) complain("Referring to an argument or block in another function!", user);
}

/** For a use that is not later in its definition's own block. */
function isDominated({ user, index }: Use, definition: Instruction, tree: DominatorTree): boolean {
  const home = definition.parent!;
  const isPhi = user instanceof Phi;
  const block = isPhi ? user.blocks[index] : (user as Instruction).parent!;
  if (!tree.isReachable(block)) return true;
  if (definition instanceof Call && definition.opcode === "invoke") {
    // The result exists only along the edge to the normal destination.
    const normal = definition.operand(definition.operandCount - 3) as BasicBlock;
    if (block === home) return isPhi && user.parent === normal;
    const otherWaysIn = predecessors(normal).filter((from) =>
      tree.isReachable(from) && !tree.dominates(normal, from)
    );
    return otherWaysIn.length === 1 && tree.dominates(normal, block) && tree.dominates(home, block);
  }
  return block === home ? isPhi : tree.dominates(home, block);
}
