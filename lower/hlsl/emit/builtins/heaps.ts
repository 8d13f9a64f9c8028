// `ResourceDescriptorHeap[i]` and `SamplerDescriptorHeap[i]`.

import { specType } from "../../../dxil/ops/spec_types.ts";
import { annotationWords } from "../../../dxil/resources/annotation.ts";
import { handleTypeOf } from "../../../dxil/resources/handle_type.ts";
import { constantAggregate } from "../../../ir/constants.ts";
import type { Expr } from "../../typed/tree.ts";
import type { RecordType } from "../../typed/types.ts";
import type { Emitter, Memory } from "../emitter.ts";
import { store } from "../memory/access.ts";
import { fieldPlace } from "../memory/places.ts";
import { callOp } from "./dxil_ops.ts";

export function bindHeapEntry(emitter: Emitter, entry: Expr, destination: Memory): void {
  const { types, unit: { module, context, reporter } } = emitter;
  if (entry.kind !== "heap entry") {
    return reporter.notImplemented(
      "a descriptor heap's entry inside another expression",
      entry.where,
    );
  }
  const { fields, resource } = destination.type as RecordType;
  const marked = nonUniformOperand(entry.index);
  const index = emitter.value(marked ?? entry.index);
  const { build } = emitter;
  const type = types.memory(fields[0].type);
  const words = annotationWords({ handle: handleTypeOf(type, module.layout)!, counter: "Unknown" });
  const properties = constantAggregate(
    specType("ResourceProperties", context),
    words.map((word) => build.i32(word)),
  );
  const created = callOp(emitter, "CreateHandleFromHeap", undefined, [
    index,
    build.i1(resource!.class === "Sampler"),
    build.i1(marked !== undefined),
  ]);
  const handle = emitter.intrinsic("dx.resource.casthandle", type, [
    callOp(emitter, "AnnotateHandle", undefined, [created, properties]),
  ]);
  for (const field of fields) store(emitter, handle, fieldPlace(emitter, destination, field));
}

/** What `NonUniformResourceIndex` is applied to. */
function nonUniformOperand(index: Expr): Expr | undefined {
  return index.kind === "call" && index.callee.lowering &&
      index.callee.name === "NonUniformResourceIndex"
    ? index.args[0] as Expr
    : undefined;
}
