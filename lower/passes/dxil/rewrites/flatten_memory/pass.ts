// DXIL's memory is scalars and flat arrays of them, each read as the type that it has and through
// one `getelementptr`. This gives that shape to private and group-shared variables, however they
// are declared and addressed.

import {
  accessedType,
  type Place,
  placeOf,
  usesOfPointer,
  variableType,
} from "../../../../analysis/address.ts";
import { isLifetimeMarker } from "../../../../analysis/lifetimes.ts";
import { GROUP_SHARED_SPACE } from "../../../../dxil/address_spaces.ts";
import { Builder } from "../../../../edit/builder.ts";
import { eraseDead } from "../../../../edit/dead_code.ts";
import { foldCast } from "../../../../ir/arithmetic/fold.ts";
import {
  type Constant,
  constantAggregate,
  constantInt,
  integerOf,
  isZero,
  removeDeadConstantUsers,
  Undef,
  undef,
  zero,
} from "../../../../ir/constants.ts";
import { GlobalVariable } from "../../../../ir/globals.ts";
import { Alloca, Load, type MemoryAccess, Store } from "../../../../ir/instructions.ts";
import type { Module } from "../../../../ir/module.ts";
import { laneCount, scalarBits, type Type } from "../../../../ir/types.ts";
import type { Value } from "../../../../ir/value.ts";
import type { ModulePass, PassContext } from "../../../../manager/pass.ts";
import { splitAccess } from "../../../generic/optimizer/sroa/split_accesses.ts";
import { expandMemoryCalls } from "../../memory/expand_calls.ts";
import { isReserved, retypedGlobal } from "../../memory/variables.ts";
import { isMovable, moveAccess, movePackedLanes } from "./accesses.ts";
import { type Access, cellType, type Column, tableOf } from "./columns.ts";
import { bytesOfConstant, littleEndian } from "./initializers.ts";
import { separateWideFields } from "./wide_fields.ts";

type Variable = Alloca | GlobalVariable;

export const flattenMemory: ModulePass = {
  name: "lowlit-flatten-memory",
  title: "Make Variables Flat Arrays of Scalars",
  run(context: PassContext): void {
    const { module } = context;
    const instructions = module.definitions().flatMap((fn) => fn.instructions());
    expandMemoryCalls(instructions, "late", context);
    const globals = [...module.variables].filter((variable) =>
      (variable.hasLocalLinkage || variable.type.addressSpace === GROUP_SHARED_SPACE) &&
      !isReserved(variable)
    );
    const locals = instructions.filter((at): at is Alloca =>
      at instanceof Alloca && integerOf(at.operand(0)) === 1
    );
    for (const variable of [...globals, ...locals]) flatten(variable, module);
  },
};

function flatten(variable: Variable, module: Module, mayDivide = true): void {
  const accesses = accessesOf(variable, module);
  if (!accesses?.length) return;
  const size = module.layout.allocSize(variableType(variable)!);
  const table = tableOf(accesses, size);
  const initializer = variable instanceof GlobalVariable ? variable.initializer : undefined;
  const isBlank = !initializer || initializer instanceof Undef || isZero(initializer);
  const contents = isBlank ? undefined : bytesOfConstant(initializer, module.layout);
  if (!isBlank && !contents) return;
  const stuck = [...table.cells].find((entry) => !isMovable(...entry));
  if (stuck) {
    const [, cells] = stuck;
    const isCutAtomic = cells.length > 1 && variable instanceof GlobalVariable &&
      (!initializer || initializer instanceof Undef);
    const wide = isCutAtomic && mayDivide && separateWideFields(variable, accesses);
    if (wide) { for (const part of [variable, wide]) flatten(part, module, false); }
    return;
  }

  const columns = new Set([...table.cells.values()].flat().map(({ column }) => column));
  const variables = new Map<Column, Value>();
  for (const column of columns) {
    const rows = Math.ceil((size - column.start) / table.rowBytes);
    const cell = cellType(column, module);
    const type = rows > 1 ? module.context.array(cell, rows) : cell;
    const blank = initializer instanceof Undef ? undef : zero;
    const initial = (): Constant =>
      contents ? columnOf(contents, column, table.rowBytes, type) : blank(type);
    const isSame = columns.size === 1 && type === variableType(variable) &&
      module.layout.allocSize(cell) === table.rowBytes;
    variables.set(column, isSame ? variable : variableBeside(variable, type, initial));
  }
  const pointers = accesses.map(({ at }) => at.pointer);
  for (const access of accesses) moveAccess(access, table, variables);
  eraseDead([...pointers, ...usesOfPointer(variable).addresses]);
  removeDeadConstantUsers(variable);
  if (variable instanceof GlobalVariable && !variable.isUsed) variable.erase();
}

/** Splits them into accesses to numbers. Undefined when the address is put to any other use. */
function accessesOf(variable: Variable, { layout }: Module): Access[] | undefined {
  removeDeadConstantUsers(variable);
  for (const { user } of usesOfPointer(variable).uses) if (isLifetimeMarker(user)) user.erase();
  for (const rewrite of [splitAccess, movePackedLanes]) {
    for (const use of usesOfPointer(variable).uses) {
      const [{ user }, type] = [use, accessedType(use)];
      if (type && (user instanceof Load || user instanceof Store)) rewrite(user, type);
    }
  }
  const places = new Map<Value, Place>();
  const accesses: Access[] = [];
  for (const use of usesOfPointer(variable).uses) {
    const type = accessedType(use);
    const { base, offset } = placeOf(use.value, layout, places);
    if (base !== variable || (type?.kind !== "integer" && type?.kind !== "float")) return undefined;
    accesses.push({ at: use.user as MemoryAccess, type, bytes: layout.storeSize(type), offset });
  }
  return accesses;
}

function variableBeside(old: Variable, type: Type, initial: () => Constant): Value {
  if (old instanceof Alloca) return Builder.before(old).alloca(type, old.name);
  const variable = retypedGlobal(old, ".flat", type, initial);
  variable.align = old.parent!.layout.abiAlign(type);
  return variable;
}

function columnOf(contents: Uint8Array, column: Column, rowBytes: number, type: Type): Constant {
  const cell = type.kind === "array" ? type.element : type;
  const valueIn = (_: unknown, row: number): Constant => {
    const start = row * rowBytes + column.start;
    const bits = littleEndian(contents.subarray(start, start + column.bytes));
    return foldCast("bitcast", constantInt(type.context.integer(scalarBits(cell)), bits), cell)!;
  };
  const values = Array.from({ length: laneCount(type) }, valueIn);
  return type.kind === "array" ? constantAggregate(type, values) : values[0];
}
