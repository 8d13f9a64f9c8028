// Instructions that only move lanes about. Once their operands are in pieces, most need no code.

import { Builder } from "../../../edit/builder.ts";
import { constantInt, integerOf, poison } from "../../../ir/constants.ts";
import type { ExtractValue, Instruction, ShuffleVector } from "../../../ir/instructions.ts";
import { scalarBits, type StructType } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { typeOfPiece } from "./cut.ts";
import type { Fragments } from "./fragments.ts";

/** @param byVariable Whether an index that is no constant becomes a `select` for each lane. */
export function splitInsert(
  original: Instruction,
  fragments: Fragments,
  byVariable: boolean,
): void {
  const cut = fragments.cut(original.type);
  if (!cut) return;
  const element = original.operand(1);
  const position = original.operand(2);
  const lane = integerOf(position);
  if (lane === undefined && (!byVariable || cut.lanes > 1)) return;

  const builder = Builder.before(original);
  const vector = fragments.reader(original, original.operand(0), cut);
  const pieces = new Array<Value>(cut.count);
  for (let index = 0; index < cut.count; index++) {
    if (lane === undefined) {
      const chosen = isLane(builder, position, index);
      const name = `${original.name}.i${index}`;
      pieces[index] = builder.select(chosen, element, vector.piece(index), name);
    } else if (index !== Math.floor(lane / cut.lanes)) pieces[index] = vector.piece(index);
    else if (typeOfPiece(cut, index).kind !== "vector") pieces[index] = element;
    else pieces[index] = builder.insertElement(vector.piece(index), element, lane % cut.lanes);
  }
  fragments.record(original, pieces, cut);
}

/** @param byVariable Whether an index that is no constant becomes a chain of `select`. */
export function splitExtract(
  original: Instruction,
  fragments: Fragments,
  byVariable: boolean,
): void {
  const cut = fragments.cut(original.operand(0).type);
  if (!cut) return;
  const position = original.operand(1);
  const lane = integerOf(position);
  if (lane === undefined ? !byVariable || cut.lanes > 1 : lane >= cut.vector.length) return;

  const builder = Builder.before(original);
  const vector = fragments.reader(original, original.operand(0), cut);
  let result: Value = poison(original.type);
  if (lane === undefined) {
    for (let index = 0; index < cut.count; index++) {
      const chosen = isLane(builder, position, index);
      result = builder.select(chosen, vector.piece(index), result, `${original.name}.upto${index}`);
    }
  } else {
    result = vector.piece(Math.floor(lane / cut.lanes));
    if (result.type.kind === "vector") result = builder.extractElement(result, lane % cut.lanes);
  }
  fragments.replace(original, result);
}

/** A lane whose number the index is too narrow to hold is never meant. */
function isLane(builder: Builder, position: Value, lane: number): Value {
  if (lane >= 2 ** scalarBits(position.type)) return builder.i1(false);
  const name = `${position.name}.is.${lane}`;
  return builder.compare("eq", position, constantInt(position.type, lane), name);
}

export function splitShuffle(original: ShuffleVector, fragments: Fragments): void {
  const cut = fragments.cut(original.type);
  const sourceCut = fragments.cut(original.operand(0).type);
  if (cut?.lanes !== 1 || sourceCut?.lanes !== 1) return;
  const left = fragments.reader(original, original.operand(0), sourceCut);
  const right = fragments.reader(original, original.operand(1), sourceCut);
  const pieces = original.mask.map((lane) => {
    if (lane < 0) return poison(cut.pieceType);
    return lane < sourceCut.count ? left.piece(lane) : right.piece(lane - sourceCut.count);
  });
  fragments.record(original, pieces, cut);
}

/**
 * Takes one field from each piece of a split call.
 * @param forwardsAll Whether users see the pieces of a field whose type is not the first field's.
 */
export function splitField(
  original: ExtractValue,
  fragments: Fragments,
  forwardsAll: boolean,
): void {
  const call = original.operand(0);
  const results = fragments.structPieces(call);
  if (!results) return;
  const builder = Builder.before(original);
  const name = `${original.name}.elem${original.indices[0]}`;
  const pieces = results.map((result) => builder.extractValue(result, original.indices, name));
  const filedAs = forwardsAll ? original.type : (call.type as StructType).fields[0];
  fragments.record(original, pieces, fragments.cut(filedAs)!);
}
