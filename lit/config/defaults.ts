// The settings that a suite has before any config speaks: enough for an LLVM-style directory.

import { delimiter, resolve } from "node:path";
import { type Bytes, fromText } from "../../support/bytes.ts";
import { statIfPresent } from "../../support/files.ts";
import type { Toolbox } from "../toolbox.ts";
import { DEFAULT_PATH } from "../tools/places.ts";
import { UsageError } from "../usage_error.ts";
import { probeToolchain } from "./probe.ts";
import type { ConfigOptions, Settings, Toolchain } from "./settings.ts";

/** A test sees only these of the caller's variables, so that it runs the same for everyone. */
const INHERITED = new RegExp(
  "^(PATH|HOME|TERM|TMPDIR|TEMPDIR|TMP|TEMP|CLANG|LLDB|SOURCE_DATE_EPOCH|FILECHECK_OPTS|" +
    "(LD_|DYLD_)?LIBRARY_PATH|LD_PRELOAD|(A|HWA|L|M|T|UB)SAN_(OPTIONS|SYMBOLIZER_PATH)|" +
    "LLVM_(SYMBOLIZER_PATH|PROFILE_FILE|DISABLE_SYMBOLIZATION)|LOWLIT_TRACE|DENO_DIR)$",
);

export async function findToolchain(toolbox: Toolbox, options: ConfigOptions): Promise<Toolchain> {
  const directories = (options.toolDirectories ?? []).map((directory) => resolve(directory));
  if (directories.length === 0) {
    return { directories, targets: toolbox.targets, hasAssertions: false, substitutions: [] };
  }
  const absent = directories.find((directory) => !statIfPresent(directory)?.isDirectory);
  if (absent) throw new UsageError(`--tools: "${absent}" is not a directory`);
  return await probeToolchain(directories);
}

export function defaultSettings(
  toolbox: Toolbox,
  toolchain: Toolchain,
  options: ConfigOptions,
): Settings {
  return {
    suffixes: [".ll", ".test", ".hlsl"],
    detectsTests: true,
    excludes: ["Inputs", "node_modules"],
    features: [...defaultFeatures(toolchain), ...toolbox.deviceFeatures, ...addedFeatures(options)],
    substitutions: [],
    environment: testEnvironment(toolchain, options),
    pipefail: true,
    usesBundledTools: toolchain.directories.length === 0,
  };
}

/** Those of `--feature`. Configs see them, and cannot take them away. */
export function addedFeatures({ features = [] }: ConfigOptions): Bytes[] {
  return features.map(fromText);
}

function defaultFeatures({ targets, triple, hasAssertions }: Toolchain): Bytes[] {
  const { os, arch, target: host } = Deno.build;
  const features = [
    "shell",
    "symlinks",
    "ansi-escapes",
    "zlib",
    "llvm-64-bits",
    "host-byteorder-little-endian",
    `system-${os}`,
    `host=${host}`,
    `target=${triple ?? host}`,
    `target-${triple?.split("-")[0].replace("arm64", "aarch64") ?? arch}`,
    ...targets.map((target) => `${target.toLowerCase()}-registered-target`),
  ];
  if (triple) features.push("default_triple");
  if (triple?.startsWith(arch) && triple.includes(os)) features.push("native");
  if (hasAssertions) features.push("asserts");
  if (Deno.permissions.querySync({ name: "sys", kind: "uid" }).state === "granted" && Deno.uid()) {
    features.push("non-root-user");
  }
  return features;
}

function testEnvironment(toolchain: Toolchain, options: ConfigOptions): Record<Bytes, Bytes> {
  const { path = [], passedVariables = [] } = options;
  const variables = callerVariables((name) =>
    INHERITED.test(name) || passedVariables.includes(name)
  );
  const added = [...path, ...toolchain.directories].map((directory) =>
    fromText(resolve(directory))
  );
  const PATH = [...added, variables.PATH ?? DEFAULT_PATH].join(delimiter);
  return { ...variables, PATH, LLVM_DISABLE_CRASH_REPORT: "1" };
}

/** Some of this process's environment. */
export function callerVariables(isWanted: (name: string) => boolean): Record<Bytes, Bytes> {
  const wanted = Object.entries(Deno.env.toObject()).filter(([name]) => isWanted(name));
  return Object.fromEntries(wanted.map((entry) => entry.map(fromText)));
}
