// A block of constants. One may name a later one, so each is built when it is first needed.

import { NotImplemented } from "../../../support/errors.ts";
import { foldAddress, foldBinary, foldCast } from "../../ir/arithmetic/fold.ts";
import {
  Constant,
  constantAggregate,
  constantExpression,
  constantFloatBits,
  constantInt,
  undef,
  zero,
} from "../../ir/constants.ts";
import { IN_BOUNDS } from "../../ir/flags.ts";
import { checkNesting } from "../../ir/limits.ts";
import { type FloatType, memberCount, memberType, type Type } from "../../ir/types.ts";
import { ConstantCode } from "../codes.ts";
import type { BitstreamReader } from "./bitstream.ts";
import { binaryOpcode, castOpcode, checkedAddressType, operationFlags } from "./operations.ts";
import type { BitcodeRecord } from "./record.ts";
import { isMember, type TypeList } from "./types.ts";
import type { ValueList } from "./values.ts";

/** The codes that LLVM 3.7 has for what today's IR has no constants for. */
const LOST_EXPRESSIONS: Readonly<Record<number, string>> = {
  13: "select",
  14: "extractelement",
  15: "insertelement",
  16: "shufflevector",
  17: "comparison",
  18: "inline assembly",
  19: "shufflevector",
  21: "blockaddress",
  23: "inline assembly",
};

/** A constant that is made of others, and has not been built. */
class Pending {
  isStarted = false;

  constructor(readonly type: Type, readonly record: BitcodeRecord) {}
}

/** How deep a constant's text nests, and how many constants it spells out. */
interface Extent {
  depth: number;
  weight: number;
}

export class ConstantReader {
  #entries: (Constant | Pending)[] = [];
  readonly #extents = new Map<Constant, Extent>();
  /** That of each constant being built, the innermost last. */
  readonly #open: Extent[] = [];

  constructor(
    private readonly stream: BitstreamReader,
    private readonly types: TypeList,
    private readonly values: ValueList,
    private readonly asWritten: boolean,
  ) {}

  /** @param type That of the constants before any record names one. */
  read(type: Type): void {
    const entries: (Constant | Pending)[] = this.#entries = [];
    this.stream.readBlock((record) => {
      if (record.code !== ConstantCode.setType) {
        entries.push(this.#plain(type, record) ?? new Pending(type, record.copy()));
      } else if (!isMember(type = this.types.take(record))) {
        record.fail(`there are no constants of ${type.kind} type`);
      }
    });
    const built = entries.map((_, index) => this.#built(index));
    for (const constant of built) this.values.add(constant);
  }

  /** Undefined for a constant that is made of others. */
  #plain(type: Type, record: BitcodeRecord): Constant | undefined {
    switch (record.code) {
      case ConstantCode.zero:
        return zero(type);
      case ConstantCode.undef:
        return undef(type);
      case ConstantCode.integer:
      case ConstantCode.wideInteger:
        if (type.kind !== "integer") return record.fail("an integer has another type");
        if (type.bits > 64) this.stream.expand(type.bits >> 6);
        return constantInt(type, readInteger(record));
      case ConstantCode.float:
        if (type.kind !== "float") return record.fail("a floating-point number has another type");
        return constantFloatBits(type, readFloat(type, record));
      case ConstantCode.string:
      case ConstantCode.cString:
      case ConstantCode.data:
        return readData(type, record);
    }
    return undefined;
  }

  #built(index: number): Constant {
    const entry = this.#entries[index];
    if (!(entry instanceof Pending)) return entry;
    if (entry.isStarted) entry.record.fail("a constant contains itself");
    entry.isStarted = true;
    const extent = { depth: 1, weight: 1 };
    checkNesting("constants", this.#open.push(extent));
    const constant = this.#composite(entry);
    this.#open.pop();
    if (constant.type !== entry.type) entry.record.fail("a constant has another type");
    checkNesting("constants", extent.depth);
    this.stream.expand(extent.weight);
    if (constant.operandCount > 0) this.#extents.set(constant, extent);
    return this.#entries[index] = constant;
  }

  #operand(type: Type | undefined, record: BitcodeRecord): Constant {
    const number = record.take();
    const { all } = this.values;
    const index = number - all.length;
    if (index >= this.#entries.length) record.fail(`there is no constant ${number}`);
    const operand = index < 0 ? all[number] : this.#built(index);
    if (!(operand instanceof Constant) || operand.type !== type) {
      record.fail(`constant ${number} has another type`);
    }
    const { depth = 0, weight = 1 } = this.#extents.get(operand) ?? {};
    const outer = this.#open.at(-1)!;
    outer.depth = Math.max(outer.depth, depth + 1);
    outer.weight += weight;
    return operand;
  }

  #composite({ type, record }: Pending): Constant {
    switch (record.code) {
      case ConstantCode.aggregate: {
        const count = record.left;
        if (count === 0 || count !== memberCount(type)) record.fail("a constant has another type");
        const member = (_: unknown, at: number): Constant =>
          this.#operand(memberType(type, at), record);
        return constantAggregate(type, Array.from({ length: count }, member));
      }
      case ConstantCode.cast:
        return this.#cast(type, record);
      case ConstantCode.binary: {
        const opcode = binaryOpcode(record.take(), type, record);
        const [left, right] = [this.#operand(type, record), this.#operand(type, record)];
        if (type.kind === "vector") this.stream.expand(type.length);
        const flags = operationFlags(opcode, record.takeOptional());
        return foldBinary(opcode, left, right, flags) ?? lost(opcode);
      }
      case ConstantCode.address:
      case ConstantCode.inBoundsAddress:
        return this.#address(record);
    }
    if (record.code in LOST_EXPRESSIONS) lost(LOST_EXPRESSIONS[record.code]);
    return record.fail(`${record.code} is no kind of constant`);
  }

  #cast(type: Type, record: BitcodeRecord): Constant {
    const code = record.take();
    const operand = this.#operand(this.types.take(record), record);
    const opcode = castOpcode(code, operand.type, type, record);
    if (this.asWritten) return constantExpression(type, { opcode }, [operand]);
    this.stream.expand(memberCount(type) + memberCount(operand.type));
    return foldCast(opcode, operand, type) ?? lost(opcode);
  }

