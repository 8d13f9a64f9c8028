// Instructions whose every result lane depends only on the same lane of their operands. One rule
// splits them all; they differ only in how a piece is built.

import type { Bytes } from "../../../../support/bytes.ts";
import { Builder } from "../../../edit/builder.ts";
import type { IrFunction } from "../../../ir/globals.ts";
import { Binary, Call, Cast, type Instruction, type Phi } from "../../../ir/instructions.ts";
import { declareIntrinsic } from "../../../ir/intrinsics/declarations.ts";
import type { StructType, Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { type Cut, typeOfPiece } from "./cut.ts";
import type { Fragments } from "./fragments.ts";
import type { Reader } from "./reader.ts";

/** Splits the instruction, unless its vectors would not be cut at the same lanes. */
export function splitLanewise(original: Instruction, fragments: Fragments): void {
  const { type, slots } = original;
  const cut = type.kind === "struct" ? sharedCut(type, fragments) : fragments.cut(type);
  if (!cut) return;
  const count = original instanceof Call ? original.argumentCount : slots.length;
  const readers = new Array<Reader | undefined>(count);
  for (let at = 0; at < count; at++) {
    const { value } = slots[at];
    if (value.type.kind !== "vector") continue;
    const operandCut = value.type === type ? cut : fragments.cut(value.type);
    if (operandCut?.lanes !== cut.lanes) return;
    readers[at] = fragments.reader(original, value, operandCut);
  }

  const builder = Builder.before(original);
  const pieces = new Array<Value>(cut.count);
  const operands = new Array<Value>(count);
  let callee: IrFunction | undefined;
  for (let index = 0; index < cut.count; index++) {
    for (let at = 0; at < count; at++) operands[at] = readers[at]?.piece(index) ?? slots[at].value;
    const result = type.kind === "struct"
      ? type.context.struct(type.fields.map((field) => typeOfPiece(fragments.cut(field)!, index)))
      : typeOfPiece(cut, index);
    const name = `${original.name}.i${index}`;
    if (original instanceof Call) {
      if (callee?.valueType.result !== result) callee = overload(original, result, operands);
      pieces[index] = builder.insert(callLike(original, callee, operands), name);
    } else pieces[index] = buildLike(original, builder, operands, result, name);
  }
  fragments.record(original, pieces, cut);
}

/** The cut of a struct's first field, if all its fields are vectors cut at the same lanes. */
function sharedCut({ fields }: StructType, fragments: Fragments): Cut | undefined {
  const cuts = fields.map((field) => fragments.cut(field));
  return cuts.every((cut) => cut?.lanes === cuts[0]?.lanes) ? cuts[0] : undefined;
}

function overload(original: Call, result: Type, args: readonly Value[]): IrFunction {
  const type = result.context.function(result, args.map((arg) => arg.type));
  return declareIntrinsic(original.function.parent!, original.intrinsic!, type);
}

function callLike(original: Call, callee: IrFunction, args: readonly Value[]): Call {
  const hasBundles = original.operandCount > args.length + 1;
  return new Call(callee.valueType, callee, args, hasBundles ? original : undefined);
}

function buildLike(
  original: Instruction,
  builder: Builder,
  operands: readonly Value[],
  type: Type,
  name: Bytes,
): Value {
  const first = operands[0];
  if (original instanceof Binary) return builder.binary(original.opcode, first, operands[1], name);
  if (original instanceof Cast) return builder.cast(original.opcode, first, type, name);
  switch (original.opcode) {
    case "icmp":
    case "fcmp":
      return builder.compare(original.predicate, first, operands[1], name);
    case "getelementptr":
      return builder.gep(original.sourceType, first, operands.slice(1), name);
    case "select":
      return builder.select(first, operands[1], operands[2], name);
    case "fneg":
      return builder.fneg(first, name);
    case "freeze":
      return builder.freeze(first, name);
    default:
      throw new Error(`${original.opcode} does not work lane by lane`);
  }
}

/** The pieces of a phi exist before its incoming values are read, as those may be the phi. */
export function splitPhi(original: Phi, fragments: Fragments): void {
  const cut = fragments.cut(original.type);
  if (!cut) return;
  const builder = Builder.before(original);
  const pieces: Phi[] = [];
  for (let index = 0; index < cut.count; index++) {
    pieces.push(builder.phi(typeOfPiece(cut, index), `${original.name}.i${index}`));
  }
  original.blocks.forEach((block, at) => {
    const incoming = fragments.reader(original, original.operand(at), cut);
    pieces.forEach((piece, index) => piece.addIncoming(incoming.piece(index), block));
  });
  fragments.record(original, pieces, cut);
}
