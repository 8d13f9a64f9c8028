import type { Offset } from "../analysis/address.ts";
import type { Value } from "../ir/value.ts";
import type { Builder } from "./builder.ts";

/** An offset as an `i32` count of units, rounded down. The unit must divide every stride. */
export function indexOfOffset(build: Builder, { constant, strides }: Offset, unit: number): Value {
  const terms = [...strides].map(([index, stride]) => {
    const narrow = build.resize(index, build.context.i32, "sext");
    return stride === unit ? narrow : build.binary("mul", narrow, build.i32(stride / unit));
  });
  const whole = Math.floor(constant / unit);
  if (whole !== 0 || terms.length === 0) terms.push(build.i32(whole));
  return terms.reduce((sum, term) => build.binary("add", sum, term));
}
