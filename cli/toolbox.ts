// The tools that lowlit bundles beside the shell's own utilities.

import type { Toolbox } from "../lit/toolbox.ts";
import { DEVICE_FEATURES } from "../lower/device/features.ts";
import { isKnownVersion, nearestRelease } from "../lower/releases/nearest.ts";
import { RELEASE_NAMES } from "../lower/releases/names.ts";
import { WRONG_TESTS } from "../lower/releases/wrong_tests.ts";
import { RUN_FLAGS } from "../support/engine.ts";
import type { ToolTable } from "../support/tool.ts";
import { configFlag, ENTRIES } from "./locations.ts";

/** In process even under `--tools`, which names only the compiler. */
export const checkers: ToolTable = {
  FileCheck: async () => (await import("./filecheck.ts")).fileCheckTool,
  offloader: async () => (await import("../lower/tools/offloader.ts")).offloader,
  equiv: async () => (await import("../lower/tools/equiv.ts")).equiv,
};

/** In process unless `--tools` names a directory to take compiler tools from. */
export const compilerTools: ToolTable = {
  opt: async () => (await import("../lower/tools/opt.ts")).opt,
  llc: async () => (await import("../lower/tools/llc.ts")).llc,
  clang: async () => (await import("../lower/tools/hlsl/clang.ts")).clang,
  "clang-dxc": async () => (await import("../lower/tools/hlsl/dxc.ts")).clangDxc,
  "llvm-cxxfilt": async () => (await import("../lower/tools/hlsl/cxxfilt.ts")).cxxfilt,
  dxv: async () => (await import("../lower/tools/dxv.ts")).dxv,
  "dxil-dis": async () => (await import("../lower/tools/containers/disassemblers.ts")).dxilDis,
  "llvm-dis": async () => (await import("../lower/tools/containers/disassemblers.ts")).llvmDis,
  obj2yaml: async () => (await import("../lower/tools/containers/obj2yaml.ts")).obj2yaml,
  yaml2obj: async () => (await import("../lower/tools/containers/yaml2obj.ts")).yaml2obj,
  "llvm-objdump": async () => (await import("../lower/tools/containers/objdump.ts")).objdump,
  "llvm-objcopy": async () => (await import("../lower/tools/containers/objcopy.ts")).objcopy,
};

/** All that lit is handed. */
export const toolbox: Toolbox = {
  version: "0.2.0",
  checkers,
  compilerTools,
  targets: ["DirectX"],
  deviceFeatures: DEVICE_FEATURES,
  releases: RELEASE_NAMES,
  nearestRelease,
  isKnownVersion,
  wrongTests: WRONG_TESTS,
  loadSubjects: async () => (await import("../lower/tools/subjects.ts")).subjectsOf,
  loadValueCheck: async () => (await import("../lower/tools/checked_values.ts")).withValueCheck,
  workerUrl: ENTRIES.worker,
  watcherUrl: ENTRIES.watcher,
  cliUrl: ENTRIES.cli,
  commandFor: (url) => [Deno.execPath(), "run", ...RUN_FLAGS, configFlag(), url],
};