  #address(record: BitcodeRecord): Constant {
    const { types } = this;
    if (record.left % 2 === 0) throw new NotImplemented("bitcode from before LLVM 3.7");
    const sourceType = types.take(record);
    const operands = record.takeAll(() => this.#operand(types.take(record), record));
    const type = checkedAddressType(types, sourceType, operands, record);
    const flags = record.code === ConstantCode.inBoundsAddress ? IN_BOUNDS : 0;
    this.stream.expand(memberCount(type) * operands.length);
    return this.asWritten
      ? constantExpression(type, { opcode: "getelementptr", flags, sourceType }, operands)
      : foldAddress({ flags, sourceType }, operands[0], operands.slice(1));
  }
}

function lost(what: string): never {
  throw new NotImplemented(`a constant ${what} in bitcode`);
}

/** Words of 64 bits, the lowest first. Each is a size with its sign in the lowest bit. */
function readInteger(record: BitcodeRecord): bigint {
  const word = (): bigint => {
    const field = record.takeWide();
    if (field === 1n) return -(2n ** 63n);
    return field & 1n ? -(field >> 1n) : field >> 1n;
  };
  if (record.code === ConstantCode.integer) return word();
  const digits = record.takeAll(() => BigInt.asUintN(64, word()).toString(16).padStart(16, "0"));
  return BigInt(`0x0${digits.reverse().join("")}`);
}

function readFloat({ bits, format }: FloatType, record: BitcodeRecord): bigint {
  const first = record.takeWide();
  if (bits <= 64) return BigInt.asUintN(bits, first);
  const second = record.takeWide();
  return format === "x86_fp80" ? first << 16n | second & 0xFFFFn : second << 64n | first;
}

/** An array or a vector of bare numbers. */
function readData(type: Type, record: BitcodeRecord): Constant {
  const element = type.kind === "struct" ? undefined : memberType(type, 0);
  if (element?.kind !== "integer" && element?.kind !== "float") {
    return record.fail("a list of numbers has another type");
  }
  const elements = record.takeAll((): Constant =>
    element.kind === "integer"
      ? constantInt(element, record.takeWide())
      : constantFloatBits(element, BigInt.asUintN(element.bits, record.takeWide()))
  );
  if (record.code === ConstantCode.cString) elements.push(zero(element));
  if (elements.length !== memberCount(type)) record.fail("a list of numbers has another length");
  return constantAggregate(type, elements);
}
