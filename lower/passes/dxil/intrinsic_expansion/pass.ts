// Rewrites the intrinsics that have no DXIL op as instructions and intrinsics that do. It walks
// declarations and their calls, not instructions, since that order shows in the names it makes.

import { LimitExceeded } from "../../../../support/errors.ts";
import { Builder } from "../../../edit/builder.ts";
import { integerOf } from "../../../ir/constants.ts";
import { type Call, callsOf } from "../../../ir/instructions.ts";
import { MAX_UNROLLED_ELEMENTS } from "../../../ir/limits.ts";
import { isScalable, memberCount, type Type } from "../../../ir/types.ts";
import type { ModulePass } from "../../../manager/pass.ts";
import type { Expansions } from "./expansion.ts";
import { FLOAT_CLASSES } from "./float_classes.ts";
import { INTERLOCKED } from "./interlocked.ts";
import { LANEWISE } from "./lanewise.ts";
import { OVERFLOW } from "./overflow.ts";
import { VECTORS } from "./vectors.ts";
import { WIDE_BUFFERS } from "./wide_buffers.ts";

const EXPANSIONS: Expansions = {
  ...LANEWISE,
  ...VECTORS,
  ...FLOAT_CLASSES,
  ...WIDE_BUFFERS,
  ...INTERLOCKED,
  ...OVERFLOW,
  // Hints to an optimizer that has already run.
  "llvm.assume": (_, call) => call,
  "llvm.experimental.noalias.scope.decl": (_, call) => call,
};

export const intrinsicExpansion: ModulePass = {
  name: "dxil-intrinsic-expansion",
  title: "DXIL Intrinsic Expansion",
  run(context): void {
    for (const declaration of [...context.module.functions]) {
      const expand = declaration.intrinsic && EXPANSIONS[declaration.intrinsic];
      if (!expand || !declaration.isUsed) continue;
      for (const call of callsOf(declaration)) {
        if (call.opcode !== "call" || !call.calledFunction) continue;
        if (call.operands.some(({ type }) => isScalable(type))) continue;
        checkSize(call);
        const replacement = expand(Builder.before(call), call, context);
        if (replacement) call.replaceWith(replacement);
      }
      if (!declaration.isUsed) declaration.erase();
    }
  },
};

/** An expansion writes code for each lane, and a matrix product for each lane of each row. */
function checkSize(call: Call): void {
  const lanes = Math.max(...[call, ...call.args].map(({ type }) => lanesIn(type)));
  const terms = call.intrinsic === "llvm.matrix.multiply" ? integerOf(call.operand(3)) ?? 1 : 1;
  if (Math.max(lanes, memberCount(call.type) * terms) <= MAX_UNROLLED_ELEMENTS) return;
  throw new LimitExceeded(`expanding ${call.intrinsic} over ${MAX_UNROLLED_ELEMENTS} lanes`);
}

/** A buffer load returns its lanes as the first field of a struct. */
function lanesIn(type: Type): number {
  return memberCount(type.kind === "struct" ? type.fields[0] ?? type : type);
}
