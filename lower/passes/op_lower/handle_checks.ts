import { type HandleType, handleTypeOf } from "../../dxil/resources/handle_type.ts";
import type { Value } from "../../ir/value.ts";
import type { PassContext } from "../pass.ts";
import { Refusal } from "../refusal.ts";

/** Throws {@link Refusal} unless the handle is that of a typed, structured or raw buffer. */
export function bufferTypeOf(handle: Value, { module }: PassContext): HandleType {
  const type = handleTypeOf(handle.type, module.layout);
  const kind = type?.kind;
  if (kind === "TypedBuffer" || kind === "StructuredBuffer" || kind === "RawBuffer") return type!;
  throw new Refusal(`this operation needs the handle of a buffer${kind ? `, not a ${kind}` : ""}`);
}
