// Under `--verify-values`, each `opt` and `llc` runs inside a check of the toolbox's, whoever's it is.

import type { ToolTable } from "../../support/tool.ts";
import type { Settings } from "../config/settings.ts";
import type { Toolbox } from "../toolbox.ts";

const COMPILERS = ["opt", "llc"];

/** The same settings, with the programs of those names left for a tool to run. */
export function withWrappedCompilers(settings: Settings): Settings {
  const { wrapped = [], others = [] } = Object.groupBy(
    Object.entries(settings.programs ?? {}),
    ([name]) => COMPILERS.includes(name) ? "wrapped" : "others",
  );
  const wrappedPrograms = { ...settings.wrappedPrograms, ...Object.fromEntries(wrapped) };
  return { ...settings, programs: Object.fromEntries(others), wrappedPrograms };
}

export function withValueChecks(
  tools: ToolTable,
  bundled: ReadonlySet<string>,
  toolbox: Toolbox,
): ToolTable {
  const checked = COMPILERS.filter((name) => Object.hasOwn(tools, name)).map((name) => [
    name,
    async () => (await toolbox.loadValueCheck())(await tools[name](), bundled.has(name)),
  ]);
  return { ...tools, ...Object.fromEntries(checked) };
}
