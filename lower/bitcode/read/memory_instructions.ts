// The instructions that make or use addresses.

import { Flag, IN_BOUNDS } from "../../ir/flags.ts";
import {
  Alloca,
  type Atomicity,
  AtomicRmw,
  CompareExchange,
  Fence,
  GetElementPtr,
  type Instruction,
  Load,
  Store,
} from "../../ir/instructions.ts";
import { ATOMIC_OPERATIONS, type Ordering, ORDERINGS } from "../../ir/opcodes.ts";
import { isSized } from "../../ir/type_rules.ts";
import type { Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { AllocaBit, ATOMIC_OPERATION_COUNT, BodyCode } from "../codes.ts";
import type { Operands } from "./operands.ts";
import { alignmentIn, checkedAddressType } from "./operations.ts";
import type { BitcodeRecord } from "./record.ts";

const OPERATIONS = ATOMIC_OPERATIONS.slice(0, ATOMIC_OPERATION_COUNT);

/** Undefined for a record of another kind. */
export function readMemoryInstruction(operands: Operands): Instruction | undefined {
  const { record, state } = operands;
  switch (record.code) {
    case BodyCode.getelementptr:
      return readAddress(operands);
    case BodyCode.load:
    case BodyCode.atomicLoad:
    case BodyCode.store:
    case BodyCode.atomicStore:
      return readAccess(operands);
    case BodyCode.alloca:
      return readAlloca(operands);
    case BodyCode.atomicrmw:
      return readUpdate(operands);
    case BodyCode.cmpxchg:
      return readExchange(operands);
    case BodyCode.fence:
      return new Fence(state.module.context.void, takeAtomicity(record));
  }
  return undefined;
}

function readAddress(operands: Operands): Instruction {
  const { record, state } = operands;
  const flags = record.take() ? IN_BOUNDS : 0;
  const sourceType = operands.type();
  const values = record.takeAll(() => operands.any());
  const type = checkedAddressType(state.types, sourceType, values, record);
  const address = new GetElementPtr(sourceType, values[0], values.slice(1));
  address.type = type;
  address.flags = flags;
  return address;
}

function readAlloca(operands: Operands): Instruction {
  const { record, state: { types, module, asWritten } } = operands;
  const number = record.take();
  const count = operands.absolute(operands.type());
  const bits = record.take();
  const type = types.at(bits & AllocaBit.explicitType ? number : types.partOf(number, 0), record);
  operands.demand(isSized(type) && count.type.kind === "integer", "alloca");
  const align = alignmentIn(bits & (AllocaBit.inAlloca - 1), record);
  const alloca = new Alloca(
    type,
    count,
    align || asWritten ? align : module.layout.preferredAlign(type),
  );
  alloca.type = types.pointerTo(type);
  if (bits & AllocaBit.inAlloca) alloca.flags = Flag.inalloca;
  return alloca;
}

function readAccess(operands: Operands): Instruction {
  const { record, state: { module, asWritten } } = operands;
  const { code } = record;
  const pointer = operands.any();
  const value = code === BodyCode.load || code === BodyCode.atomicLoad ? undefined : operands.any();
  const type = value ? value.type : operands.type();
  demandPointer(operands, pointer, type, value ? "store" : "load");
  let align = alignmentIn(record.take(), record);
  if (align === 0 && !asWritten) align = module.layout.abiAlign(type);
  const access = value ? new Store(value, pointer, align) : new Load(type, pointer, align);
  if (record.take()) access.flags = Flag.volatile;
  if (code !== BodyCode.load && code !== BodyCode.store) access.atomicity = takeAtomicity(record);
  return access;
}

function readUpdate(operands: Operands): Instruction {
  const { record } = operands;
  const pointer = operands.any();
  const value = operands.updating(pointer);
  demandPointer(operands, pointer, value.type, "atomicrmw");
  const operation = record.takeFrom(OPERATIONS, "atomic operation");
  const flags = record.take() ? Flag.volatile : 0;
  const align = naturalAlignment(operands, value.type);
  const update = new AtomicRmw(operation, pointer, value, takeAtomicity(record), align);
  update.flags = flags;
  return update;
}

function readExchange(operands: Operands): Instruction {
  const { record } = operands;
  const [pointer, expected] = [operands.any(), operands.any()];
  demandPointer(operands, pointer, expected.type, "cmpxchg");
  const values = [pointer, expected, operands.of(expected.type)] as const;
  const flags = record.take() ? Flag.volatile : 0;
  const align = naturalAlignment(operands, expected.type);
  const exchange = new CompareExchange(values, takeAtomicity(record), takeOrdering(record), align);
  exchange.flags = flags | (record.take() ? Flag.weak : 0);
  return exchange;
}

function demandPointer(operands: Operands, pointer: Value, type: Type, opcode: string): void {
  if (operands.state.types.pointsTo(pointer.type, type) && isSized(type)) return;
  operands.record.fail(`'${opcode}' does not fit the type of its pointer`);
}

function naturalAlignment({ state }: Operands, type: Type): number {
  return 2 ** Math.ceil(Math.log2(state.module.layout.storeSize(type) || 1));
}

function takeAtomicity(record: BitcodeRecord): Atomicity {
  return { ordering: takeOrdering(record), scope: record.take() === 0 ? "singlethread" : "" };
}

function takeOrdering(record: BitcodeRecord): Ordering {
  return record.pick(ORDERINGS, record.take() - 1, "ordering");
}
