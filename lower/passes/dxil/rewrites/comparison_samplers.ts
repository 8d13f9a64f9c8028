// Clang gives a `SamplerComparisonState` the type of a plain sampler. DXIL wants to be told, so a
// sampler that only comparisons use is recorded as one for comparisons.

import type { HandleType } from "../../../dxil/resources/handle_type.ts";
import { RESOURCES } from "../../../dxil/resources/resource_map.ts";
import { calledOp } from "../../../dxil/ops/spec_types.ts";
import { Call } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";
import { CAST_HANDLE } from "../direct_ops.ts";

const COMPARISON = 1;

export const markComparisonSamplers: ModulePass = {
  name: "lowlit-mark-comparison-samplers",
  title: "Mark the Samplers That Compare",
  keeps: "all",
  run(context: PassContext): void {
    for (const sampler of context.analysis(RESOURCES).ofClass("Sampler")) {
      sampler.handle = withSamplerType(sampler.handle, sampler.calls.map(({ call }) => call));
    }
  },
};

/** The type of some handles of one resource, as their uses show it. */
export function withSamplerType(type: HandleType, handles: readonly Value[]): HandleType {
  const names = type.kind === "Sampler" ? handles.flatMap(operationsOn) : [];
  const compares = names.length > 0 && names.every((name) => /cmp/i.test(name));
  return compares ? { ...type, samplerType: COMPARISON } : type;
}

function operationsOn(handle: Value): string[] {
  return handle.users().filter((user) => user instanceof Call).flatMap((call) =>
    call.intrinsic === CAST_HANDLE
      ? operationsOn(call)
      : call.intrinsic ?? calledOp(call)?.name ?? ""
  );
}
