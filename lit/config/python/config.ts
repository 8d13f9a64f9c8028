// Applies one Python config to a directory.

import { type Bytes, fromText, toText } from "../../../support/bytes.ts";
import { addedFeatures } from "../defaults.ts";
import type { Directory } from "../directory.ts";
import type { ConfigOptions, Settings, Toolchain } from "../settings.ts";
import { configObject, finishConfig, readPath, readSettings } from "./config_object.ts";
import { asRefusal } from "./errors.ts";
import { getAttribute } from "./methods.ts";
import { type ConfigFile, runConfig } from "./run.ts";
import { asString, type Instance, isTrue, itemsOf } from "./values.ts";

/** The directory after its config. If that fails, so do its tests, with the file and line. */
export function applyPythonConfig(
  directory: Directory,
  source: ConfigFile,
  toolchain: Toolchain,
  options: ConfigOptions,
): Directory {
  const { file, isTop } = source;
  // lit gives a suite none of these, and a suite's config was written for that.
  const fresh = isTop &&
    { features: addedFeatures(options), toolArguments: [], suffixes: [], excludes: [] };
  const before: Settings = { ...directory.settings, ...fresh, entersHidden: true };
  try {
    const config = configObject({ ...directory, settings: before }, toolchain, options);
    const inheritedSuffixes = getAttribute(config, "suffixes");
    const effects = runConfig(source, config, toolchain, options);
    const suffixes = getAttribute(config, "suffixes");
    const keptSuffixes = suffixes === inheritedSuffixes && !(isTop && isTrue(suffixes));
    if (isTop && keptSuffixes) useDefaultSearch(config, directory.settings);
    const settings: Settings = {
      ...readSettings(config, {
        ...before,
        detectsTests: before.detectsTests && keptSuffixes,
        timeoutSeconds: effects.timeoutSeconds ?? before.timeoutSeconds,
        retries: effects.retries ?? before.retries,
      }),
      toolArguments: [...before.toolArguments ?? [], ...effects.toolArguments],
      unsupported: isTrue(getAttribute(config, "unsupported"))
        ? before.unsupported ?? fromText(`${file} marks the directory as unsupported`)
        : undefined,
    };
    finishConfig(config);
    if (!isTop) return { ...directory, settings, python: config };
    const root = readPath(config, "test_source_root") ?? directory.path;
    const execRoot = readPath(config, "test_exec_root");
    const execDirectory = isMadeUp(execRoot, source, toolchain) ? undefined : execRoot;
    return {
      suite: { name: toText(asString(getAttribute(config, "name"))), root },
      path: root,
      settings: { ...settings, execDirectory },
      python: config,
    };
  } catch (thrown) {
    const error = asRefusal(thrown);
    const place: Bytes = (error.file ?? fromText(file)) + (error.line ? `:${error.line}` : "");
    return { ...directory, settings: { ...before, fault: `${place}: ${error.message}` } };
  }
}

/** For a config that does not say which files are tests, under which lit would find none. */
function useDefaultSearch(config: Instance, { suffixes, excludes }: Settings): void {
  const excluded = [...itemsOf(getAttribute(config, "excludes")), ...excludes];
  config.attributes.set("suffixes", [...suffixes]).set("excludes", excluded);
}

/** With no build tree, what a config takes for one is where the tools are installed. */
function isMadeUp(
  execRoot: string | undefined,
  { file, template }: ConfigFile,
  { site }: Toolchain,
): boolean {
  if (template) return true;
  const prefix = `${toText(site.llvm_obj_root)}/`;
  return prefix !== "/" && !/\.site\.cfg(\.py)?$/.test(file) && `${execRoot}/`.startsWith(prefix);
}
