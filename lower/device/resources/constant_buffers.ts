// Clang reads the members of a constant buffer through globals, which `!hlsl.cbs` ties to the
// buffer's handle. Nothing writes them, so each is filled from the buffer before a run.

import { NotImplemented } from "../../../support/errors.ts";
import { isLayoutType, isPaddingType } from "../../dxil/resources/handle_type.ts";
import { GlobalVariable } from "../../ir/globals.ts";
import { type Call, Store } from "../../ir/instructions.ts";
import { valueIn } from "../../ir/metadata.ts";
import type { Module } from "../../ir/module.ts";
import { alignTo, type DataLayout } from "../../ir/target/data_layout.ts";
import { subtypes, type Type } from "../../ir/types.ts";
import type { Memory } from "../machine/memory.ts";
import type { Range } from "./declarations.ts";

export const ROW_SIZE = 16;

export interface Member {
  readonly range: Range;
  readonly offset: number;
  /** Before LLVM 22, a global has no padding, and this is how it lies in the buffer. */
  readonly stored?: Type;
}

/** Where a global lies in a constant buffer. Undefined if it is no member of one. */
export function memberOf(
  global: GlobalVariable,
  module: Module,
  ranges: ReadonlyMap<Call, Range>,
): Member | undefined {
  for (const { operands } of module.namedMetadata.get("hlsl.cbs") ?? []) {
    const [handle, ...members] = operands.map(valueIn);
    const index = members.indexOf(global);
    if (index < 0) continue;
    const store = handle?.users().find((user) => user instanceof Store);
    const range = store && ranges.get(store.value as Call);
    const type = range?.view.contained;
    const offset = type && offsetsIn(type, module.layout)[index];
    if (offset === undefined) throw new NotImplemented("running a constant buffer with no binding");
    return {
      range: range!,
      offset,
      stored: isLayoutType(type!) ? subtypes(type.types[0])[index] : undefined,
    };
  }
}

function offsetsIn(type: Type, layout: DataLayout): readonly number[] {
  if (isLayoutType(type)) return type.integers.slice(1);
  if (type.kind !== "struct") return [];
  return layout.structLayout(type).offsets.filter((_, at) => !isPaddingType(type.fields[at]));
}

/** Clang declares a member of `$Globals` without its padding, and reads it as the buffer's type has it. */
export function contentsOf(global: GlobalVariable): Type {
  const buffers = global.isDeclaration && global.parent!.namedMetadata.get("hlsl.cbs") || [];
  for (const { operands } of buffers) {
    const [handle, ...members] = operands.map(valueIn);
    const [struct] = handle instanceof GlobalVariable ? subtypes(handle.valueType) : [];
    const fields = struct?.kind === "struct" ? struct.fields : [];
    const field = fields.filter((type) => !isPaddingType(type))[members.indexOf(global)];
    if (field) return field;
  }
  return global.valueType;
}

/** The size of a global. Code takes the fields of a `dx.Layout` to lie side by side. */
export function variableSize(type: Type, layout: DataLayout): number {
  if (type.kind === "array") return type.length * variableSize(type.element, layout);
  if (!isLayoutType(type)) return layout.allocSize(type);
  return subtypes(type.types[0]).reduce((sum, field) => sum + variableSize(field, layout), 0);
}

export function fillMember(
  global: GlobalVariable,
  { offset, stored }: Member,
  memory: Memory,
  buffer: Memory,
  layout: DataLayout,
): void {
  /** Returns where the value ends in the buffer. */
  const fill = (type: Type, inBuffer: Type | undefined, to: number, from: number): number => {
    if (inBuffer?.kind === "array" && type.kind === "array") {
      const stride = variableSize(type.element, layout);
      for (let index = 0; index < type.length; index++) {
        from = fill(type.element, inBuffer.element, to + index * stride, alignTo(from, ROW_SIZE));
      }
      return from;
    }
    if (inBuffer && isLayoutType(inBuffer)) {
      const [size, ...offsets] = inBuffer.integers;
      const fields = subtypes(type.kind === "target" ? type.types[0] : type);
      let packed = 0;
      fields.forEach((field, index) => {
        const start = type.kind === "struct" ? layout.structLayout(type).offsets[index] : packed;
        fill(field, subtypes(inBuffer.types[0])[index], to + start, from + offsets[index]);
        packed += variableSize(field, layout);
      });
      return from + size;
    }
    const size = layout.storeSize(type);
    memory.bytes.set(buffer.bytes.subarray(from, from + size), to);
    return from + size;
  };
  memory.bytes.fill(0);
  fill(contentsOf(global), stored, 0, offset);
}
