// What instructions and constant expressions share: opcodes, flags and the types of their results.

import { FAST_MATH, Flag } from "../../ir/flags.ts";
import { addressType } from "../../ir/instructions.ts";
import type { BinaryOpcode, CastOpcode } from "../../ir/opcodes.ts";
import { haveSameLanes, indexedType, isSized, isValidCast } from "../../ir/type_rules.ts";
import { type PointerType, scalarOf, shapedLike, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { BINARY_CODES, CAST_CODES } from "../codes.ts";
import { withoutPointee } from "../typed_pointers.ts";
import type { BitcodeRecord } from "./record.ts";
import type { TypeList } from "./types.ts";

function byCode<Name extends string>(
  codes: Readonly<Record<Name, number>>,
  keeps: (name: string) => boolean = () => true,
): Name[] {
  const names: Name[] = [];
  for (const name of Object.keys(codes).filter(keeps) as Name[]) names[codes[name]] = name;
  return names;
}

const INTEGER_OPCODES = byCode(BINARY_CODES, (name) => name[0] !== "f");
const FLOAT_OPCODES = byCode(BINARY_CODES, (name) => name[0] === "f");
const CASTS = byCode(CAST_CODES);

/** In the order of their bits. The first allowed everything. */
const FAST_MATH_FLAGS = [FAST_MATH, Flag.nnan, Flag.ninf, Flag.nsz, Flag.arcp];
const LARGEST_ALIGNMENT_FIELD = 30;

export function binaryOpcode(code: number, type: Type, record: BitcodeRecord): BinaryOpcode {
  const { kind } = scalarOf(type);
  if (kind === "integer") return record.pick(INTEGER_OPCODES, code, "integer operation");
  if (kind === "float") return record.pick(FLOAT_OPCODES, code, "floating-point operation");
  return record.fail(`there is no arithmetic on a ${type.kind}`);
}

export function castOpcode(code: number, from: Type, to: Type, record: BitcodeRecord): CastOpcode {
  const opcode = record.pick(CASTS, code, "cast");
  const isValid = isValidCast(opcode, withoutPointee(from), withoutPointee(to));
  return isValid ? opcode : record.fail(`the types of a ${opcode} do not fit`);
}

/** The IR's flags for the field that may end an operation's record. */
export function operationFlags(opcode: BinaryOpcode | "fcmp", bits: number): number {
  if (bits === 0) return 0;
  if (opcode[0] === "f") {
    return FAST_MATH_FLAGS.reduce((flags, flag, bit) => bits >> bit & 1 ? flags | flag : flags, 0);
  }
  if (opcode === "add" || opcode === "sub" || opcode === "mul" || opcode === "shl") {
    return (bits & 1 ? Flag.nuw : 0) | (bits & 2 ? Flag.nsw : 0);
  }
  return bits & 1 && /div|shr/.test(opcode) ? Flag.exact : 0;
}

/** 0 when the field gives none. */
export function alignmentIn(field: number, record: BitcodeRecord): number {
  if (field > LARGEST_ALIGNMENT_FIELD) record.fail("an alignment is too large");
  return (1 << field) >> 1;
}

/** The type of a `getelementptr`, whose operands must fit. */
export function checkedAddressType(
  types: TypeList,
  sourceType: Type,
  [pointer, ...indices]: readonly Value[],
  record: BitcodeRecord,
): Type {
  if (!pointer || !types.pointsTo(scalarOf(pointer.type), sourceType) || !isSized(sourceType)) {
    record.fail("a getelementptr does not fit the type of its pointer");
  }
  const shape = addressType(pointer, indices);
  const isIndex = ({ type }: Value): boolean =>
    scalarOf(type).kind === "integer" && (type.kind !== "vector" || haveSameLanes(type, shape));
  const member = indices.every(isIndex) && indexedType(sourceType, indices);
  if (!member) record.fail("the indices of a getelementptr are invalid");
  return shapedLike(shape, types.pointerTo(member, (scalarOf(shape) as PointerType).addressSpace));
}
