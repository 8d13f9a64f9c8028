// The steps of every instruction that neither branches nor calls.

import { hasSideEffects } from "../../analysis/effects.ts";
import { NotImplemented } from "../../../support/errors.ts";
import { Constant, elementOf, integerOf } from "../../ir/constants.ts";
import { Flag } from "../../ir/flags.ts";
import type {
  Alloca,
  Binary,
  Branch,
  Call,
  Compare,
  GetElementPtr,
  Instruction,
  MemoryAccess,
  Phi,
  Return,
  Switch,
  Unreachable,
} from "../../ir/instructions.ts";
import { BINARY_OPCODES, type FloatPredicate, type IntegerPredicate } from "../../ir/opcodes.ts";
import { memberType, scalarOf, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { atomic, compareExchange } from "../arithmetic/atomics.ts";
import { cast, repack } from "../arithmetic/casts.ts";
import {
  arithmetic,
  compareFloats,
  type FloatOpcode,
  promiseFinite,
  withSign,
} from "../arithmetic/floats.ts";
import { binary, compare, type IntegerOpcode, select } from "../arithmetic/integers.ts";
import { wideInstruction } from "../arithmetic/wide_integers.ts";
import { Memory } from "../machine/memory.ts";
import { POINTER, type Scalar, State, WORD } from "../machine/registers.ts";
import { advance, checkAlignment, load, store } from "./access.ts";
import type { Emitter } from "./emitter.ts";
import { extractLane, insertLane } from "./lanes.ts";
import { atomically, guaranteesOf, noteIfVolatile, synchronize } from "./ordering.ts";
import { underMetadata } from "./promises.ts";
import { memberOffset, scalarCount, scalarsBefore } from "./scalars.ts";
import type { Values } from "./values.ts";

type Plain = Exclude<Instruction, Call | Phi | Branch | Switch | Return | Unreachable>;

/** Emits the steps, and returns the result's scalars. */
export function prepareInstruction(instruction: Plain, values: Values): Scalar[] {
  const { emitter } = values;
  const { flags, type } = instruction;
  const [a, b, c] = instruction.operands.map((operand) => values.of(operand));
  const types = values.typesOf(type);
  const wide = wideInstruction(emitter, instruction, [a, b], types);
  if (wide) return wide;
  switch (instruction.opcode) {
    case "fneg":
      return a.map((lane) => withSign(emitter, [lane], flags, (sign) => sign ^ 1));
    case "freeze":
      return a.map((lane) => freeze(emitter, lane));
    case "icmp":
    case "fcmp":
      return a.map((lane, index) => comparison(emitter, instruction, lane, b[index]));
    case "select":
      return b.map((lane, index) =>
        promiseFinite(emitter, select(emitter, a[index] ?? a[0], lane, c[index]), [], flags)
      );
    case "bitcast":
      return repack(emitter, a, types);
    case "trunc":
    case "zext":
    case "sext":
    case "fptrunc":
    case "fpext":
    case "fptoui":
    case "fptosi":
    case "uitofp":
    case "sitofp":
    case "ptrtoint":
    case "inttoptr":
    case "addrspacecast": {
      const { opcode } = instruction;
      return types.map((to, index) => cast(emitter, opcode, a[index], to, flags));
    }
    case "alloca":
      return [alloca(instruction, values)];
    case "load":
    case "atomicrmw":
    case "cmpxchg":
      return access(instruction, a[0], [b, c], values);
    case "store":
      return access(instruction, b[0], [a], values);
    case "getelementptr":
      return types.map((_, lane) => address(instruction, lane, values));
    case "fence":
      synchronize(emitter, guaranteesOf(instruction.atomicity));
      return [];
    case "extractelement":
      return [extractLane(emitter, instruction, a, b[0])];
    case "insertelement":
      return insertLane(emitter, instruction, a, b[0], c[0]);
    case "shufflevector":
      return instruction.mask.map((lane) =>
        a[lane] ?? b[lane - a.length] ?? emitter.bits(a[0], 0n, State.poison)
      );
    case "extractvalue": {
      const start = scalarsBefore(instruction.operand(0).type, instruction.indices);
      return a.slice(start, start + scalarCount(type));
    }
    case "insertvalue": {
      const start = scalarsBefore(type, instruction.indices);
      return [...a.slice(0, start), ...b, ...a.slice(start + b.length)];
    }
    case "indirectbr":
    case "va_arg":
    case "resume":
    case "landingpad":
    case "catchswitch":
    case "catchpad":
    case "catchret":
    case "cleanuppad":
    case "cleanupret":
      throw new NotImplemented(`running ${instruction.opcode}`);
    default:
      return a.map((lane, index) => binaryOperation(emitter, instruction, lane, b[index]));
  }
}

/** @param operands Those beside the pointer. */
function access(
  instruction: MemoryAccess,
  pointer: Scalar,
  [first = [], second = []]: readonly Scalar[][],
  { emitter, layout }: Values,
): Scalar[] {
  const { type } = instruction.opcode === "load"
    ? instruction
    : instruction.operand(1 - instruction.pointerIndex);
  const marked = <Result>(emit: () => Result): Result =>
    instruction.atomicity ? atomically(emitter, emit) : emit();
  if (instruction.isUsed || hasSideEffects(instruction)) {
    checkAlignment(emitter, pointer, instruction.align);
  }
  noteIfVolatile(emitter, instruction, layout.storeSize(type), [pointer, ...first, ...second]);
  switch (instruction.opcode) {
    case "load":
      return underMetadata(
        emitter,
        marked(() => load(emitter, pointer, type, layout)),
        instruction,
      );
    case "store":
      marked(() => store(emitter, pointer, type, first, layout));
      return [];
    case "atomicrmw":
      if (first.length > 1) throw new NotImplemented("running atomicrmw on a vector");
      return [atomic(emitter, instruction.operation, pointer, first[0])];
    case "cmpxchg":
      return compareExchange(emitter, pointer, first[0], second[0]);
  }
}

function binaryOperation(emitter: Emitter, instruction: Binary, a: Scalar, b: Scalar): Scalar {
  const { flags } = instruction;
  // A literal, unlike a piece of the parsed text, is compared by its address.
  const opcode = BINARY_OPCODES.find((literal) => literal === instruction.opcode);
  return a.kind === "float"
    ? arithmetic(emitter, opcode as FloatOpcode, a, b, flags)
    : binary(emitter, opcode as IntegerOpcode, a, b, flags);
}

function comparison(emitter: Emitter, { predicate, flags }: Compare, a: Scalar, b: Scalar): Scalar {
  if (a.kind === "float") return compareFloats(emitter, predicate as FloatPredicate, a, b, flags);
  const result = compare(emitter, predicate as IntegerPredicate, a, b);
  if (!(flags & Flag.samesign)) return result;
  return emitter.poisonIf(result, (thread) => {
    const { longs } = emitter.registers;
    return BigInt.asIntN(a.bits, longs[a.cell + thread] ^ longs[b.cell + thread]) < 0n;
  });
}

/**
 * A translation may pick any value, so in the source the result stays undefined. DXIL has neither
 * poison nor `freeze`, so there it may even stay as it is.
 */
function freeze(emitter: Emitter, value: Scalar): Scalar {
  const { registers, semantics: { isDxil } } = emitter;
  return emitter.define(value, (cell, thread) => {
    registers.copy(cell, value.cell + thread);
    if (!emitter.isSource) registers.states[cell] = State.defined;
    else if (!isDxil && registers.states[cell] === State.poison) registers.setUnknown(cell);
  });
}

function alloca(instruction: Alloca, { emitter, layout }: Values): Scalar {
  const count = integerOf(instruction.operand(0));
  if (count === undefined) throw new NotImplemented("running an alloca of variable size");
  const size = count * layout.allocSize(instruction.allocatedType);
  const memory = new Memory(
    instruction.name ? `%${instruction.name}` : "an alloca",
    size,
    emitter.threads,
  );
  emitter.eachThread((thread) => memory.forget(thread * memory.stride, size));
  return emitter.bits(POINTER, BigInt(emitter.objects.numberOf(memory)) << 32n);
}

function address(instruction: GetElementPtr, lane: number, values: Values): Scalar {
  const { emitter, layout } = values;
  const laneOf = (value: Value): Scalar => values.of(value)[lane] ?? values.of(value)[0];
  const { addressSpace } = scalarOf(instruction.type) as Type & { kind: "pointer" };
  const rules = {
    wraps: layout.indexBits(addressSpace) <= 32,
    isInBounds: (instruction.flags & Flag.inbounds) !== 0,
  };
  let pointer = laneOf(instruction.pointer);
  let type: Type | undefined;
  for (const index of instruction.indices) {
    const constant = integerOf(index instanceof Constant && elementOf(index, lane) || index);
    if (type?.kind === "struct") {
      const offset = memberOffset(type, constant!, layout);
      if (offset > 0) pointer = advance(emitter, pointer, emitter.number(WORD, 1), offset, rules);
    } else if (constant !== 0) {
      const stride = type
        ? memberOffset(type, 1, layout)
        : layout.allocSize(instruction.sourceType);
      pointer = advance(emitter, pointer, laneOf(index), stride, rules);
    }
    type = type ? memberType(type, constant ?? 0) : instruction.sourceType;
    if (!type) throw new NotImplemented("running getelementptr into a target type");
  }
  return pointer;
}
