// Rewrites the intrinsics that have no DXIL op as instructions and intrinsics that do. It walks
// declarations and their calls, not instructions, since that order shows in the names it makes.

import { Builder } from "../../ir/builder.ts";
import { callsOf } from "../../ir/instructions.ts";
import type { ModulePass } from "../pass.ts";
import type { Expansions } from "./expansion.ts";
import { FLOAT_CLASSES } from "./float_classes.ts";
import { INTERLOCKED } from "./interlocked.ts";
import { LANEWISE } from "./lanewise.ts";
import { VECTORS } from "./vectors.ts";
import { WIDE_BUFFERS } from "./wide_buffers.ts";

const EXPANSIONS: Expansions = {
  ...LANEWISE,
  ...VECTORS,
  ...FLOAT_CLASSES,
  ...WIDE_BUFFERS,
  ...INTERLOCKED,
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
        if (call.operands.some(({ type }) => type.kind === "vector" && type.scalable)) continue;
        const replacement = expand(Builder.before(call), call, context);
        if (replacement) call.replaceWith(replacement);
      }
      if (!declaration.isUsed) declaration.erase();
    }
  },
};
