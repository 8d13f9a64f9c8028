// What an instruction yields when its operands are constants.

import * as fold from "../ir/arithmetic/fold.ts";
import {
  CompositeConstant,
  type Constant,
  ConstantAggregate,
  ConstantInt,
  constantInt,
  elementOf,
  Undef,
  zero,
} from "../ir/constants.ts";
import { GlobalVariable } from "../ir/globals.ts";
import { Binary, Cast, type Instruction } from "../ir/instructions.ts";
import type { DataLayout } from "../ir/target/data_layout.ts";
import { memberCount, memberType, type Type } from "../ir/types.ts";
import { placeOf } from "./address.ts";
import { isSimpleAccess } from "./effects.ts";

const INTEGER_INTRINSICS: Readonly<Record<string, (a: ConstantInt, b: ConstantInt) => bigint>> = {
  "llvm.smin": (a, b) => a.signed < b.signed ? a.value : b.value,
  "llvm.smax": (a, b) => a.signed > b.signed ? a.value : b.value,
  "llvm.umin": (a, b) => a.value < b.value ? a.value : b.value,
  "llvm.umax": (a, b) => a.value > b.value ? a.value : b.value,
  "llvm.abs": ({ signed }) => signed < 0n ? -signed : signed,
  "llvm.ctpop": ({ value }) => BigInt(value.toString(2).replaceAll("0", "").length),
};

/**
 * Undefined when the result is not known. Arithmetic that LLVM calls poison, such as a division by
 * zero, is left to the device, for which DXIL defines it.
 *
 * @param operands Stand for the instruction's own.
 */
export function foldInstruction(
  instruction: Instruction,
  operands: readonly Constant[],
): Constant | undefined {
  const [first, second, third] = operands;
  if (instruction instanceof Binary || instruction instanceof Cast) {
    const result = instruction instanceof Binary
      ? fold.foldBinary(instruction.opcode, first, second)
      : fold.foldCast(instruction.opcode, first, instruction.type);
    const isNewlyUndefined = result && hasUndefined(result) && !operands.some(hasUndefined);
    return isNewlyUndefined ? undefined : result;
  }
  switch (instruction.opcode) {
    case "fneg":
      return fold.foldNegation(first);
    case "freeze":
      if (first instanceof Undef) {
        return first.type.kind === "target" ? undefined : zero(first.type);
      }
      return first instanceof CompositeConstant ? undefined : first;
    case "icmp":
    case "fcmp":
      return fold.foldCompare(instruction.opcode, instruction.predicate, first, second);
    case "select":
      return fold.foldSelect(first, second, third);
    case "getelementptr":
      return fold.foldAddress(instruction, first, operands.slice(1));
    case "extractelement":
      return fold.foldExtractElement(first, second);
    case "insertelement":
      return fold.foldInsertElement(first, second, third);
    case "shufflevector":
      return fold.foldShuffle(first, second, instruction.mask);
    case "extractvalue":
      return fold.foldExtractValue(first, instruction.indices);
    case "insertvalue":
      return fold.foldInsertValue(first, second, instruction.indices);
    case "load":
      if (!isSimpleAccess(instruction)) return undefined;
      return foldLoad(instruction.type, first, instruction.function.parent!.layout);
    case "call": {
      const compute = INTEGER_INTRINSICS[instruction.intrinsic ?? ""];
      const args = operands.slice(0, instruction.argumentCount);
      if (!compute || !args.every((arg) => arg instanceof ConstantInt)) return undefined;
      return constantInt(instruction.type, compute(args[0], args[1]));
    }
    default:
      return undefined;
  }
}

function hasUndefined(constant: Constant): boolean {
  if (constant instanceof ConstantAggregate) return constant.elements.some(hasUndefined);
  return constant instanceof Undef;
}

function foldLoad(type: Type, pointer: Constant, layout: DataLayout): Constant | undefined {
  const { base, offset } = placeOf(pointer, layout);
  if (!(base instanceof GlobalVariable) || offset.strides.size > 0) return undefined;
  const isFinal = base.hasLocalLinkage || /^external$|_odr$/.test(base.linkage);
  if (!base.isConstant || !isFinal || base.externallyInitialized) return undefined;
  return base.initializer && partOf(base.initializer, offset.constant, type, layout);
}

/** The member of a constant that starts at a byte offset, if it has the type's size. */
function partOf(
  whole: Constant,
  offset: number,
  type: Type,
  layout: DataLayout,
): Constant | undefined {
  if (offset === 0 && whole.type === type) return whole;
  if (offset < 0 || memberCount(whole.type) === 0) {
    const isNumber = ({ kind }: Type): boolean => kind === "integer" || kind === "float";
    const fits = offset === 0 && isNumber(type) && isNumber(whole.type) &&
      layout.sizeInBits(type) === layout.sizeInBits(whole.type);
    return fits ? fold.foldCast("bitcast", whole, type) : undefined;
  }
  let index: number;
  if (whole.type.kind === "struct") {
    const { offsets } = layout.structLayout(whole.type);
    index = offsets.findLastIndex((start) => start <= offset);
    offset -= offsets[index];
  } else {
    const element = memberType(whole.type, 0)!;
    const stride = layout.allocSize(element);
    const isPacked = whole.type.kind === "vector" && layout.sizeInBits(element) !== stride * 8;
    if (stride === 0 || isPacked) return undefined;
    index = Math.floor(offset / stride);
    offset %= stride;
  }
  const member = elementOf(whole, index);
  return member && partOf(member, offset, type, layout);
}
