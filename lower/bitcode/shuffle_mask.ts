import { type Constant, constantAggregate, constantInt, undef } from "../ir/constants.ts";
import type { ShuffleVector } from "../ir/instructions.ts";

/** A shuffle's mask as the constant operand that it once was. */
export function maskOf({ mask, type: { context } }: ShuffleVector): Constant {
  const lanes = mask.map((lane) => lane < 0 ? undef(context.i32) : constantInt(context.i32, lane));
  return constantAggregate(context.vector(context.i32, lanes.length), lanes);
}
