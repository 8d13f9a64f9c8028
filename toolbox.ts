// The tools that lowlit bundles beside the shell's own utilities.

import type * as fileCheck from "./filecheck/tool.ts";
import type { Bundle } from "./lit/bundle.ts";
import { nearestRelease } from "./lower/dxil/nearest_release.ts";
import { RELEASE_NAMES } from "./lower/dxil/release_names.ts";
import type * as llc from "./lower/tools/llc.ts";
import type * as obj2yaml from "./lower/tools/obj2yaml.ts";
import type * as opt from "./lower/tools/opt_on_demand.ts";
import type { Bytes } from "./support/bytes.ts";
import { load, moduleUrl } from "./support/lazy.ts";
import type { Tool, Toolbox } from "./support/tool.ts";
// Only so that the worker's entry is built into the package.
import type {} from "./worker.ts";

function toolIn<Module>(
  path: string,
  pick: (module: Module, args?: readonly Bytes[]) => Tool | Promise<Tool>,
): Toolbox[string] {
  let module: Module | undefined;
  return async (args) => pick(module ??= await load<Module>(import.meta, path), args);
}

/** Always in process, since the verdicts come from it. */
export const checkers: Toolbox = {
  FileCheck: toolIn<typeof fileCheck>("./filecheck/tool.ts", (module) => module.fileCheckTool),
};

/** In process unless `--tools` names a directory to take compiler tools from. */
export const compilerTools: Toolbox = {
  opt: toolIn<typeof opt>("./lower/tools/opt_on_demand.ts", ({ optFor }, args) => optFor(args)),
  llc: toolIn<typeof llc>("./lower/tools/llc.ts", (module) => module.llc),
  obj2yaml: toolIn<typeof obj2yaml>("./lower/tools/obj2yaml.ts", (module) => module.obj2yaml),
};

/** All that lit is handed. */
export const bundle: Bundle = {
  version: "0.1.0",
  checkers,
  compilerTools,
  targets: ["DirectX"],
  releases: RELEASE_NAMES,
  nearestRelease,
  workerUrl: moduleUrl(import.meta, "./worker.ts"),
};
