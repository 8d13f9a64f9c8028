// The flags of `opt` and `llc` that say where a container's debug info goes.

import type { Options, OptionTable } from "../../../support/options.ts";
import type { DebugOutput } from "../../manager/debug_output.ts";

export const DEBUG_OPTIONS: OptionTable = {
  "dx-embed-debug": { help: "Keep debug info in the container's ILDB part (the default)" },
  "dx-strip-debug": { help: "Leave the ILDB part out" },
  "dx-pdb-path": { value: "path" },
  "dx-Zss": { help: "Hash the bitcode with its debug info" },
  "dx-source-in-debug-module": { help: "Keep the sources in the ILDB part" },
  "compress-srci": { value: "none|zlib", accepts: ["none", "zlib"] },
};

export function debugOutputOf(options: Options): DebugOutput {
  return {
    embeds: options.flag("dx-embed-debug"),
    strips: options.flag("dx-strip-debug"),
    pdbPath: options.value("dx-pdb-path") || undefined,
    hashesSource: options.flag("dx-Zss"),
    keepsSourceInModule: options.flag("dx-source-in-debug-module"),
    leavesSourceUncompressed: options.value("compress-srci") === "none",
  };
}
