// The rules of a function's body: its shape, and that every value is defined before it is used.

import { BasicBlock } from "../ir/block.ts";
import { predecessors } from "../analysis/cfg.ts";
import { DominatorTree } from "../analysis/dominators.ts";
import { Argument, GlobalValue, type IrFunction } from "../ir/globals.ts";
import { Call, type Instruction, isInstruction, Phi } from "../ir/instructions.ts";
import type { Use } from "../ir/value.ts";
import { callComplaint } from "./calls.ts";
import type { Complaint } from "./complaint.ts";
import { typeFault } from "./instruction_types.ts";

/** Adds what is wrong with a function's body to `complaints`. */
export function checkBody(fn: IrFunction, complaints: Complaint[]): void {
  let ordinal = 0;
  for (let block = fn.blocks.first; block; block = block.next) {
    if (!block.terminator) {
      complaints.push([`Basic Block in function '${fn.name}' does not have terminator!`, block]);
      return;
    }
    for (let at = block.instructions.first; at; at = at.next) at.ordinal = ordinal++;
  }
  const entry = fn.blocks.first!;
  if (predecessors(entry).length > 0) {
    complaints.push(["Entry block to function must not have predecessors!", entry]);
    return;
  }
  let tree: DominatorTree | undefined;
  const dominators = (): DominatorTree => tree ??= new DominatorTree(fn);
  for (let block = fn.blocks.first; block; block = block.next) {
    const incoming = block.instructions.first!.opcode === "phi" ? predecessors(block) : [];
    for (let at = block.instructions.first; at; at = at.next) {
      let complaint = placeComplaint(at, incoming) ?? ruleComplaint(at);
      for (let { slots } = at, index = 0; !complaint && index < slots.length; index++) {
        complaint = useComplaint(slots[index], fn, dominators);
      }
      if (complaint) complaints.push(complaint);
    }
  }
}

function ruleComplaint(instruction: Instruction): Complaint | undefined {
  if (instruction instanceof Call) return callComplaint(instruction);
  const fault = typeFault(instruction);
  return fault ? [fault, instruction] : undefined;
}

function placeComplaint(at: Instruction, incoming: readonly BasicBlock[]): Complaint | undefined {
  if (at.next && at.isTerminator) {
    return ["Terminator found in the middle of a basic block!", at.parent!];
  }
  if (at.opcode !== "phi") return undefined;
  if (at.previous && at.previous.opcode !== "phi") {
    return ["PHI nodes not grouped at top of basic block!", at, at.parent!];
  }
  return phiComplaint(at as Phi, incoming);
}

function phiComplaint(phi: Phi, incoming: readonly BasicBlock[]): Complaint | undefined {
  if (phi.blocks.length !== incoming.length) {
    return ["PHINode should have one entry for each predecessor of its parent basic block!", phi];
  }
  if (phi.type.kind === "token") return ["PHI nodes cannot have token type!"];
  if (isPlainlySound(phi, incoming)) return undefined;
  const edges = new Map<BasicBlock, number>();
  for (const block of incoming) edges.set(block, (edges.get(block) ?? 0) + 1);
  const values = new Map(phi.blocks.map((block, index) => [block, phi.operand(index)]));
  for (const [index, block] of phi.blocks.entries()) {
    if (phi.operand(index).type !== phi.type) {
      return ["PHI node operands are not the same type as the result!", phi];
    }
    if (values.get(block) !== phi.operand(index)) {
      const message =
        "PHI node has multiple entries for the same basic block with different incoming values!";
      return [message, phi, block];
    }
    if (!edges.get(block)) return ["PHI node entries do not match predecessors!", phi, block];
    edges.set(block, edges.get(block)! - 1);
  }
  return undefined;
}

/** Most phis join two different blocks, and need no tables to check. */
function isPlainlySound({ blocks, slots, type }: Phi, incoming: readonly BasicBlock[]): boolean {
  return blocks.length === 2 && blocks[0] !== blocks[1] &&
    incoming.includes(blocks[0]) && incoming.includes(blocks[1]) &&
    slots[0].value.type === type && slots[1].value.type === type;
}

function useComplaint(
  use: Use,
  fn: IrFunction,
  dominators: () => DominatorTree,
): Complaint | undefined {
  const { value } = use;
  if (!value.tracksUses) return undefined;
  const user = use.user as Instruction;
  if (isInstruction(value)) {
    if (value.parent === user.parent && value.ordinal < user.ordinal) return undefined;
    if (value.parent?.parent !== fn) {
      return ["Referring to an instruction that is erased or in another function!", user];
    }
    const isFromEntry = value.parent !== user.parent && !value.parent.previous && value.next;
    if (isFromEntry || isDominated(use, value, dominators())) return undefined;
    if (value === user) return ["Only PHI nodes may reference their own value!", user];
    return ["Instruction does not dominate all uses!", value, user];
  }
  if (value instanceof GlobalValue) {
    return value.parent === fn.parent ? undefined : ["Referencing global in another module!", user];
  }
  const isForeign = (value instanceof Argument || value instanceof BasicBlock) &&
    value.parent !== fn;
  return isForeign ? ["Referring to an argument or block in another function!", user] : undefined;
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
    return block === home ? isPhi && user.parent === normal : tree.dominates(normal, block) &&
      tree.dominates(home, block);
  }
  return block === home ? isPhi : tree.dominates(home, block);
}
