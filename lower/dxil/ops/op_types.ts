// The IR types that the words of the op table stand for.

import { withoutPointee } from "../../bitcode/typed_pointers.ts";
import type { Context } from "../../ir/context.ts";
import { typeSuffix } from "../../ir/intrinsics/types.ts";
import { scalarBits, type Type } from "../../ir/types.ts";
import type { OpType } from "./op.ts";

/** The bytes that CBufferLoadLegacy reads at once. */
export const CBUFFER_ROW_BYTES = 16;

/** The size of the largest constant buffer. */
export const MAX_CBUFFER_BYTES = 4096 * CBUFFER_ROW_BYTES;

/** The most lanes that one buffer op reads or writes. */
export const BUFFER_OP_LANES = 4;

/** How many of a scalar one row of a constant buffer holds. */
export function lanesPerRow(scalar: Type): number {
  return CBUFFER_ROW_BYTES * 8 / scalarBits(scalar);
}

/** @param overload What `T` is. It matters only to the words that depend on it. */
export function opType(word: OpType, context: Context, overload: Type = context.void): Type {
  const { i1, i8, i32 } = context;
  switch (word) {
    case "T":
      return overload;
    case "f16":
      return context.half;
    case "f32":
      return context.float;
    case "f64":
      return context.double;
    case "ResRet":
      return opStruct(`ResRet.${typeSuffix(overload)}`, [
        ...repeat(overload, BUFFER_OP_LANES),
        i32,
      ]);
    case "CBufRet": {
      const lanes = lanesPerRow(overload);
      const name = `CBufRet.${typeSuffix(overload)}${lanes === 8 ? ".8" : ""}`;
      return opStruct(name, repeat(overload, lanes));
    }
    case "Handle":
      return opStruct(word, [context.ptr]);
    case "ResBind":
      return opStruct(word, [i32, i32, i32, i8]);
    case "ResourceProperties":
    case "splitdouble":
    case "twoi32":
      return opStruct(word, [i32, i32]);
    case "Dimensions":
    case "fouri32":
      return opStruct(word, repeat(i32, 4));
    case "i32c":
      return opStruct(word, [i32, i1]);
    default:
      return context[word];
  }
}

export function hasFields(type: Type, fields: readonly Type[]): boolean {
  return type.kind === "struct" && type.fields.length === fields.length &&
    type.fields.every((field, index) => withoutPointee(field) === fields[index]);
}

function repeat(type: Type, count: number): Type[] {
  return new Array<Type>(count).fill(type);
}

/** A struct of this name that the module defines differently keeps the name, and ours is numbered. */
export function opStruct(word: string, fields: readonly Type[]): Type {
  const { context } = fields[0];
  for (let name = `dx.types.${word}`;; name += ".0") {
    const known = context.namedStruct(name);
    if (!known) return context.createStruct(name, fields);
    if (hasFields(known, fields)) return known;
  }
}
