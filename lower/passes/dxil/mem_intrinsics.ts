// Expands copies and fills before resources and constant buffers are lowered, since those passes
// know only loads and stores.

import { isMemoryIntrinsic } from "../../analysis/memory_intrinsics.ts";
import type { ModulePass, PassContext } from "../../manager/pass.ts";
import { expandMemoryCalls } from "./memory/expand_calls.ts";

export const memIntrinsics: ModulePass = {
  name: "dxil-mem-intrinsics",
  title: "DXIL Memory Intrinsic Elimination",
  run(context: PassContext): void {
    const { module } = context;
    const declarations = [...module.functions].filter((fn) => isMemoryIntrinsic(fn.intrinsic));
    if (declarations.length === 0) return;
    for (const fn of module.definitions()) {
      expandMemoryCalls(fn.instructions(), "early", context);
    }
    for (const declaration of declarations) if (!declaration.isUsed) declaration.erase();
  },
};
