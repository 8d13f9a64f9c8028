// One record for each instruction. An operand is its distance back from the instruction, and one
// that lies ahead wraps around and is followed by its type, which the reader cannot know yet.

import { Flag } from "../../ir/flags.ts";
import {
  type Alloca,
  type Atomicity,
  type AtomicRmw,
  Binary,
  type Branch,
  type Call,
  Cast,
  type Compare,
  type CompareExchange,
  type Instruction,
  type MemoryAccess,
  type Phi,
} from "../../ir/instructions.ts";
import {
  ATOMIC_OPERATIONS,
  FLOAT_PREDICATES,
  type FloatPredicate,
  INTEGER_PREDICATES,
  type IntegerPredicate,
  type Ordering,
  ORDERINGS,
} from "../../ir/opcodes.ts";
import type { Use, Value } from "../../ir/value.ts";
import type { Bitstream } from "./bitstream.ts";
import { maskOf } from "../shuffle_mask.ts";
import type { AddedCast, BodyValues } from "./body_values.ts";
import {
  AllocaBit,
  ATOMIC_OPERATION_COUNT,
  BINARY_CODES,
  BodyCode,
  CallBit,
  CAST_CODES,
  FIRST_INTEGER_PREDICATE,
} from "../codes.ts";
import { alignmentField, arithmeticFlags, conventionCode } from "./flags.ts";
import { Inexpressible } from "./inexpressible.ts";
import type { ModuleTables } from "./module_tables.ts";

export class InstructionWriter {
  /** The number that the next result gets. */
  #next: number;
  #fields: number[] = [];

  constructor(
    private readonly stream: Bitstream,
    private readonly tables: ModuleTables,
    private readonly values: BodyValues,
  ) {
    this.#next = values.constants.end;
  }

  write(instruction: Instruction): void {
    this.#fields = [];
    this.stream.record(this.#encode(instruction), this.#fields);
    if (instruction.type.kind !== "void") this.#next++;
  }

  writeCast({ operand, type }: AddedCast): void {
    this.#fields = [];
    this.#typedNumber(this.values.numberOf(operand), operand);
    this.#fields.push(type, CAST_CODES.bitcast);
    this.stream.record(BodyCode.cast, this.#fields);
    this.#next++;
  }

  /** Fills in the fields, and returns the record's code. */
  #encode(instruction: Instruction): number {
    if (instruction instanceof Binary) return this.#binary(instruction);
    if (instruction instanceof Cast) return this.#cast(instruction);
    const { opcode, slots } = instruction;
    switch (opcode) {
      case "call":
        return this.#call(instruction);
      case "icmp":
      case "fcmp":
        return this.#compare(instruction);
      case "select":
        this.#typed(slots[1]).#bare(slots[2]).#typed(slots[0]);
        return BodyCode.select;
      case "extractvalue":
      case "insertvalue":
        this.#allTyped(slots);
        for (const at of instruction.indices) this.#fields.push(at);
        return BodyCode[opcode];
      case "ret":
      case "unreachable":
      case "extractelement":
        this.#allTyped(slots);
        return BodyCode[opcode];
      case "insertelement":
        this.#typed(slots[0]).#bare(slots[1]).#typed(slots[2]);
        return BodyCode.insertelement;
      case "shufflevector":
        this.#typed(slots[0]).#bare(slots[1]);
        this.#fields.push(this.#next - this.values.numberOf(maskOf(instruction)));
        return BodyCode.shufflevector;
      case "phi":
        return this.#phi(instruction);
      case "br":
        return this.#branch(instruction);
      case "switch":
        return this.#switch(instruction);
      case "alloca":
        return this.#alloca(instruction);
      case "getelementptr": {
        const { flags, sourceType, slots } = instruction;
        this.#fields.push(bit(flags, Flag.inbounds), this.tables.types.plain(sourceType));
        this.#allTyped(slots);
        return BodyCode.getelementptr;
      }
      case "load":
      case "store":
        return this.#access(instruction);
      case "atomicrmw":
        return this.#update(instruction);
      case "cmpxchg":
        return this.#exchange(instruction);
      case "fence":
        this.#atomicity(instruction.atomicity);
        return BodyCode.fence;
      default:
        throw new Inexpressible(`the instruction ${instruction.opcode}`);
    }
  }

  #binary({ opcode, slots, flags }: Binary): number {
    this.#typed(slots[0]).#bare(slots[1]).#fields.push(BINARY_CODES[opcode]);
    this.#flags(flags);
    return BodyCode.binary;
  }

