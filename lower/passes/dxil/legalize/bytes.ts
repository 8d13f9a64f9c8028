// DXIL has no arithmetic on `i8`, so it is done in a wider type. A byte that comes from elsewhere,
// such as a call, is extended on entry, and one that goes elsewhere is truncated again.

import { Builder } from "../../../edit/builder.ts";
import { fillMerge } from "../../../edit/merges.ts";
import { Constant, ConstantInt, constantInt } from "../../../ir/constants.ts";
import { Flag } from "../../../ir/flags.ts";
import {
  Binary,
  Cast,
  Compare,
  GetElementPtr,
  type Instruction,
  type Load,
  Phi,
  Store,
  Switch,
} from "../../../ir/instructions.ts";
import { scalarBits, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import {
  ANYTHING,
  BYTE_RANGES,
  type Extension,
  isWithin,
  operandNeeds,
  type Range,
  resultRange,
  spanning,
} from "./byte_ranges.ts";
import { isWideInteger, type Slot } from "./byte_slots.ts";

/** A value whose low eight bits are those of a byte. */
interface Wide {
  readonly value: Value;
  readonly range: Range;
}

/** Widens the bytes of one function, which it must be shown in flow order. */
export class ByteWidener {
  readonly #wide = new Map<Value, Wide>();
  readonly #replaced: Instruction[] = [];

  constructor(
    private readonly i8: Type,
    private readonly slots: ReadonlyMap<Instruction, Slot>,
  ) {}

  visit(at: Instruction): void {
    if (at.type === this.i8) {
      const wide = this.#widen(at, Builder.before(at));
      if (wide) this.#wide.set(at, wide);
    } else if (at.slots.some(({ value }) => value.type === this.i8)) this.#rewriteUser(at);
  }

  /** Completes the phis, and deletes the narrow instructions. */
  finish(): void {
    const narrow = [...this.#wide.keys()] as Instruction[];
    for (const phi of narrow) if (phi instanceof Phi) this.#fillPhi(phi);
    for (const at of this.#replaced) at.erase();
    for (const at of narrow) at.dropOperands();
    for (const at of narrow) {
      if (at.isUsed) {
        const builder = Builder.before(at instanceof Phi ? at.parent!.top : at);
        at.replaceAllUsesWith(builder.cast("trunc", this.#wide.get(at)!.value, this.i8));
      }
      at.erase();
    }
  }

  #widen(at: Instruction, builder: Builder): Wide | undefined {
    const { i32 } = builder.context;
    if (at instanceof Binary) return this.#widenBinary(at, builder);
    if (at instanceof Cast) return widenCast(at, builder);
    if (at instanceof Phi) {
      const hasRoom = at.blocks.every(({ terminator }) => terminator?.type.kind === "void");
      return hasRoom ? { value: builder.phi(i32), range: ANYTHING } : undefined;
    }
    if (at.opcode === "select") {
      const type = this.#sharedType(at);
      const [yes, no] = at.operands.slice(1).map((byte) => this.#read(builder, byte, type));
      const value = builder.select(at.operand(0), yes.value, no.value);
      return { value, range: spanning(...yes.range, ...no.range) };
    }
    const slot = this.slots.get(at);
    if (!slot) return undefined;
    const value = builder.load(slot.type, (at as Load).pointer);
    return { value, range: BYTE_RANGES[slot.extension] };
  }

  #widenBinary(at: Binary, builder: Builder): Wide {
    const { opcode, operands, flags } = at;
    const type = this.#sharedType(at);
    const needs = operandNeeds(opcode, this.#rangeOf(operands[1]));
    const [left, right] = operands.map((byte, i) => this.#read(builder, byte, type, needs[i]));
    let range = resultRange(opcode, left.range, right.range);
    const limit = 2 ** (Math.min(scalarBits(type), 32) - 1);
    if (!isWithin(range, [-limit, limit - 1])) range = ANYTHING;

    // Over operands that are the signed bytes themselves, `nsw` bounds the wide result too.
    const signed = BYTE_RANGES.sext;
    const keepsNsw = flags & Flag.nsw &&
      [left, right].every((side) => isWithin(side.range, signed));
    if (keepsNsw) range = [Math.max(range[0], signed[0]), Math.min(range[1], signed[1])];
    const kept = flags & (Flag.exact | (keepsNsw ? Flag.nsw : 0));
    return { value: builder.binary(opcode, left.value, right.value, "", kept), range };
  }

  #fillPhi(narrow: Phi): void {
    const phi = this.#wide.get(narrow)!.value as Phi;
    fillMerge(phi, narrow, (builder, byte) => this.#read(builder, byte, phi.type).value);
  }

  #rewriteUser(at: Instruction): void {
    const builder = Builder.before(at);
    const { i32 } = builder.context;
    if (at instanceof Cast) this.#rewriteCast(at, builder);
    else if (at instanceof Compare) this.#rewriteCompare(at, builder);
    else if (at instanceof Store) this.#rewriteStore(at, builder);
    else if (at instanceof Switch || at instanceof GetElementPtr) {
      for (const use of at.slots.filter(({ value }) => value.type === this.i8)) {
        use.set(this.#read(builder, use.value, i32, "sext").value);
      }
    }
  }

  #rewriteCast(at: Cast, builder: Builder): void {
    const { opcode, type } = at;
    const byte = at.operand(0);
    const wide = this.#wide.get(byte)?.value;
    if (!wide || opcode === "bitcast") return;
    const extension = opcode === "sext" || opcode === "sitofp" ? "sext" : "zext";
    const clean = opcode === "trunc" ? wide : this.#read(builder, byte, wide.type, extension).value;
    const result = type.kind === "integer"
      ? builder.resize(clean, type, extension)
      : builder.cast(opcode, clean, type);
    this.#replace(at, result);
  }

  #rewriteCompare(at: Compare, builder: Builder): void {
    const { predicate, operands } = at;
    const type = this.#sharedType(at);
    // Sign extension keeps the unsigned order too, so it serves every predicate.
    const isSigned = predicate[0] === "s" ||
      operands.every((byte) => isWithin(this.#rangeOf(byte), BYTE_RANGES.sext));
    const [left, right] = operands.map((byte) =>
      this.#read(builder, byte, type, isSigned ? "sext" : "zext").value
    );
    this.#replace(at, builder.compare(predicate, left, right));
  }

  #rewriteStore(at: Store, builder: Builder): void {
    const slot = this.slots.get(at);
    if (!slot) return;
    builder.store(this.#read(builder, at.value, slot.type, slot.extension).value, at.pointer);
    this.#replaced.push(at);
  }

  #replace(at: Instruction, value: Value): void {
    at.replaceAllUsesWith(value);
    this.#replaced.push(at);
  }

  /** The widest type that an operand already has, or else `i32`. */
  #sharedType({ operands }: Instruction): Type {
    const widths = operands.map((operand) => this.#wide.get(operand)?.value)
      .map((value) => value && !(value instanceof Constant) ? scalarBits(value.type) : 0);
    return this.i8.context.integer(Math.max(...widths) || 32);
  }

  #rangeOf(byte: Value): Range {
    if (byte instanceof ConstantInt) return spanning(Number(byte.signed));
    return this.#wide.get(byte)?.range ?? ANYTHING;
  }

  /** A byte in a wide type, with its high bits cleaned if `extension` says how. */
  #read(builder: Builder, byte: Value, type: Type, extension?: Extension): Wide {
    const wide = this.#wide.get(byte);
    if (!wide) {
      const value = builder.cast(extension ?? "sext", byte, type);
      const known = value instanceof ConstantInt && spanning(Number(value.signed));
      return { value, range: known || BYTE_RANGES[extension ?? "sext"] };
    }
    const value = builder.resize(wide.value, type, "sext");
    const range = isWithin(wide.range, [-(2 ** 15), 2 ** 15 - 1]) ? wide.range : ANYTHING;
    if (!extension || isWithin(range, BYTE_RANGES[extension])) return { value, range };
    return { value: cleaned(builder, value, extension), range: BYTE_RANGES[extension] };
  }
}

function widenCast(at: Cast, builder: Builder): Wide | undefined {
  const { opcode, flags } = at;
  const source = at.operand(0);
  if (opcode === "bitcast") return undefined;
  const value = opcode === "trunc"
    ? builder.resize(source, isWideInteger(source.type) ? source.type : builder.context.i32, "sext")
    : builder.cast(opcode, source, builder.context.i32);
  if (opcode === "zext" || opcode === "fptoui" || flags & Flag.nuw) {
    return { value, range: BYTE_RANGES.zext };
  }
  const isSigned = opcode === "sext" || opcode === "fptosi" || flags & Flag.nsw;
  return { value, range: isSigned ? BYTE_RANGES.sext : ANYTHING };
}

function cleaned(builder: Builder, value: Value, extension: Extension): Value {
  const { type } = value;
  if (extension === "zext") return builder.binary("and", value, constantInt(type, 255));
  const spare = constantInt(type, scalarBits(type) - 8);
  return builder.binary("ashr", builder.binary("shl", value, spare), spare);
}
