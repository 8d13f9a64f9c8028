// The types that each instruction demands. The parser has checked most of them in its input, so
// these rules chiefly guard against a pass that builds wrong code.

import type { Bytes } from "../../../support/bytes.ts";
import { ConstantInt, integerOf } from "../../ir/constants.ts";
import { FAST_MATH, Flag } from "../../ir/flags.ts";
import {
  addressType,
  type Alloca,
  AtomicRmw,
  Binary,
  Cast,
  type Compare,
  type GetElementPtr,
  type Instruction,
  type MemoryAccess,
  RareInstruction,
} from "../../ir/instructions.ts";
import { haveSameLanes, indexedType, isValidCast } from "../../ir/type_rules.ts";
import {
  aggregateMemberType,
  isScalable,
  memberCount,
  scalarOf,
  type Type,
} from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { hasLaterRules, requireLaterRelease, unchecked } from "../complaint.ts";
import { cannotBeLocal, hasSize, holdsScalable } from "../type_contents.ts";

/** What is wrong with an instruction's types, if anything. Calls and phis have their own rules. */
export function typeFault(instruction: Instruction): Bytes | false {
  const { type, slots } = instruction;
  const first = slots[0]?.value.type;
  const second = slots[1]?.value.type;
  if (instruction instanceof Binary) return binaryFault(instruction, first, second);
  if (instruction instanceof Cast) return castFault(instruction, first);
  if (instruction instanceof RareInstruction) return false;
  switch (instruction.opcode) {
    case "extractelement":
      return (first.kind !== "vector" || second.kind !== "integer" || type !== first.element) &&
        "Invalid extractelement operands!";
    case "insertelement":
      return (first.kind !== "vector" || second !== first.element || type !== first ||
        slots[2].value.type.kind !== "integer") && "Invalid insertelement operands!";
    case "select":
      return (second !== type || slots[2].value.type !== type || type.kind === "token" ||
        scalarOf(first) !== type.context.i1 ||
        (first.kind === "vector" && !haveSameLanes(first, type))) &&
        "Invalid operands for select instruction!";
    case "fneg":
      return (first !== type || scalarOf(type).kind !== "float") &&
        "FNeg operator only works with float types!";
    case "freeze":
      return first !== type && "Freeze must have the type of its operand!";
    case "ret":
      return (first ?? type) !== instruction.function.valueType.result &&
        "Function return type does not match operand type of return inst!";
    case "br":
      return slots.length > 1 && first !== type.context.i1 && "Branch condition is not 'i1' type!";
    case "switch":
      return switchFault(instruction, first);
    case "icmp":
    case "fcmp":
      return compareFault(instruction, first, second);
    case "alloca":
      return allocationFault(instruction, first);
    case "load":
    case "store":
    case "atomicrmw":
    case "cmpxchg":
      return accessFault(instruction);
    case "getelementptr":
      return addressFault(instruction);
    case "extractvalue":
      return aggregateMemberType(first, instruction.indices) !== type &&
        "Invalid ExtractValueInst operands!";
    case "insertvalue":
      return (aggregateMemberType(first, instruction.indices) !== second || type !== first) &&
        "Invalid InsertValueInst operands!";
    case "shufflevector":
      return (first.kind !== "vector" || first !== second || scalarOf(type) !== first.element ||
        instruction.mask.some((lane) => lane >= 2 * memberCount(first))) &&
        "Invalid shufflevector operands!";
    case "fence":
    case "unreachable":
    case "phi":
    case "call":
    case "invoke":
    case "callbr":
      return false;
  }
}

function castFault({ opcode, flags, type }: Cast, from: Type): Bytes | false {
  if (flags & FAST_MATH && opcode.endsWith("itofp")) {
    requireLaterRelease("fast-math flags on a cast from an integer", type.context);
  }
  return !isValidCast(opcode, from, type) && `Invalid ${opcode}`;
}

function allocationFault(
  { allocatedType, flags, operands, type, function: fn }: Alloca,
  count: Type,
): Bytes | false {
  if (!hasSize(allocatedType)) return "Cannot allocate unsized type";
  if (cannotBeLocal(allocatedType)) return "Alloca has illegal target extension type";
  if (count.kind !== "integer") return "Alloca array size must have integer type";
  if (type.addressSpace !== 5 && /^(amdgcn|r600)/.test(fn.parent!.triple)) {
    return "alloca on amdgpu must be in addrspace(5)";
  }
  if (!(flags & Flag.swifterror)) return false;
  if (allocatedType.kind !== "pointer") return "swifterror alloca must have pointer type";
  return integerOf(operands[0]) !== 1 && "swifterror alloca must not be array allocation";
}

