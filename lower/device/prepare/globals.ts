// The memory of global variables. Group-shared ones and constants exist once; any other is a
// `static` of HLSL, of which each thread has its own.

import { NotImplemented } from "../../../support/errors.ts";
import {
  type Constant,
  ConstantAggregate,
  type ConstantExpression,
  ConstantFloat,
  ConstantInt,
  ConstantZero,
  Poison,
  Undef,
} from "../../ir/constants.ts";
import { GlobalAlias, GlobalValue, GlobalVariable } from "../../ir/globals.ts";
import type { DataLayout } from "../../ir/target/data_layout.ts";
import { memberType, type Type } from "../../ir/types.ts";
import { Memory, Shadow } from "../machine/memory.ts";
import type { Pointer } from "../machine/objects.ts";
import { contentsOf, variableSize } from "../resources/constant_buffers.ts";
import { ADDRESS_SIZE } from "./access.ts";
import type { Emitter } from "./emitter.ts";
import { memberOffset } from "./scalars.ts";

export const CONSTANT_BUFFER_SPACE = 2;
export const GROUP_SHARED_SPACE = 3;

export class Globals {
  /** The variables that the prepared code can reach. */
  readonly variables: Map<GlobalVariable, Memory> = new Map();
  readonly #functions = new Map<GlobalValue, Memory>();
  /** The constants that are filled in and hold no address, and so never need it again. */
  readonly #settled = new Set<Memory>();

  constructor(private readonly emitter: Emitter, private readonly layout: DataLayout) {}

  /** Where a constant of pointer type points. */
  pointerOf(constant: Constant): Pointer {
    if (constant instanceof ConstantZero) return [0, 0];
    if (constant instanceof GlobalAlias) return this.pointerOf(constant.operand(0) as Constant);
    if (constant instanceof GlobalValue) {
      return [0, this.emitter.objects.numberOf(this.#memoryOf(constant))];
    }
    const { opcode, form, operands: [base, ...indices] } = constant as ConstantExpression;
    const isAddress = constant.type.kind === "pointer" &&
      ["getelementptr", "bitcast", "addrspacecast"].includes(opcode) &&
      indices.every((index) => index instanceof ConstantInt);
    if (!isAddress) throw new NotImplemented(`running the constant expression ${opcode}`);
    let [offset, object] = this.pointerOf(base as Constant);
    let type: Type | undefined;
    for (const { signed } of indices as ConstantInt[]) {
      const index = Number(signed);
      offset += type
        ? memberOffset(type, index, this.layout)
        : index * this.layout.allocSize(form.sourceType!);
      type = type ? memberType(type, index) : form.sourceType;
    }
    return [offset, object];
  }

  /** Gives the variables their first values, for a new group. */
  reset(): void {
    for (const [{ initializer, isConstant, type }, memory] of this.variables) {
      if (type.addressSpace === CONSTANT_BUFFER_SPACE && !initializer) continue;
      if (this.#settled.has(memory)) continue;
      memory.forget(0, memory.size);
      if (initializer) this.#write(memory, 0, initializer);
      for (let at = memory.size; at < memory.bytes.length; at += memory.size) {
        memory.copy(at, memory, 0, memory.size);
      }
      if (isConstant && !memory.shadow!.includes(Shadow.pointer)) this.#settled.add(memory);
    }
  }

  #memoryOf(global: GlobalValue): Memory {
    const name = `@${global.name}`;
    if (!(global instanceof GlobalVariable)) {
      if (!this.#functions.has(global)) this.#functions.set(global, new Memory(name, 0));
      return this.#functions.get(global)!;
    }
    if (this.variables.has(global)) return this.variables.get(global)!;
    const { isConstant, type: { addressSpace } } = global;
    const isShared = isConstant || addressSpace !== 0;
    const size = variableSize(contentsOf(global), this.layout);
    const memory = new Memory(name, size, isShared ? 1 : this.emitter.threads);
    memory.isReadOnly = isConstant;
    memory.isRobust = addressSpace === CONSTANT_BUFFER_SPACE && !this.emitter.isStrict;
    memory.hasKnownAlignment = addressSpace !== CONSTANT_BUFFER_SPACE;
    this.variables.set(global, memory);
    return memory;
  }

  #write(memory: Memory, at: number, constant: Constant): void {
    const { layout } = this;
    const { type } = constant;
    const size = layout.storeSize(type);
    if (constant instanceof Undef) {
      memory.mark(at, size, constant instanceof Poison ? Shadow.poison : Shadow.unknown);
    } else if (constant instanceof ConstantZero) memory.mark(at, size, 0);
    else if (constant instanceof ConstantInt) writeBits(memory, at, size, constant.value);
    else if (constant instanceof ConstantFloat) writeBits(memory, at, size, constant.bits);
    else if (!(constant instanceof ConstantAggregate)) {
      const address = this.emitter.objects.addressOf(...this.pointerOf(constant));
      writeBits(memory, at, ADDRESS_SIZE, BigInt(address));
      memory.mark(at, ADDRESS_SIZE, Shadow.pointer);
    } else if (memberOffset(type, 1, layout) % 1 > 0) {
      const lanes = constant.elements.map((lane) => lane instanceof ConstantInt ? lane.value : 0n);
      const width = BigInt(8 * memberOffset(type, 1, layout));
      writeBits(memory, at, size, lanes.reduceRight((high, low) => high << width | low));
    } else {
      constant.elements.forEach((element, index) =>
        this.#write(memory, at + memberOffset(type, index, layout), element)
      );
    }
  }
}

/** Writes a defined integer, lowest byte first. */
export function writeBits(memory: Memory, at: number, size: number, bits: bigint): void {
  for (let byte = 0; byte < size; byte++, bits >>= 8n) {
    memory.bytes[at + byte] = Number(bits & 0xFFn);
  }
  memory.shadow?.fill(0, at, at + size);
}
