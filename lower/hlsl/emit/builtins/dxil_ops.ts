// Direct calls of DXIL ops, for what LLVM has no intrinsic.

import { type SpecName, type SpecOp, specOp } from "../../../dxil/ops/spec.ts";
import { declareOp, specType } from "../../../dxil/ops/spec_types.ts";
import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import { undef } from "../../../ir/constants.ts";
import type { Type as IrType } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { CONVERGENT } from "../attributes.ts";
import type { Emitter } from "../emitter.ts";

/** The op's parameters, with those such as `coord0` to `coord3` together. */
export function parameterGroups({ params }: SpecOp): SpecOp["params"][] {
  return [...Map.groupBy(params, ({ name }) => name.replace(/\d$/, "")).values()];
}

/** @param args One for each group of parameters. A vector fills its group, and what is missing is `undef`. */
export function callOp(
  emitter: Emitter,
  name: string,
  overload: IrType | undefined,
  args: readonly (Value | undefined)[],
): Value {
  const { build, unit: { module, context } } = emitter;
  const op = specOp(name as SpecName);
  const operands = parameterGroups(op).flatMap((group, index) =>
    group.map((param, lane) => {
      const [arg, wanted] = [args[index], specType(param.type, context, overload)];
      const length = !arg ? 0 : arg.type.kind === "vector" ? arg.type.length : 1;
      if (!arg || lane >= length) return undef(wanted);
      const given = arg.type.kind === "vector" ? build.extractElement(arg, lane) : arg;
      if (given.type.kind === "target") {
        return emitter.intrinsic("dx.resource.casthandle", wanted, [given]);
      }
      return given.type === wanted ? given : build.resize(given, wanted, "zext");
    })
  );
  const isConvergent = Boolean(op.wave ?? op.gradient ?? op.barrier);
  const call = emitter.call(
    declareOp(module, op, op.overloads && overload),
    [build.i32(op.opcode), ...operands],
    "",
    isConvergent,
  );
  if (isConvergent) call.attributes = { ...NO_ATTRIBUTES, function: CONVERGENT };
  return call;
}
