// The settings that a suite has before any config speaks: enough for an LLVM-style directory.

import { basename, delimiter, dirname, resolve } from "node:path";
import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { isExecutable, statIfPresent } from "../../support/files.ts";
import type { Toolbox } from "../toolbox.ts";
import { DEFAULT_PATH, namesIn } from "../tools/places.ts";
import type { ConfigOptions, Settings, Toolchain } from "./settings.ts";
import { hostFeatures, llvmFeatures } from "./site/features.ts";
import { probeToolchain } from "./site/probe.ts";
import { isSubstitutedTool } from "./site/substitutions.ts";
import { DEFAULT_SITE, type Site, withParams } from "./site/values.ts";

/** A test sees only these of the caller's variables, so that it runs the same for everyone. */
const INHERITED = new RegExp(
  "^(PATH|HOME|TERM|TMPDIR|TEMPDIR|TMP|TEMP|CLANG|LLDB|SOURCE_DATE_EPOCH|FILECHECK_OPTS|" +
    "(LD_|DYLD_)?LIBRARY_PATH|LD_PRELOAD|(A|HWA|L|M|T|UB)SAN_(OPTIONS|SYMBOLIZER_PATH)|" +
    "QEMU_(LD_PREFIX|CPU)|ADB|ADB_SERVER_SOCKET|ANDROID_SERIAL|SSH_AUTH_SOCK|GTEST_FILTER|DFLTCC|" +
    "CLANG_TOOLCHAIN_PROGRAM_TIMEOUT|AVRLIT_(BOARD|PORT)|SANITIZER_IGNORE_CVE_2016_2143|" +
    "RTSAN_OPTIONS|LLVM_(SYMBOLIZER_PATH|PROFILE_FILE|DISABLE_SYMBOLIZATION)|LOWLIT_TRACE|DENO_DIR)$",
);

const NEEDS_DEFAULT_TARGET = /^(native$|x86_64-)/;

export async function findToolchain(toolbox: Toolbox, options: ConfigOptions): Promise<Toolchain> {
  const directories = (options.toolDirectories ?? []).map((directory) => resolve(directory));
  const path = toText(searchPath(directories, options)).split(delimiter);
  // Some tools start the program that they are handed without searching PATH.
  const base = { ...DEFAULT_SITE, python_executable: findExecutable("python3", path) ?? "python3" };
  const toolchain = directories.length === 0
    ? bundledToolchain(toolbox, base)
    : await probeToolchain(directories, {
      ...base,
      gold_executable: findExecutable("ld.gold", path) ?? "",
    });
  return { ...toolchain, site: withParams(toolchain.site, options.params) };
}

function bundledToolchain({ targets }: Toolbox, base: Site): Toolchain {
  const targets_to_build = targets.map((target) => ` ${target}`).join("");
  const site = { ...base, targets_to_build, dxil_tests: true };
  return { directories: [], site, hasDefaultTarget: false, features: [], substitutions: [] };
}

/** A package keeps FileCheck, yaml2obj and their kin apart from the other tools. */
export function withHelperDirectories(options: ConfigOptions): ConfigOptions {
  const named = (options.toolDirectories ?? []).map((directory) => resolve(directory));
  const helpers = named.filter((directory) => basename(directory) === "bin")
    .map((directory) => resolve(directory, "../libexec/llvm")).filter(statIfPresent);
  if (helpers.length === 0) return options;
  return { ...options, toolDirectories: [...new Set([...named, ...helpers])] };
}

/** The site as the suite at `root` sees it. */
export function siteOf({ site }: Toolchain, root: string): Site {
  return { ...site, llvm_src_root: site.llvm_src_root || fromText(dirname(root)) };
}

export function findExecutable(name: string, directories: readonly string[]): Bytes | undefined {
  const candidates = name.includes("/")
    ? [name]
    : directories.map((directory) => resolve(directory, name));
  const path = candidates.find(isExecutable);
  return path && fromText(path);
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
    toolArguments: toolArguments(toolchain, options),
    environment: testEnvironment(toolchain, options),
    pipefail: true,
    usesBundledTools: toolchain.directories.length === 0,
  };
}

/** Those of `--feature`. Configs see them, and cannot take them away. */
export function addedFeatures({ features = [] }: ConfigOptions): Bytes[] {
  return features.map(fromText);
}

function defaultFeatures({ site, hasDefaultTarget, features }: Toolchain): Bytes[] {
  const always = ["ansi-escapes", "llvm-64-bits", "host-byteorder-little-endian", ...features];
  if (hasDefaultTarget) return [...always, ...hostFeatures(site), ...llvmFeatures(site)];
  return [...always, ...hostFeatures(site).filter((name) => !NEEDS_DEFAULT_TARGET.test(name))];
}

/** Bundled tools are left out: a program that a test starts finds them on its PATH. */
function toolArguments(
  { directories }: Toolchain,
  { path = [], tools = {} }: ConfigOptions,
): string[] {
  const names = [...[...path, ...directories].flatMap(namesIn), ...Object.keys(tools)];
  if (directories.length > 0) names.push("FileCheck");
  return [...new Set(names)].filter(isSubstitutedTool);
}

/** The caller's PATH, after the directories of `--path` and `--tools`. */
export function searchPath(directories: readonly string[], { path = [] }: ConfigOptions): Bytes {
  const added = [...path, ...directories].map((directory) => resolve(directory));
  return fromText([...added, Deno.env.get("PATH") ?? DEFAULT_PATH].join(delimiter));
}

function testEnvironment({ directories }: Toolchain, options: ConfigOptions): Record<Bytes, Bytes> {
  const { passedVariables = [] } = options;
  const variables = callerVariables((name) =>
    INHERITED.test(name) || passedVariables.includes(name)
  );
  return { ...variables, PATH: searchPath(directories, options), LLVM_DISABLE_CRASH_REPORT: "1" };
}

/** Some of this process's environment. */
export function callerVariables(isWanted: (name: string) => boolean): Record<Bytes, Bytes> {
  const wanted = Object.entries(Deno.env.toObject()).filter(([name]) => isWanted(name));
  return Object.fromEntries(wanted.map((entry) => entry.map(fromText)));
}
