// What makes types fit an operation, for the parser and the verifier.

import { Constant, elementOf, integerOf } from "./constants.ts";
import type { CastOpcode } from "./opcodes.ts";
import {
  innermost,
  isScalable,
  memberCount,
  memberType,
  scalarBits,
  scalarOf,
  type Type,
} from "./types.ts";
import type { Value } from "./value.ts";

/** Structs may share their fields' structs, so asking each anew could take exponential time. */
const sizedStructs = new WeakSet<Type>();

/** Whether values of the type can be in memory. */
export function isSized(type: Type): boolean {
  switch (type.kind) {
    case "array":
    case "vector":
      return isSized(type.element);
    case "struct":
      if (!sizedStructs.has(type) && !type.opaque && type.fields.every(isSized)) {
        sizedStructs.add(type);
      }
      return sizedStructs.has(type);
    case "void":
    case "label":
    case "metadata":
    case "token":
    case "function":
      return false;
    default:
      return true;
  }
}

/** Whether both types are scalars, or vectors of one length. */
export function haveSameLanes(a: Type, b: Type): boolean {
  if (a.kind !== "vector" || b.kind !== "vector") return a.kind !== "vector" && b.kind !== "vector";
  return a.length === b.length && a.scalable === b.scalable;
}

const CAST_KINDS: Readonly<Record<Exclude<CastOpcode, "bitcast">, readonly Type["kind"][]>> = {
  trunc: ["integer", "integer"],
  zext: ["integer", "integer"],
  sext: ["integer", "integer"],
  fptrunc: ["float", "float"],
  fpext: ["float", "float"],
  fptoui: ["float", "integer"],
  fptosi: ["float", "integer"],
  uitofp: ["integer", "float"],
  sitofp: ["integer", "float"],
  ptrtoint: ["pointer", "integer"],
  inttoptr: ["integer", "pointer"],
  addrspacecast: ["pointer", "pointer"],
};

export function isValidCast(opcode: CastOpcode, from: Type, to: Type): boolean {
  const [source, result] = [scalarOf(from), scalarOf(to)];
  if (opcode === "bitcast") {
    if (source.kind !== "pointer" && result.kind !== "pointer") {
      if (from.kind === "target") return from === to;
      return totalBits(from) !== 0 && totalBits(from) === totalBits(to);
    }
    return source === result && isScalable(from) === isScalable(to) &&
      Math.max(memberCount(from), 1) === Math.max(memberCount(to), 1);
  }
  const kinds = CAST_KINDS[opcode];
  if (source.kind !== kinds[0] || result.kind !== kinds[1] || !haveSameLanes(from, to)) {
    return false;
  }
  if (opcode.endsWith("trunc")) return scalarBits(from) > scalarBits(to);
  if (opcode.endsWith("ext")) return scalarBits(from) < scalarBits(to);
  return opcode !== "addrspacecast" || source !== result;
}

/** Negative for a scalable vector, so that it equals only another one's. */
function totalBits(type: Type): number {
  if (type.kind !== "vector") return type.kind === "x86_amx" ? 8192 : scalarBits(type);
  return scalarBits(type) * type.length * (type.scalable ? -1 : 1);
}

/** The type that a `getelementptr` with these indices points to, if they are valid. */
export function indexedType(sourceType: Type, indices: readonly Value[]): Type | undefined {
  let type: Type | undefined = sourceType;
  for (let at = 1; type && at < indices.length; at++) {
    const field: number | undefined = type.kind === "struct" ? fieldIndex(indices[at]) : 0;
    type = field === undefined ? undefined : memberType(type, field);
  }
  return type;
}

/** A struct index is an `i32` constant, or a vector of one such. */
function fieldIndex(index: Value): number | undefined {
  if (!(index instanceof Constant) || scalarBits(index.type) !== 32) return undefined;
  if (index.type.kind !== "vector") return integerOf(index);
  const first = elementOf(index, 0);
  return index.operands.every((lane) => lane === first) ? integerOf(first) : undefined;
}

/** Whether fast-math flags and `nofpclass` can apply to a value of a type. */
export function holdsOnlyFloats(type: Type): boolean {
  if (type.kind !== "struct") return scalarOf(innermost(type)).kind === "float";
  const [first] = type.fields;
  return type.name === undefined && first !== undefined && scalarOf(first).kind === "float" &&
    type.fields.every((field) => field === first);
}
