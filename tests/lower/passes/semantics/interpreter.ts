// Runs integer and address code, to tell whether a pass changed its meaning. It shares no address
// arithmetic with the passes, lets no index wrap, and fails on any access outside a variable.

import { ok } from "node:assert/strict";
import type { BasicBlock } from "../../../../lower/ir/block.ts";
import {
  type Constant,
  ConstantExpression,
  ConstantFloat,
  ConstantInt,
  elementOf,
} from "../../../../lower/ir/constants.ts";
import { GlobalVariable, type IrFunction } from "../../../../lower/ir/globals.ts";
import type { Instruction } from "../../../../lower/ir/instructions.ts";
import * as is from "../../../../lower/ir/instructions.ts";
import type { Module } from "../../../../lower/ir/module.ts";
import { memberCount, memberType, scalarBits, type Type } from "../../../../lower/ir/types.ts";
import type { Value } from "../../../../lower/ir/value.ts";

interface Pointer {
  bytes: Uint8Array;
  offset: number;
}

/** A scalar is its bits, read as unsigned. */
type Datum = bigint | Pointer | Datum[];

/** What `@main` passes to its `@show.*` calls, in order. */
export function run(module: Module, args: readonly number[]) {
  return new Machine(module).call(module.global("main") as IrFunction, args);
}

const signed = (value: Datum, type: Type) => BigInt.asIntN(scalarBits(type), value as bigint);

class Machine {
  #values = new Map<Value, Datum>();
  #shown: string[] = [];

  constructor(private module: Module) {}

  call(fn: IrFunction, args: readonly number[]) {
    fn.args.forEach((arg, at) => this.#values.set(arg, BigInt.asUintN(32, BigInt(args[at]))));
    let from: BasicBlock | undefined;
    for (let block = fn.blocks.first; block; [from, block] = [block, this.#next(block)]) {
      const all = [...block.instructions];
      const phis = all.filter((at) => at instanceof is.Phi);
      phis.map((phi) => this.#get(phi.operand(phi.blocks.indexOf(from!))))
        .forEach((value, at) => this.#values.set(phis[at], value));
      for (const at of all.slice(phis.length, -1)) {
        const result = this.#execute(at, at.operands.map((operand) => this.#get(operand)));
        const bits = scalarBits(at.type);
        this.#values.set(at, typeof result === "bigint" ? BigInt.asUintN(bits, result) : result);
      }
    }
    return this.#shown;
  }

  #next({ terminator }: BasicBlock) {
    if (!(terminator instanceof is.Branch)) return undefined;
    const { condition, targets } = terminator;
    return targets[condition && !this.#get(condition) ? 1 : 0];
  }

  #get(value: Value): Datum {
    const known = this.#values.get(value);
    if (known !== undefined) return known;
    if (value instanceof ConstantInt) return value.value;
    if (value instanceof ConstantFloat) return value.bits;
    if (value instanceof ConstantExpression) {
      return this.#address(value.form.sourceType!, value.operands);
    }
    if (value instanceof GlobalVariable) {
      const pointer = this.#allocate(value.valueType);
      this.#store(value.valueType, pointer, this.#get(value.initializer!));
      return this.#values.set(value, pointer).get(value)!;
    }
    const length = memberCount(value.type);
    if (length === 0) return 0n;
    return Array.from({ length }, (_, at) => this.#get(elementOf(value as Constant, at)!));
  }

  #execute(at: Instruction, [a, b, c]: Datum[]): Datum {
    const from = at.operand(0).type;
    if (at instanceof is.Binary) return arithmetic(at, a as bigint, b as bigint);
    if (at instanceof is.Compare) return BigInt(compare(at.predicate, from, a, b));
    if (at instanceof is.Cast) return at.opcode === "sext" ? signed(a, from) : a;
    if (at instanceof is.Alloca) return this.#allocate(at.allocatedType);
    if (at instanceof is.GetElementPtr) return this.#address(at.sourceType, at.operands);
    if (at instanceof is.Load) return this.#load(at.type, a as Pointer);
    if (at instanceof is.Store) this.#store(from, b as Pointer, a);
    else if (at instanceof is.Call) this.#callOut(at.callee.name, a, b, Number(c));
    else if (at.opcode === "select") return a ? b : c;
    else if (at.opcode === "extractelement") return (a as Datum[])[Number(b)];
    else if (at.opcode === "insertelement") return (a as Datum[]).with(Number(c), b);
    else if (at instanceof is.ShuffleVector) return at.mask.map((lane) => [a, b].flat()[lane]);
    else throw new Error(`Cannot run ${at.opcode}`);
    return 0n;
  }

  #callOut(name: string, first: Datum, second: Datum, length: number) {
    if (name.startsWith("show.")) this.#shown.push(String(first));
    else if (name.startsWith("llvm.memset")) window(first as Pointer, length).fill(Number(second));
    else window(first as Pointer, length).set(window(second as Pointer, length).slice());
  }

  #allocate(type: Type): Pointer {
    return { bytes: new Uint8Array(this.module.layout.allocSize(type)).fill(0xcc), offset: 0 };
  }

  #member(type: Type, { bytes, offset }: Pointer, index: number): Pointer {
    const { layout } = this.module;
    if (type.kind === "struct") offset += layout.structLayout(type).offsets[index];
    else offset += index * layout.allocSize(memberType(type, index)!);
    return { bytes, offset };
  }

