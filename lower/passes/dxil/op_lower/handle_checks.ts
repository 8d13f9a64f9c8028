import { type HandleType, handleTypeOf, isBuffer } from "../../../dxil/resources/handle_type.ts";
import type { Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { Refusal } from "../../../manager/refusal.ts";

/** Throws {@link Refusal} unless the handle is that of a typed, structured or raw buffer. */
export function bufferTypeOf(handle: Value, { module }: PassContext): HandleType {
  const type = handleTypeOf(handle.type, module.layout);
  if (type && isBuffer(type.kind)) return type;
  const found = type ? `, not a ${type.kind}` : "";
  throw new Refusal(`this operation needs the handle of a buffer${found}`);
}
