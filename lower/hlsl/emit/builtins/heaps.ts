// `ResourceDescriptorHeap[i]` and `SamplerDescriptorHeap[i]`.

import { qualifierAttributes } from "../../../dxil/resources/qualifiers.ts";
import { NO_ATTRIBUTES } from "../../../ir/attributes.ts";
import type { Expr } from "../../typed/tree.ts";
import type { RecordType } from "../../typed/types.ts";
import type { Emitter, Memory } from "../emitter.ts";
import { storeHandles } from "../memory/resource_members.ts";

export function bindHeapEntry(
  emitter: Emitter,
  { operand: entry, qualifiers }: Expr & { kind: "cast" },
  destination: Memory,
): void {
  if (entry.kind !== "heap entry") {
    return emitter.unit.reporter.notImplemented(
      "a descriptor heap's entry inside another expression",
      entry.where,
    );
  }
  const { fields } = destination.type as RecordType;
  const handle = emitter.intrinsic(
    "dx.resource.handlefromheap",
    emitter.types.memory(fields[0].type),
    [emitter.value(entry.index)],
  );
  if (qualifiers) {
    handle.attributes = { ...NO_ATTRIBUTES, function: qualifierAttributes(qualifiers) };
  }
  storeHandles(emitter, handle, destination);
}