function binaryFault({ opcode, type }: Binary, left: Type, right: Type): Bytes | false {
  if (left !== right) return "Both operands to a binary operator are not of the same type!";
  if (type !== left) return "Binary operators must have same type for operands and result!";
  const { kind } = scalarOf(type);
  if (opcode[0] === "f") {
    return kind !== "float" &&
      "Floating-point arithmetic operators only work with floating-point types!";
  }
  return kind !== "integer" && "Integer arithmetic operators only work with integral types!";
}

function compareFault({ opcode, type }: Compare, left: Type, right: Type): Bytes | false {
  const name = opcode === "icmp" ? "ICmp" : "FCmp";
  if (left !== right) return `Both operands to ${name} instruction are not of the same type!`;
  const { kind } = scalarOf(left);
  const fits = opcode === "fcmp" ? kind === "float" : kind === "integer" || kind === "pointer";
  return !(fits && haveSameLanes(left, type)) && `Invalid operand types for ${name} instruction`;
}

function switchFault({ operands }: Instruction, type: Type): Bytes | false {
  const cases = operands.filter((_, index) => index > 0 && index % 2 === 0);
  if (cases.some((value) => !(value instanceof ConstantInt) || value.type !== type)) {
    return "Switch constants must all be same type as switch value!";
  }
  return new Set(cases).size < cases.length && "Duplicate integer as switch case";
}

function addressFault({ sourceType, pointer, indices, type }: GetElementPtr): Bytes | false {
  if (scalarOf(pointer.type).kind !== "pointer") {
    return "GEP base pointer is not a vector or a vector of pointers";
  }
  if (!hasSize(sourceType)) return "GEP into unsized type!";
  if (sourceType.kind === "struct" && holdsScalable(sourceType)) {
    return "getelementptr cannot target structure that contains scalable vectortype";
  }
  for (const index of indices) {
    if (scalarOf(index.type).kind !== "integer") return "GEP indexes must be integers";
    if (index.type.kind === "vector" && !haveSameLanes(index.type, type)) {
      return "Invalid GEP index vector width";
    }
  }
  if (!indexedType(sourceType, indices) || picksFieldByScalable(sourceType, indices)) {
    return "Invalid indices for GEP pointer type!";
  }
  return type !== addressType(pointer, indices) && "GEP address space doesn't match type";
}

function picksFieldByScalable(sourceType: Type, indices: readonly Value[]): boolean {
  return indices.some(({ type }, at) =>
    at > 0 && isScalable(type) && indexedType(sourceType, indices.slice(0, at))!.kind === "struct"
  );
}

function accessFault(access: MemoryAccess): Bytes | false {
  const { opcode, atomicity } = access;
  const { type } = opcode === "load" ? access : access.operand(1 - access.pointerIndex);
  if (access.pointer.type.kind !== "pointer") return `${opcode} operand must be a pointer.`;
  if (!hasSize(type)) {
    return `${opcode === "load" ? "loading" : "storing"} unsized types is not allowed`;
  }
  if (!atomicity) return false;
  const fault = atomicTypeFault(access, type);
  if (fault) return fault;
  const bits = access.function.parent!.layout.sizeInBits(type);
  if (bits < 8) return "atomic memory access' size must be byte-sized";
  return (bits & (bits - 1)) !== 0 && "atomic memory access' operand must have a power-of-two size";
}

function atomicTypeFault(access: MemoryAccess, type: Type): Bytes | false {
  const { kind } = type;
  if (access.opcode === "cmpxchg") {
    return kind !== "integer" && kind !== "pointer" &&
      "cmpxchg operand must have integer or pointer type";
  }
  const isScalar = kind === "integer" || kind === "pointer" || kind === "float";
  if (!(access instanceof AtomicRmw)) {
    if (kind === "vector" && hasLaterRules(type.context)) unchecked("an atomic access to a vector");
    return !isScalar &&
      `atomic ${access.opcode} operand must have integer, pointer, or floating point type!`;
  }
  const rule = `atomicrmw ${access.operation} operand must have`;
  if (access.operation === "xchg") return !isScalar && `${rule} integer or floating point type!`;
  if (access.operation[0] !== "f") return kind !== "integer" && `${rule} integer type!`;
  return (scalarOf(type).kind !== "float" || isScalable(type)) &&
    `${rule} floating-point or fixed vector of floating-point type!`;
}
