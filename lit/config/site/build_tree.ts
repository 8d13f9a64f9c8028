// Tells the configs that cannot run without what CMake fills in.

import { toText } from "../../../support/bytes.ts";
import { readFile, statIfPresent } from "../../../support/files.ts";
import type { Settings } from "../settings.ts";

/** The template of the site config that loads a config, if one lies beside it. */
export function templateOf(config: string): string | undefined {
  const site = config.replace(/(?<!\.site)\.cfg(\.py)?$/, ".site.cfg");
  if (site === config) return undefined;
  return [`${site}.py.in`, `${site}.in`].find((path) => statIfPresent(path)?.isFile);
}

/**
 * If this is the config of LLVM's, Clang's or the offload suite, which files it takes for tests. The
 * default settings stand in for the rest of it.
 */
export function upstreamSettings(config: string): Partial<Settings> | undefined {
  let text: string;
  try {
    text = toText(readFile(config));
  } catch {
    // Whoever reads it next says why it cannot be read.
    return undefined;
  }
  if (
    !/^config\.name = ["']((LLVM|Clang)["']|OffloadTest)/m.test(text) ||
    !text.includes("llvm_config")
  ) {
    return undefined;
  }
  const listed = (name: string): string[] | undefined =>
    new RegExp(`^config\\.${name} = \\[([^\\]]*)\\]`, "m").exec(text)?.[1]
      .match(/"[^"]*"|'[^']*'/g)?.map((item) => item.slice(1, -1));
  const [suffixes, excludes] = ["suffixes", "excludes"].map(listed);
  return { ...suffixes && { suffixes, detectsTests: false }, ...excludes && { excludes } };
}
