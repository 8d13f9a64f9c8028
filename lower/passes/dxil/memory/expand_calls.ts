// `memcpy`, `memmove` and `memset` as loads and stores. Legalizing and `dxil-mem-intrinsics` both
// do it, and differ only in how they write the addresses.

import { variableType } from "../../../analysis/address.ts";
import { isFill, isMemoryIntrinsic } from "../../../analysis/memory_intrinsics.ts";
import { CONSTANT_BUFFER_SPACE } from "../../../dxil/address_spaces.ts";
import { Builder } from "../../../edit/builder.ts";
import { constantInt, integerOf, isZero, poison, zero } from "../../../ir/constants.ts";
import { Flag, IN_BOUNDS } from "../../../ir/flags.ts";
import { Call, type Instruction } from "../../../ir/instructions.ts";
import { scalarOf, type Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { type Cell, CellFinder } from "./cells.ts";
import { PaddingReads } from "./padding.ts";

/** "early" is before vectors are split and addresses flattened, and "late" after. */
export type Phase = "early" | "late";

/** Expands the copies and fills among the instructions. */
export function expandMemoryCalls(
  instructions: readonly Instruction[],
  phase: Phase,
  { module, errors }: PassContext,
): void {
  const finder = new CellFinder(module.layout, phase === "early");
  const padding = new PaddingReads(module.layout, finder);
  for (const call of instructions) {
    if (!(call instanceof Call) || !isMemoryIntrinsic(call.intrinsic)) continue;
    const length = integerOf(call.operand(2));
    if (length === undefined) errors.refuse(call, `${call.intrinsic} needs a constant length`);
    else {
      const cells = cellsOf(call, length, finder, padding);
      if (isFill(call)) fill(call, cells, phase);
      else copy(call, cells, phase);
    }
    call.erase();
  }
}

/** What to write. Padding is left out only where the program cannot tell. */
function cellsOf(call: Call, length: number, finder: CellFinder, padding: PaddingReads): Cell[] {
  const [target, source] = call.args;
  const sourceCells = (): Cell[] | undefined =>
    isFill(call) ? undefined : finder.elements(source, length);
  const cells = finder.elements(target, length) ?? sourceCells();
  if (!cells) return finder.words(target.type, 0, length);
  if (finder.bitsIn(cells) === length * 8 || !padding.mayBeRead(target)) return cells;
  // A cbuffer's own padding holds no value to copy.
  if (source.type === source.type.context.pointer(CONSTANT_BUFFER_SPACE)) {
    return sourceCells() ?? cells;
  }
  return finder.withPadding(cells, target.type, length);
}

function copy(call: Call, cells: readonly Cell[], phase: Phase): void {
  const builder = Builder.before(call);
  const [target, source] = call.args;
  const address = (pointer: Value, cell: Cell): Value =>
    cellAddress(builder, pointer, cell, phase === "late" && isUniform(cells), IN_BOUNDS);
  const read = (cell: Cell): Value => marked(builder.load(cell.type, address(source, cell)), call);
  // The ranges of a move may overlap, so all is read before anything is written.
  const values = call.intrinsic === "llvm.memmove" ? cells.map(read) : [];
  cells.forEach((cell, at) => {
    marked(builder.store(values[at] ?? read(cell), address(target, cell)), call);
  });
}

function fill(call: Call, cells: readonly Cell[], phase: Phase): void {
  const builder = Builder.before(call);
  const [target, byte] = call.args;
  const array = variableType(target);
  const patterns = new Map<Type, Value>();
  for (const cell of cells) {
    if (!patterns.has(cell.type)) patterns.set(cell.type, repeatedByte(builder, byte, cell.type));
    const address = phase === "early" && array?.kind === "array" && array.element === cell.type
      ? builder.gep(array, target, [builder.i32(0), indexOf(builder, cell)!], "gep")
      : cellAddress(builder, target, cell, phase === "late" && isUniform(cells), 0);
    marked(builder.store(patterns.get(cell.type)!, address), call);
  }
}

/** Whether the cells look like those of an array. It only picks the form of their addresses. */
function isUniform(cells: readonly Cell[]): boolean {
  return cells[0].type === cells.at(-1)!.type;
}

function cellAddress(
  builder: Builder,
  pointer: Value,
  cell: Cell,
  byElements: boolean,
  flags: number,
): Value {
  const index = byElements && indexOf(builder, cell);
  return index
    ? builder.gep(cell.type, pointer, [index], "gep", flags)
    : builder.gep(builder.context.i8, pointer, [builder.i32(cell.offset)], "gep", flags);
}

function indexOf(builder: Builder, { type, offset }: Cell): Value | undefined {
  const size = builder.module.layout.allocSize(type);
  return offset % size === 0 ? builder.i32(offset / size) : undefined;
}

/** A value of the type whose every byte is `byte`. */
function repeatedByte(builder: Builder, byte: Value, type: Type): Value {
  // No bytes make a handle.
  if (type.kind === "target") return poison(type);
  if (isZero(byte)) return zero(type);
  const bits = builder.module.layout.sizeInBits(scalarOf(type));
  if (type.kind === "vector") {
    return builder.splat(type.length, repeatedByte(builder, byte, type.element));
  }
  const integer = builder.context.integer(bits);
  const ones = constantInt(integer, BigInt(`0x${"01".repeat(Math.ceil(bits / 8))}`));
  const pattern = builder.binary("mul", builder.resize(byte, integer, "zext"), ones);
  return builder.cast(type.kind === "pointer" ? "inttoptr" : "bitcast", pattern, type);
}

function marked(access: Instruction, call: Call): Instruction {
  if (!isZero(call.operand(3))) access.flags |= Flag.volatile;
  return access;
}
