// Clang gives a `SamplerComparisonState` the type of a plain sampler. DXIL wants to be told, so a
// sampler that only comparisons use is recorded as one for comparisons.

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
      const names = sampler.calls.flatMap(({ call }) => operationsOn(call));
      if (names.length > 0 && names.every((name) => /cmp/i.test(name))) {
        sampler.handle = { ...sampler.handle, samplerType: COMPARISON };
      }
    }
  },
};

function operationsOn(handle: Value): string[] {
  return handle.users().filter((user) => user instanceof Call).flatMap((call) =>
    call.intrinsic === CAST_HANDLE
      ? operationsOn(call)
      : call.intrinsic ?? calledOp(call)?.name ?? ""
  );
}
