// An intrinsic returns a literal struct where its op returns a named one with the same fields.

import { hasFields } from "../../dxil/ops/op_types.ts";
import { Builder } from "../../ir/builder.ts";
import { poison } from "../../ir/constants.ts";
import type { Instruction } from "../../ir/instruction.ts";
import { type Call, ExtractValue, InsertValue } from "../../ir/instructions.ts";
import { subtypes, type Type } from "../../ir/types.ts";
import type { Value } from "../../ir/value.ts";
import { Unsupported } from "./op_builder.ts";

/** Moves the users of `call` to `lowered`, which stands before it, and deletes it. */
export function replaceStruct(call: Call, lowered: Call): void {
  const literal = call.type;
  if (!hasFields(lowered.type, subtypes(literal))) {
    throw new Unsupported("Type mismatch between intrinsic and DXIL op");
  }
  call.replaceWith(lowered);
  const retyped: Instruction[] = [lowered];
  for (const value of retyped) {
    let copy: Value | undefined;
    for (const use of value.uses()) {
      const { user } = use;
      if (user instanceof InsertValue && use.index === 0) {
        user.type = lowered.type;
        retyped.push(user);
      } else if (!(user instanceof ExtractValue)) {
        use.set(copy ??= copyAs(literal, value));
      }
    }
  }
}

function copyAs(type: Type, value: Instruction): Value {
  const build = Builder.before(value.next!);
  return subtypes(type).reduce<Value>(
    (copy, _, field) => build.insertValue(copy, build.extractValue(value, [field]), [field]),
    poison(type),
  );
}
