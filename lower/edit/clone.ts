// Copies of instructions, blocks and functions.

import type { Bytes } from "../../support/bytes.ts";
import type { BasicBlock } from "../ir/block.ts";
import { IrFunction } from "../ir/globals.ts";
import * as kinds from "../ir/instructions.ts";
import { type Metadata, MetadataValue, valueIn, valueMetadata } from "../ir/metadata.ts";
import type { Value } from "../ir/value.ts";
import { addBlock } from "./blocks.ts";

/** What each original stands for in a copy. A value without an entry stands for itself. */
export type ValueMap = Map<Value, Value>;

/** A copy over the same operands, in no block. It has no debug records. */
export function cloneInstruction<Kind extends kinds.Instruction>(original: Kind): Kind {
  const copy = bareCopy(original);
  copy.name = original.name;
  copy.flags = original.flags;
  copy.debugLocation = original.debugLocation;
  copy.attachments = original.attachments?.map((attachment) => ({ ...attachment }));
  copy.sourceOffset = original.sourceOffset;
  if (kinds.isMemoryAccess(original) && kinds.isMemoryAccess(copy)) {
    copy.atomicity = original.atomicity;
  }
  return copy as Kind;
}

function bareCopy(at: kinds.Instruction): kinds.Instruction {
  const { operands, type } = at;
  const [first, second, third] = operands;
  if (at instanceof kinds.Binary) return new kinds.Binary(at.opcode, first, second);
  if (at instanceof kinds.Cast) return new kinds.Cast(at.opcode, first, type);
  if (at instanceof kinds.RareInstruction) {
    return new kinds.RareInstruction(at.opcode, type, operands);
  }
  switch (at.opcode) {
    case "fneg":
    case "freeze":
      return new kinds.Unary(at.opcode, first);
    case "icmp":
    case "fcmp":
      return new kinds.Compare(at.opcode, at.predicate, first, second);
    case "select":
      return new kinds.Select(first, second, third);
    case "alloca":
      return new kinds.Alloca(at.allocatedType, first, at.align, at.type.addressSpace);
    case "load":
      return new kinds.Load(type, first, at.align);
    case "store":
      return new kinds.Store(first, second, at.align);
    case "atomicrmw":
      return new kinds.AtomicRmw(at.operation, first, second, at.atomicity!, at.align);
    case "cmpxchg": {
      const { atomicity, failureOrdering, align } = at;
      return new kinds.CompareExchange([first, second, third], atomicity!, failureOrdering, align);
    }
    case "fence":
      return new kinds.Fence(type, at.atomicity);
    case "getelementptr":
      return new kinds.GetElementPtr(at.sourceType, first, at.indices);
    case "extractelement":
      return new kinds.ExtractElement(first, second);
    case "insertelement":
      return new kinds.InsertElement(first, second, third);
    case "shufflevector":
      return new kinds.ShuffleVector(first, second, at.mask);
    case "extractvalue":
      return new kinds.ExtractValue(first, at.indices);
    case "insertvalue":
      return new kinds.InsertValue(first, second, at.indices);
    case "phi": {
      const phi = new kinds.Phi(type);
      at.blocks.forEach((block, index) => phi.addIncoming(operands[index], block));
      return phi;
    }
    case "br": {
      const { condition, targets: [ifTrue, ifFalse] } = at;
      return condition ? new kinds.Branch(ifTrue, ifFalse, condition) : new kinds.Branch(ifTrue);
    }
    case "switch": {
      const copy = new kinds.Switch(first, at.otherwise);
      for (const { value, block } of at.cases) copy.addCase(value, block);
      return copy;
    }
    case "ret":
      return new kinds.Return(type.context, at.value);
    case "unreachable":
      return new kinds.Unreachable(type.context);
    case "call":
    case "invoke":
    case "callbr":
      return callWithBundles(at, at.bundles);
  }
}

