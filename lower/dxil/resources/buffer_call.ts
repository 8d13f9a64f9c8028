// The intrinsics that read and write buffers, for the passes that make them and that lower them.

import type { Bytes } from "../../../support/bytes.ts";
import type { Builder } from "../../edit/builder.ts";
import type { Call } from "../../ir/instructions.ts";
import type { Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { lanesPerRow } from "../ops/op_types.ts";

/** Whether a buffer load or store is the `rawbuffer` intrinsic, and not the `typedbuffer` one. */
export function isRawAccess(call: Call): boolean {
  return call.intrinsic!.endsWith("rawbuffer");
}

/** Reads one row of a constant buffer as a struct of scalars, named `<name>.load`. */
export function loadRow(
  build: Builder,
  handle: Value,
  row: Value,
  scalar: Type,
  name: Bytes,
): Call {
  const lanes = lanesPerRow(scalar);
  const result = build.context.struct(new Array<Type>(lanes).fill(scalar));
  const intrinsic = `llvm.dx.resource.load.cbufferrow.${lanes}`;
  return build.intrinsic(intrinsic, result, [handle, row], `${name}.load`);
}
