// A `bitcast` between vectors may change the width of a lane, so one piece may become several, or
// several one.

import { Builder } from "../../../edit/builder.ts";
import { type Instruction, isInstruction } from "../../../ir/instructions.ts";
import { memberCount, scalarBits } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { type Cut, cutInto, join } from "./cut.ts";
import type { Fragments } from "./fragments.ts";

export function splitBitcast(original: Instruction, fragments: Fragments): void {
  const to = fragments.cut(original.type);
  const from = fragments.cut(original.operand(0).type);
  if (!to || !from || to.lastType !== to.pieceType || from.lastType !== from.pieceType) return;
  const [toBits, fromBits] = [pieceBits(to), pieceBits(from)];
  if (fromBits > toBits ? fromBits % toBits !== 0 : toBits % fromBits > 0) return;

  const builder = Builder.before(original);
  const source = fragments.reader(original, original.operand(0), from);
  const pieces: Value[] = [];
  if (fromBits > toBits) {
    const middle = runOf(to, fromBits / toBits);
    for (let index = 0; index < from.count; index++) {
      const uncast = beforeBitcasts(source.piece(index));
      const vector = builder.cast("bitcast", uncast, middle.vector, `${uncast.name}.cast`);
      const parts = fragments.reader(original, vector, middle);
      for (let part = 0; part < middle.count; part++) pieces.push(parts.piece(part));
    }
  } else {
    const middle = runOf(from, from.count / to.count);
    for (let index = 0; index < to.count; index++) {
      const name = `${original.name}.i${index}`;
      const parts = Array.from(
        { length: middle.count },
        (_, part) => source.piece(index * middle.count + part),
      );
      const whole = parts.length === 1 ? parts[0] : join(builder, parts, middle, name);
      pieces.push(builder.cast("bitcast", whole, to.pieceType, name));
    }
  }
  fragments.record(original, pieces, to);
}

/** 0 for a pointer. */
function pieceBits({ pieceType }: Cut): number {
  return scalarBits(pieceType) * Math.max(memberCount(pieceType), 1);
}

/** The cut of a vector that is made of `count` pieces like these. */
function runOf({ vector: { context, element }, lanes }: Cut, count: number): Cut {
  return cutInto(context.vector(element, lanes * count), lanes);
}

function beforeBitcasts(value: Value): Value {
  while (isInstruction(value) && value.opcode === "bitcast") value = value.operand(0);
  return value;
}
