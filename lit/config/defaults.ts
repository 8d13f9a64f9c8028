// The settings that a suite has before any config speaks: enough for an LLVM-style directory.

import { resolve } from "node:path";
import { type Bytes, fromText } from "../../support/bytes.ts";
import { statIfPresent } from "../../support/files.ts";
import type { Bundle } from "../bundle.ts";
import type { Substitution } from "../script/substitutions.ts";
import { UsageError } from "../usage_error.ts";
import type { ConfigOptions, Settings } from "./settings.ts";

/** What is known of the compiler tools in use. */
export interface Toolchain {
  readonly directories: readonly string[];
  readonly targets: readonly string[];
  /** The default target. Absent for the bundled tools, which have none. */
  readonly triple?: string;
  readonly hasAssertions: boolean;
  readonly substitutions: readonly Substitution[];
}

/** A test sees only these of the caller's variables, so that it runs the same for everyone. */
const INHERITED = new RegExp(
  "^(PATH|HOME|TERM|TMPDIR|TEMPDIR|TMP|TEMP|CLANG|LLDB|SOURCE_DATE_EPOCH|FILECHECK_OPTS|" +
    "(LD_|DYLD_)?LIBRARY_PATH|LD_PRELOAD|(A|HWA|L|M|T|UB)SAN_(OPTIONS|SYMBOLIZER_PATH)|" +
    "LLVM_(SYMBOLIZER_PATH|PROFILE_FILE|DISABLE_\\w+)|LOWLIT_TRACE|DENO_DIR)$",
);

export async function findToolchain(bundle: Bundle, options: ConfigOptions): Promise<Toolchain> {
  const directories = (options.toolDirectories ?? []).map((directory) => resolve(directory));
  if (directories.length === 0) {
    return { directories, targets: bundle.targets, hasAssertions: false, substitutions: [] };
  }
  const absent = directories.find((directory) => !statIfPresent(directory)?.isDirectory);
  if (absent) throw new UsageError(`--tools: "${absent}" is not a directory`);
  return (await import("./probe.ts")).probeToolchain(directories);
}

export function defaultSettings(toolchain: Toolchain, options: ConfigOptions): Settings {
  return {
    suffixes: [".ll", ".test"],
    detectsTests: true,
    excludes: ["Inputs", "node_modules"],
    features: defaultFeatures(toolchain),
    substitutions: [],
    environment: testEnvironment(toolchain, options),
    pipefail: true,
    usesBundledTools: toolchain.directories.length === 0,
  };
}

function defaultFeatures({ targets, triple, hasAssertions }: Toolchain): Bytes[] {
  const { os, arch, target: host } = Deno.build;
  const features = [
    "shell",
    "symlinks",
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
  const outer = Deno.env.toObject();
  const added = [...(options.path ?? []).map((path) => resolve(path)), ...toolchain.directories];
  outer.PATH = [...added, outer.PATH ?? "/usr/bin:/bin"].join(":");
  outer.LLVM_DISABLE_CRASH_REPORT = "1";
  return Object.fromEntries(
    Object.entries(outer)
      .filter(([name]) => INHERITED.test(name) || options.passedVariables?.includes(name))
      .map((entry) => entry.map(fromText)),
  );
}
