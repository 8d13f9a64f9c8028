// Runs a shader as a pipeline file says.

import type { Bytes } from "../../../support/bytes.ts";
import type { Input } from "../../container/load_input.ts";
import { computeEntry, dispatch } from "../dispatch.ts";
import { recordedRanges } from "../resources/declarations.ts";
import { registerName } from "../resources/resource.ts";
import { rootSignatureOf } from "../resources/root_signature.ts";
import { PipelineBindings } from "./bind.ts";
import type { Pipeline } from "./pipeline.ts";

/**
 * Leaves the results in the pipeline's buffers, and returns the names of those that the shader wrote
 * undefined values to. Throws `YamlError` and `InputError`.
 */
export function runPipeline(pipeline: Pipeline, shader: Input, maxSteps?: number): Bytes[] {
  const entry = computeEntry(shader.module, pipeline.entry);
  const bindings = new PipelineBindings(pipeline, rootSignatureOf(shader, entry.fn));
  for (const { resourceClass, space, lowerBound, size, view } of recordedRanges(shader.module)) {
    const register = { resourceClass, space, register: lowerBound };
    // Of an array, only the elements that a thread uses must be there.
    if (bindings.at(register, view) || size > 1) continue;
    pipeline.node.fail(
      `the shader has a ${view.kind} at ${registerName(register)}, where nothing is bound`,
    );
  }
  dispatch(entry, pipeline.groups, bindings, maxSteps);
  return bindings.readBack();
}
