import { isToken, tokenOf } from "../../../../analysis/convergence.ts";
import { splitBlock } from "../../../../edit/blocks.ts";
import { Builder } from "../../../../edit/builder.ts";
import { cloneBlocks, cloneInstructions, type ValueMap } from "../../../../edit/clone.ts";
import { isTypeArgument } from "../../../../ir/attributes.ts";
import { Constant, poison } from "../../../../ir/constants.ts";
import type { Argument } from "../../../../ir/globals.ts";
import { Alloca, Call, type Instruction, Return } from "../../../../ir/instructions.ts";
import type { Value } from "../../../../ir/value.ts";
import { markInlined } from "./debug_locations.ts";

/** Puts a copy of the callee in a call's place, and returns the new instructions. */
export function inlineCall(call: Call): Instruction[] {
  const callee = call.calledFunction!;
  const caller = call.function;
  const map: ValueMap = new Map(callee.args.map((arg) => [arg, passed(call, arg)]));
  const atEntry = Builder.before(caller.blocks.first!.instructions.first!);
  atEntry.debugLocation = undefined;
  for (const at of callee.blocks.first!.instructions) {
    if (isToken(at, "entry")) map.set(at, tokenOf(call) ?? anchorBefore(call));
    else if (at instanceof Alloca && at.operand(0) instanceof Constant) {
      const { allocatedType, align, type } = at;
      const slot = new Alloca(allocatedType, at.operand(0), align, type.addressSpace);
      map.set(at, atEntry.insert(slot, at.name));
      slot.sourceOffset = at.sourceOffset;
    }
  }
  const { first, last } = callee.blocks;
  const isStraight = first === last && first!.terminator!.opcode === "ret";
  const copies = (isStraight ? copyInPlace : copyAsBlocks)(call, map);
  markInlined(copies, call.debugLocation);
  copies.forEach(dropCalleeFacts);
  const returns = copies.filter((at) => at instanceof Return);
  const result = returnedValue(returns, call);
  for (const end of returns) {
    if (!isStraight) Builder.before(end).branch(call.parent!);
    end.erase();
  }
  call.replaceWith(result);
  return copies.filter(({ parent }) => parent);
}

/** Most callees have one block, and need none of their own in the caller. */
function copyInPlace(call: Call, map: ValueMap): Instruction[] {
  return cloneInstructions(call.calledFunction!.blocks.first!, map, call);
}

/** The call is left at the start of the block that follows the copies. */
function copyAsBlocks(call: Call, map: ValueMap): Instruction[] {
  const head = call.parent!;
  const rest = splitBlock(call);
  const blocks = cloneBlocks([...call.calledFunction!.blocks], map, call.function, rest);
  head.terminator!.setOperand(0, blocks[0]);
  return blocks.flatMap((block) => [...block.instructions]);
}

/** A `byval` parameter is the callee's own copy. */
function passed(call: Call, { index, parent }: Argument): Value {
  const arg = call.operand(index);
  const type = parent.attributes.params[index]?.keywords.get("byval");
  if (!isTypeArgument(type)) return arg;
  const copy = Builder.before(call.function.blocks.first!.instructions.first!).alloca(type);
  const build = Builder.before(call);
  const size = build.i32(build.module.layout.storeSize(type));
  build.intrinsic("llvm.memcpy", build.context.void, [copy, arg, size, build.i1(false)]);
  return copy;
}

/** Stands for the threads that make a call which names none. */
function anchorBefore(call: Call): Value {
  const token = call.type.context.simple("token");
  return Builder.before(call).intrinsic("llvm.experimental.convergence.anchor", token, []);
}

/** These hold within one call of the callee, and not across several copies of it. */
function dropCalleeFacts(copy: Instruction): void {
  if (copy.attachments) {
    for (const kind of ["alias.scope", "noalias"]) copy.setAttachment(kind, undefined);
  }
  if (!(copy instanceof Call)) return;
  copy.tail = "";
  if (copy.intrinsic === "llvm.experimental.noalias.scope.decl") copy.erase();
}

function returnedValue(returns: readonly Return[], call: Call): Value {
  if (returns.length < 2 || !call.isUsed) return returns[0]?.value ?? poison(call.type);
  const phi = Builder.before(call).phi(call.type);
  for (const { value, parent } of returns) phi.addIncoming(value!, parent!);
  return phi;
}
