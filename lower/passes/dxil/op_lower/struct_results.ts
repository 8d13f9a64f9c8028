// An intrinsic returns a literal struct where its op returns a named one with the same fields.
// Only instructions that work field by field can be moved from the one to the other.

import { hasFields } from "../../../dxil/ops/op_types.ts";
import { type Call, ExtractValue, InsertValue } from "../../../ir/instructions.ts";
import { subtypes } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import { Refusal } from "../../../manager/refusal.ts";

/** Moves the users of `call` to `lowered`, and deletes it. Throws {@link Refusal}. */
export function replaceStruct(call: Call, lowered: Call): void {
  if (!hasFields(lowered.type, subtypes(call.type))) {
    throw new Refusal("Type mismatch between intrinsic and DXIL op", "llvm");
  }
  const structs: Value[] = [call];
  for (const struct of structs) {
    for (const { user, index } of struct.uses()) {
      if (user instanceof InsertValue && index === 0) structs.push(user);
      else if (!(user instanceof ExtractValue)) {
        throw new Refusal(
          "DXIL ops that return structs may only be used by insert- and extractvalue",
          "llvm",
        );
      }
    }
  }
  for (const struct of structs) struct.type = lowered.type;
  call.replaceWith(lowered);
}
