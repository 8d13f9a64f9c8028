// LLVM computes `llvm.powi` from the logarithm of its base, which a negative number lacks, and which
// makes NaN of zero to the power of zero. So it is given the magnitude, and the rest is chosen here.

import { Builder } from "../../../edit/builder.ts";
import { constantFloat, constantInt, zero } from "../../../ir/constants.ts";
import type { Call } from "../../../ir/instructions.ts";
import { intrinsicCalls } from "../../../ir/intrinsics/declarations.ts";
import { haveSameLanes } from "../../../ir/type_rules.ts";
import type { ModulePass } from "../../../manager/pass.ts";

export const signedPowers: ModulePass = {
  name: "lowlit-signed-powers",
  title: "Give whole powers of any base a value",
  keeps: "all",
  run({ module }): void {
    for (const call of intrinsicCalls(module, ["llvm.powi"])) {
      const { type } = call.operand(1);
      if (type.kind !== "vector" || haveSameLanes(type, call.type)) extend(call);
    }
  },
};

function extend(call: Call): void {
  const { type, args: [base, exponent] } = call;
  const build = Builder.before(call);
  const magnitude = build.intrinsic("llvm.fabs", type, [base]);
  const power = build.intrinsic("llvm.powi", type, [magnitude, exponent]);
  power.flags = call.flags;
  const signed = build.select(build.compare("olt", base, zero(type)), build.fneg(power), power);
  const lowBit = build.binary("and", exponent, constantInt(exponent.type, 1));
  const isOdd = build.compare("ne", lowBit, zero(exponent.type));
  const isZero = build.compare("eq", exponent, zero(exponent.type));
  const result = build.select(isOdd, signed, power);
  call.replaceWith(build.select(isZero, constantFloat(type, 1), result));
}
