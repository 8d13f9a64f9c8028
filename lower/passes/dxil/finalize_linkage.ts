// DXIL knows two linkages. What is neither an entry nor exported becomes internal, and goes if
// nothing calls it.

import { removeDeadConstantUsers } from "../../ir/constants.ts";
import type { GlobalValue, IrFunction } from "../../ir/globals.ts";
import type { ModulePass, PassContext } from "../../manager/pass.ts";

export const finalizeLinkage: ModulePass = {
  name: "dxil-finalize-linkage",
  title: "DXIL Finalize Linkage",
  run({ module, release }: PassContext): void {
    for (const variable of module.variables) {
      const isSpare = release.internalizesUnusedVariables && variable.linkage === "external" &&
        !variable.isDeclaration && !isWanted(variable);
      if (isSpare || variable.linkage === "private") variable.setLinkage("internal");
    }
    for (const fn of module.functions) {
      if (isVisible(fn)) continue;
      const wasExternal = fn.linkage === "external";
      // Only a definition can be internal.
      if (wasExternal && !fn.isDeclaration) fn.setLinkage("internal");
      if ((wasExternal || fn.isDiscardable) && !isWanted(fn)) fn.erase();
    }
  },
};

function isVisible({ name, linkage, visibility, isEntryPoint }: IrFunction): boolean {
  return name.startsWith("llvm.") || (linkage === "external" && visibility === "") || isEntryPoint;
}

function isWanted(global: GlobalValue): boolean {
  removeDeadConstantUsers(global);
  return global.isUsed;
}
