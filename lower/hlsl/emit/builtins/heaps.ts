// `ResourceDescriptorHeap[i]` and `SamplerDescriptorHeap[i]`.

import type { Expr } from "../../typed/tree.ts";
import type { RecordType } from "../../typed/types.ts";
import type { Emitter, Memory } from "../emitter.ts";
import { storeHandles } from "../memory/resource_members.ts";

export function bindHeapEntry(emitter: Emitter, entry: Expr, destination: Memory): void {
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
  storeHandles(emitter, handle, destination);
}
