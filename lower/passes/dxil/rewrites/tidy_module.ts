// The validator wants no declaration that nothing uses, and no named metadata that it does not know.

import { removeDeadConstantUsers } from "../../../ir/constants.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";

/** `dx.rootsignatures` is for a later pass, which deletes it. */
const KNOWN_METADATA = new RegExp(
  "^(llvm\\.(ident|module\\.flags|dbg\\.cu)|" +
    "dx\\.(version|valver|shaderModel|entryPoints|resources|rootsignatures|source\\..*))$",
);

export const tidyModule: ModulePass = {
  name: "lowlit-tidy-module",
  title: "Delete Unused Declarations and Unknown Metadata",
  run({ module }: PassContext): void {
    for (const name of [...module.namedMetadata.keys()]) {
      if (!KNOWN_METADATA.test(name)) module.namedMetadata.delete(name);
    }
    for (const global of [...module.functions, ...module.variables]) {
      removeDeadConstantUsers(global);
      // A resource's symbol is a declaration that only metadata mentions.
      if (global.isUsed || module.context.valueMetadata.has(global)) continue;
      if (global.hasLocalLinkage || global.isDeclaration) global.erase();
    }
  },
};
