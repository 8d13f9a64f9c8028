// The tools that lowlit bundles beside the shell's own utilities.

import type { Toolbox } from "../lit/toolbox.ts";
import { nearestRelease } from "../lower/releases/nearest.ts";
import { RELEASE_NAMES } from "../lower/releases/names.ts";
import { WRONG_TESTS } from "../lower/releases/wrong_tests.ts";
import { RUN_FLAGS } from "../support/engine.ts";
import type { ToolTable } from "../support/tool.ts";
import { configFlag, ENTRIES } from "./locations.ts";

/** In process even under `--tools`, which names only the compiler. */
export const checkers: ToolTable = {
  FileCheck: async () => (await import("./filecheck.ts")).fileCheckTool,
};

/** In process unless `--tools` names a directory to take compiler tools from. */
export const compilerTools: ToolTable = {
  opt: async () => (await import("../lower/tools/opt.ts")).opt,
  llc: async () => (await import("../lower/tools/llc.ts")).llc,
  obj2yaml: async () => (await import("../lower/tools/obj2yaml.ts")).obj2yaml,
};

/** All that lit is handed. */
export const toolbox: Toolbox = {
  version: "0.2.0",
  checkers,
  compilerTools,
  targets: ["DirectX"],
  releases: RELEASE_NAMES,
  nearestRelease,
  wrongTests: WRONG_TESTS,
  loadSubjects: async () => (await import("../lower/tools/subjects.ts")).subjectsOf,
  workerUrl: ENTRIES.worker,
  toucherUrl: ENTRIES.toucher,
  cliUrl: ENTRIES.cli,
  commandFor: (url) => [Deno.execPath(), "run", ...RUN_FLAGS, configFlag(), url],
};
