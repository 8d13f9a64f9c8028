// Sees a variable as a table. A row is as long as the greatest common divisor of all the steps that
// indices take, and it is cut into columns wherever an access starts or ends. So every access is of
// whole cells: none has to write back its neighbours, which another thread may own.

import { commonDivisor, type Offset } from "../../../../analysis/address.ts";
import type { MemoryAccess } from "../../../../ir/instructions.ts";
import type { Module } from "../../../../ir/module.ts";
import type { Type } from "../../../../ir/types.ts";
import { isOddInteger } from "../widen_integers/words.ts";

/** An access to one number. */
export interface Access {
  readonly at: MemoryAccess;
  readonly type: Type;
  readonly bytes: number;
  readonly offset: Offset;
}

/** The same bytes of every row. */
export interface Column {
  readonly start: number;
  readonly bytes: number;
  /** The types of the accesses that reach it. Undefined stands for one that needs an integer. */
  readonly views: Set<Type | undefined>;
}

export interface Cell {
  readonly column: Column;
  /** Counted from the row that the access's variable indices lead to. */
  readonly row: number;
}

export interface Table {
  readonly rowBytes: number;
  /** The cells of each access, the lowest first. */
  readonly cells: ReadonlyMap<Access, readonly Cell[]>;
}

const WORD_BYTES = 4;
const MAX_CELL_BYTES = 8;

export function tableOf(accesses: readonly Access[], size: number): Table {
  const rowBytes = rowBytesOf(accesses, size);
  const inRow = (offset: number): number => (offset % rowBytes + rowBytes) % rowBytes;
  const cuts = [...new Set([0, ...accesses.flatMap(boundsOf).map(inRow)])].sort((a, b) => a - b);
  const columns = new Map(cuts.map((start, index): [number, Column] => [
    start,
    { start, bytes: (cuts[index + 1] ?? rowBytes) - start, views: new Set() },
  ]));
  const cellsOf = ({ at, type, bytes, offset: { constant } }: Access): Cell[] => {
    const cells: Cell[] = [];
    for (let next = constant; next < constant + bytes; next += cells.at(-1)!.column.bytes) {
      const column = columns.get(inRow(next))!;
      const isWhole = column.bytes === bytes && (at.opcode === "load" || at.opcode === "store");
      column.views.add(isWhole ? type : undefined);
      cells.push({ column, row: Math.floor(next / rowBytes) });
    }
    return cells;
  };
  return { rowBytes, cells: new Map(accesses.map((access) => [access, cellsOf(access)])) };
}

/** Numbers that are all of one size make one array. */
function rowBytesOf(accesses: readonly Access[], size: number): number {
  const stride = accesses.flatMap(({ offset }) => [...offset.strides.values()])
    .reduce(commonDivisor, 0);
  const [{ bytes: first }] = accesses;
  const isUniform = first >= 2 && stride % first === 0 &&
    accesses.every(({ bytes, offset }) => bytes === first && offset.constant % first === 0);
  return isUniform ? first : stride || Math.max(size, 1);
}

function boundsOf({ bytes, offset: { constant } }: Access): number[] {
  const step = bytes > MAX_CELL_BYTES ? WORD_BYTES : bytes;
  const starts = Array.from({ length: Math.ceil(bytes / step) }, (_, at) => constant + at * step);
  return [...starts, constant + bytes];
}

/** What a column's array holds. An integer may be wider than the column. */
export function cellType({ bytes, views }: Column, module: Module): Type {
  const [type] = views;
  if (views.size === 1 && type && !isOddInteger(type, module)) return type;
  return module.context.integer(bytes <= WORD_BYTES ? 32 : 64);
}
