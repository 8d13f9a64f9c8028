// Runs a shader as a pipeline file says.

import type { Bytes } from "../../../support/bytes.ts";
import { InputError } from "../../../support/errors.ts";
import { BufferSink } from "../../../support/sink.ts";
import type { Input } from "../../container/load_input.ts";
import { ROOT_SIGNATURE } from "../../container/parts/root_signature.ts";
import { partNamed } from "../../container/read_container.ts";
import { ROOT_SIGNATURES } from "../../dxil/root_signature/analysis.ts";
import type { RootSignature } from "../../dxil/root_signature/signature.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { ErrorSink } from "../../manager/errors.ts";
import { PassManager } from "../../manager/pass_manager.ts";
import { computeEntry, dispatch } from "../dispatch.ts";
import { recordedRanges } from "../resources/declarations.ts";
import { registerName } from "../resources/resource.ts";
import { PipelineBindings } from "./bind.ts";
import type { Pipeline } from "./pipeline.ts";

/**
 * Leaves the results in the pipeline's buffers, and returns the names of those that the shader wrote
 * undefined values to. Throws `YamlError` and {@link InputError}.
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

function rootSignatureOf(
  { module, container }: Input,
  entry: IrFunction,
): RootSignature | undefined {
  const part = container && partNamed(container, "RTS0");
  if (part) return ROOT_SIGNATURE.read(part, container);
  const log = new BufferSink();
  const errors = new ErrorSink(log, false);
  const signatures = new PassManager(module, { errors, log }).analysis(ROOT_SIGNATURES);
  if (errors.count === 0) return signatures.get(entry);
  throw new InputError(`the root signature is not valid\n${log.bytes.trimEnd()}`, module.id);
}
