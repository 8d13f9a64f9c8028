// The faults that show only once optimization has decided which resources a shader really uses.

import { MODULE_INFO } from "../../../dxil/entries.ts";
import { upperBound } from "../../../dxil/resources/binding_call.ts";
import { RESOURCE_CLASSES } from "../../../dxil/resources/handle_type.ts";
import { COUNTER_UPDATES, type Resource, RESOURCES } from "../../../dxil/resources/resource_map.ts";
import { Call } from "../../../ir/instructions.ts";
import { debugPlace } from "../../../manager/pass_error.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";
import { checkRootBindings } from "./root_bindings.ts";

const BOTH_DIRECTIONS =
  "RWStructuredBuffers may increment or decrement their counters, but not both.";

export const postOptimizationValidation: ModulePass = {
  name: "dxil-post-optimization-validation",
  title: "DXIL Post Optimization Validation",
  reports: "faults of the shader",
  needs: [RESOURCES, MODULE_INFO],
  keeps: "all",
  run(context: PassContext): void {
    const resources = context.analysis(RESOURCES);
    for (const uav of resources.ofClass("UAV")) {
      if (uav.counter === "Invalid") reportCounter(uav, context);
    }
    for (const resourceClass of RESOURCE_CLASSES) {
      reportOverlaps(resources.ofClass(resourceClass), context);
    }
    if (context.release.validatesRootSignatureBindings) checkRootBindings(context);
  },
};

/** Once for each update that uses the handle directly, or else once for the resource. */
function reportCounter({ calls }: Resource, { errors }: PassContext): void {
  const updates = calls.flatMap(({ call }) => call.users()).filter((user): user is Call =>
    user instanceof Call && COUNTER_UPDATES.includes(user.intrinsic ?? "")
  );
  for (const at of updates.length > 0 ? updates : [calls[0].call]) {
    errors.error(`${debugPlace(at)}: ${BOTH_DIRECTIONS}`);
  }
}

function reportOverlaps(sorted: readonly Resource[], { errors }: PassContext): void {
  sorted.forEach((first, index) => {
    for (let at = index + 1; at < sorted.length && reaches(first, sorted[at]); at++) {
      if (isSameDeclaration(first, sorted[at])) continue;
      errors.error(
        `${mention(first)} overlaps with ${mention(sorted[at])} in space ${first.space}`,
      );
    }
  });
}

function reaches(first: Resource, later: Resource): boolean {
  return first.space === later.space && upperBound(first) >= later.lowerBound;
}

/** One resource may be viewed as several types. */
function isSameDeclaration(first: Resource, second: Resource): boolean {
  return first.lowerBound === second.lowerBound && first.size === second.size &&
    first.name === second.name;
}

function mention({ name, lowerBound }: Resource): string {
  return `resource ${name} at register ${lowerBound}`;
}