  #cast(cast: Cast): number {
    this.#typed(cast.slots[0]).#fields.push(this.tables.typing.of(cast), CAST_CODES[cast.opcode]);
    return BodyCode.cast;
  }

  #compare({ opcode, predicate, slots, flags }: Compare): number {
    const code = opcode === "icmp"
      ? FIRST_INTEGER_PREDICATE + INTEGER_PREDICATES.indexOf(predicate as IntegerPredicate)
      : FLOAT_PREDICATES.indexOf(predicate as FloatPredicate);
    this.#typed(slots[0]).#bare(slots[1]).#fields.push(code);
    this.#flags(flags);
    return BodyCode.compare;
  }

  #call(call: Call): number {
    const { slots, argumentCount, tail } = call;
    if (call.bundles.length > 0) throw new Inexpressible("an operand bundle");
    const tailBits = tail === "musttail"
      ? CallBit.tail | CallBit.mustTail
      : Number(tail === "tail");
    this.#fields.push(
      this.tables.attributes.numberOf(call.attributes),
      conventionCode(call.callingConvention) << 1 | tailBits | CallBit.explicitType,
      this.tables.typing.signatureAt(call),
    );
    this.#typed(slots[argumentCount]);
    const fixedCount = call.functionType.params.length;
    for (let index = 0; index < argumentCount; index++) {
      if (slots[index].value.type.kind === "label") this.#absolute(slots[index]);
      else if (index < fixedCount) this.#bare(slots[index]);
      else this.#typed(slots[index]);
    }
    return BodyCode.call;
  }

  #phi(phi: Phi): number {
    this.#fields.push(this.tables.typing.of(phi));
    for (const use of phi.slots) {
      const distance = this.#next - this.values.numberAt(use);
      const block = this.values.numberOf(phi.blocks[use.index]);
      this.#fields.push(distance < 0 ? -distance * 2 + 1 : distance * 2, block);
    }
    return BodyCode.phi;
  }

  #branch({ targets, condition, slots }: Branch): number {
    for (const target of targets) this.#fields.push(this.values.numberOf(target));
    if (condition) this.#bare(slots[0]);
    return BodyCode.br;
  }

  #switch({ slots }: Instruction): number {
    this.#fields.push(this.tables.typing.of(slots[0].value));
    this.#bare(slots[0]);
    for (let index = 1; index < slots.length; index++) this.#absolute(slots[index]);
    return BodyCode.switch;
  }

  #alloca({ type, allocatedType, slots: [count], align, flags }: Alloca): number {
    if (type !== type.context.ptr) throw new Inexpressible("an alloca in another address space");
    const { types } = this.tables;
    this.#fields.push(types.plain(allocatedType), types.plain(count.value.type));
    this.#absolute(count);
    const inAlloca = flags & Flag.inalloca ? AllocaBit.inAlloca : 0;
    this.#fields.push(alignmentField(align) | inAlloca | AllocaBit.explicitType);
    return BodyCode.alloca;
  }

  #access({ opcode, type, slots, pointerIndex, align, flags, atomicity }: MemoryAccess): number {
    this.#typed(slots[pointerIndex]);
    if (opcode === "load") this.#fields.push(this.tables.types.plain(type));
    else this.#typed(slots[0]);
    this.#fields.push(alignmentField(align), bit(flags, Flag.volatile));
    if (!atomicity) return opcode === "load" ? BodyCode.load : BodyCode.store;
    this.#atomicity(atomicity);
    return opcode === "load" ? BodyCode.atomicLoad : BodyCode.atomicStore;
  }

  #update(update: AtomicRmw): number {
    const { operation, slots, flags, type } = update;
    const code = ATOMIC_OPERATIONS.indexOf(operation);
    if (code >= ATOMIC_OPERATION_COUNT) throw new Inexpressible(`atomicrmw ${operation}`);
    if (type.kind !== "integer") throw new Inexpressible("an atomicrmw that is not on an integer");
    this.#demandNaturalAlignment(update);
    this.#typed(slots[0]).#bare(slots[1]).#fields.push(code, bit(flags, Flag.volatile));
    this.#atomicity(update.atomicity!);
    return BodyCode.atomicrmw;
  }

  #exchange(exchange: CompareExchange): number {
    const { slots, flags, failureOrdering } = exchange;
    this.#demandNaturalAlignment(exchange);
    this.#typed(slots[0]).#typed(slots[1]).#bare(slots[2]).#fields.push(bit(flags, Flag.volatile));
    this.#atomicity(exchange.atomicity!);
    this.#fields.push(orderingCode(failureOrdering), bit(flags, Flag.weak));
    return BodyCode.cmpxchg;
  }

  /** These records have no alignment, and the reader takes it to be the value's size. */
  #demandNaturalAlignment(access: MemoryAccess): void {
    if (access.align >= this.tables.module.layout.storeSize(access.operand(1).type)) return;
    throw new Inexpressible(`an under-aligned ${access.opcode}`);
  }

  /** A named scope becomes the whole system, which includes it. */
  #atomicity({ ordering, scope }: Atomicity): void {
    this.#fields.push(orderingCode(ordering), scope === "singlethread" ? 0 : 1);
  }

  #flags(flags: number): void {
    const bits = arithmeticFlags(flags);
    if (bits !== 0) this.#fields.push(bits);
  }

  #absolute(use: Use): void {
    this.#fields.push(this.values.numberAt(use));
  }

  #bare(use: Use): this {
    this.#fields.push((this.#next - this.values.numberAt(use)) >>> 0);
    return this;
  }

  #typed(use: Use): this {
    this.#typedNumber(this.values.numberAt(use), use.value);
    return this;
  }

  #allTyped(uses: readonly Use[]): void {
    for (const use of uses) this.#typed(use);
  }

  #typedNumber(number: number, value: Value): void {
    this.#fields.push((this.#next - number) >>> 0);
    if (number >= this.#next) this.#fields.push(this.tables.typing.of(value));
  }
}

function bit(flags: number, flag: number): number {
  return flags & flag ? 1 : 0;
}

function orderingCode(ordering: Ordering): number {
  return 1 + ORDERINGS.indexOf(ordering);
}