  #address(sourceType: Type, [base, ...indices]: Value[]) {
    let type: Type = sourceType.context.array(sourceType, 0);
    let pointer = this.#get(base) as Pointer;
    for (const index of indices) {
      const number = Number(signed(this.#get(index), index.type));
      pointer = this.#member(type, pointer, number);
      type = memberType(type, number)!;
    }
    return pointer;
  }

  #load(type: Type, pointer: Pointer): Datum {
    const length = memberCount(type);
    if (length === 0) {
      return window(pointer, scalarBits(type) / 8)
        .reduceRight((bits, byte) => bits << 8n | BigInt(byte), 0n);
    }
    return Array.from(
      { length },
      (_, at) => this.#load(memberType(type, at)!, this.#member(type, pointer, at)),
    );
  }

  #store(type: Type, pointer: Pointer, value: Datum) {
    if (Array.isArray(value)) {
      value.forEach((member, at) =>
        this.#store(memberType(type, at)!, this.#member(type, pointer, at), member)
      );
      return;
    }
    const bytes = window(pointer, scalarBits(type) / 8);
    bytes.forEach((_, at) => bytes[at] = Number((value as bigint) >> BigInt(8 * at) & 255n));
  }
}

function window({ bytes, offset }: Pointer, length: number) {
  ok(offset >= 0 && offset + length <= bytes.length, `${offset} is outside its variable`);
  return bytes.subarray(offset, offset + length);
}

function arithmetic({ opcode, type }: is.Binary, a: bigint, b: bigint) {
  const results: Record<string, () => bigint> = {
    add: () => a + b,
    sub: () => a - b,
    mul: () => a * b,
    and: () => a & b,
    or: () => a | b,
    xor: () => a ^ b,
    shl: () => a << b,
    lshr: () => a >> b,
    ashr: () => signed(a, type) >> b,
    udiv: () => a / b,
    urem: () => a % b,
    sdiv: () => signed(a, type) / signed(b, type),
    srem: () => signed(a, type) % signed(b, type),
  };
  return results[opcode]();
}

function compare(predicate: string, type: Type, left: Datum, right: Datum) {
  const [a, b] = [left, right].map((value) => predicate[0] === "s" ? signed(value, type) : value);
  if (predicate === "eq" || predicate === "ne") return (a === b) === (predicate === "eq");
  return a === b ? predicate[2] === "e" : (a < b) === (predicate[1] === "l");
}
