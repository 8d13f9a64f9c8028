// Nothing links to a shader but through its entry point, nor to a library but through what it
// exports. Saying so lets the optimizer delete or reshape all other definitions.

import type { ModulePass, PassContext } from "../../../manager/pass.ts";
import { isReserved } from "../memory/variables.ts";

export const internalize: ModulePass = {
  name: "lowlit-internalize",
  title: "Make What Is Not Exported Internal",
  run({ module, target }: PassContext): void {
    const functions = module.definitions().filter((fn) => !fn.isEntryPoint);
    // Metadata names the handles of constant buffers, which a later pass reads.
    const variables = [...module.variables].filter((variable) =>
      !variable.isDeclaration && !isReserved(variable) &&
      !module.context.valueMetadata.has(variable)
    );
    for (const global of [...functions, ...variables]) {
      if (target.stage !== "library" || global.visibility === "hidden") {
        global.setLinkage("internal");
      }
    }
  },
};
