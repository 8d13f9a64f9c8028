import {
  type HandleType,
  handleTypeOf,
  isBuffer,
  isTexture,
  type ResourceKind,
} from "../../../dxil/resources/handle_type.ts";
import type { Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { Refusal } from "../../../manager/refusal.ts";

/** Throws {@link Refusal} unless the handle is that of a typed, structured or raw buffer. */
export function bufferTypeOf(handle: Value, context: PassContext): HandleType {
  return checkedType(handle, "a buffer", isBuffer, context);
}

/** Throws {@link Refusal} unless the handle is that of a texture. */
export function textureTypeOf(handle: Value, context: PassContext): HandleType {
  return checkedType(handle, "a texture", isTexture, context);
}

/** Throws {@link Refusal} unless the handle's kind is a wanted one. */
export function checkedType(
  handle: Value,
  wanted: string,
  isWanted: (kind: ResourceKind) => boolean,
  { module }: PassContext,
): HandleType {
  const type = handleTypeOf(handle.type, module.layout);
  if (type && isWanted(type.kind)) return type;
  const found = type ? `, not a ${type.kind}` : "";
  throw new Refusal(`this operation needs the handle of ${wanted}${found}`);
}