/** A call like another, in no block, but for its operand bundles. */
export function callWithBundles(call: kinds.Call, bundles: readonly kinds.Bundle[]): kinds.Call {
  const { opcode, functionType, callee, args } = call;
  const targets = call.operands.filter(({ type }) => type.kind === "label") as BasicBlock[];
  const copy = new kinds.Call(functionType, callee, args, { opcode, bundles, targets });
  copy.attributes = call.attributes;
  copy.tail = call.tail;
  copy.callingConvention = call.callingConvention;
  return copy;
}

/**
 * Copies blocks into a function, before one of its blocks or at the end, and adds them and their
 * instructions to `map`. An instruction that `map` already has is not copied. The phis of blocks
 * that the copies branch out to are left to the caller.
 */
export function cloneBlocks(
  blocks: readonly BasicBlock[],
  map: ValueMap,
  into: IrFunction,
  before?: BasicBlock,
): BasicBlock[] {
  const copies = blocks.map((block) => {
    const copy = addBlock(into, block.name, before);
    map.set(block, copy);
    copyInto(copy, undefined, block, map);
    return copy;
  });
  for (const copy of copies) for (const instruction of copy.instructions) remap(instruction, map);
  return copies;
}

/** The same for the instructions of one block, which go before another instruction. */
export function cloneInstructions(
  block: BasicBlock,
  map: ValueMap,
  before: kinds.Instruction,
): kinds.Instruction[] {
  const copies = copyInto(before.parent!, before, block, map);
  for (const copy of copies) remap(copy, map);
  return copies;
}

function copyInto(
  target: BasicBlock,
  before: kinds.Instruction | undefined,
  source: BasicBlock,
  map: ValueMap,
): kinds.Instruction[] {
  const copies: kinds.Instruction[] = [];
  for (let original = source.instructions.first; original; original = original.next) {
    if (map.has(original)) continue;
    const copy = target.insert(cloneInstruction(original), before, true);
    copy.debugRecords = original.debugRecords;
    map.set(original, copy);
    copies.push(copy);
  }
  return copies;
}

function remap(instruction: kinds.Instruction, map: ValueMap): void {
  const mention = (metadata: Metadata): Metadata => {
    const value = valueIn(metadata);
    return value && map.has(value) ? valueMetadata(map.get(value)!) : metadata;
  };
  for (const slot of instruction.slots) {
    const { value } = slot;
    if (value instanceof MetadataValue) slot.set(new MetadataValue(mention(value.metadata)));
    else if (map.has(value)) slot.set(map.get(value)!);
  }
  if (instruction.opcode === "phi") {
    const { blocks } = instruction;
    blocks.forEach((block, index) => blocks[index] = map.get(block) as BasicBlock ?? block);
  }
  instruction.debugRecords = instruction.debugRecords?.map(({ kind, operands }) => ({
    kind,
    operands: operands.map(mention),
  }));
}

/** An internal copy of a defined function, at the end of its module. */
export function cloneFunction(original: IrFunction, name: Bytes): IrFunction {
  const { valueType, type, attributes, callingConvention, sourceOffset } = original;
  const copy = original.parent!.add(new IrFunction(name, valueType, type.addressSpace));
  Object.assign(copy, { attributes, callingConvention, sourceOffset }).setLinkage("internal");
  const map: ValueMap = new Map(original.args.map((arg, index) => [arg, copy.args[index]]));
  for (const arg of copy.args) arg.setName(original.args[arg.index].name);
  cloneBlocks([...original.blocks], map, copy);
  return copy;
}

/**
 * Gives an instruction the name that a copy of it would get. LLVM's passes often copy one to change
 * an operand, and since the original still has the name then, the copy's gains a number.
 */
export function renameAsCopy(instruction: kinds.Instruction): void {
  const { name, nameTable } = instruction;
  instruction.name = nameTable!.claim(name, instruction);
  nameTable!.release(name);
}
