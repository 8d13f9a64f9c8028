// The tools that lowlit bundles beside the shell's own utilities.

import type { Toolbox } from "../lit/toolbox.ts";
import { nearestRelease } from "../lower/releases/nearest.ts";
import { RELEASE_NAMES } from "../lower/releases/names.ts";
import { WRONG_TESTS } from "../lower/releases/wrong_tests.ts";
import type { ToolTable } from "../support/tool.ts";

/** Always in process, since the verdicts come from it. */
export const checkers: ToolTable = {
  FileCheck: async () => (await import("../filecheck/tool.ts")).fileCheckTool,
};

/** In process unless `--tools` names a directory to take compiler tools from. */
export const compilerTools: ToolTable = {
  opt: async () => (await import("../lower/tools/opt.ts")).opt,
  llc: async () => (await import("../lower/tools/llc.ts")).llc,
  obj2yaml: async () => (await import("../lower/tools/obj2yaml.ts")).obj2yaml,
};

/** All that lit is handed. */
export const toolbox: Toolbox = {
  version: "0.1.0",
  checkers,
  compilerTools,
  targets: ["DirectX"],
  releases: RELEASE_NAMES,
  nearestRelease,
  wrongTests: WRONG_TESTS,
  loadSubjects: async () => (await import("../lower/tools/subjects.ts")).subjectsOf,
  workerUrl: import.meta.resolve("./worker.ts"),
};
