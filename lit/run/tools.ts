import { NotImplemented } from "../../support/errors.ts";
import type { Tool, ToolTable } from "../../support/tool.ts";
import type { Toolbox } from "../toolbox.ts";
import type { LitConfig } from "../config/native.ts";
import type { Settings } from "../config/settings.ts";

/** The in-process tools of a directory: the bundled ones, under those that its config defines. */
export async function toolsFor(settings: Settings, toolbox: Toolbox): Promise<ToolTable> {
  const tools = Object.entries(await allTools(settings, toolbox));
  return Object.fromEntries(tools.filter(([name]) => !settings.externalTools?.includes(name)));
}

async function allTools(settings: Settings, toolbox: Toolbox): Promise<ToolTable> {
  const bundled = {
    ...toolbox.checkers,
    ...settings.usesBundledTools ? toolbox.compilerTools : {},
  };
  if (settings.toolModule === undefined) return bundled;
  const config: LitConfig = (await import(settings.toolModule)).default;
  const defined = Object.entries(config.tools ?? {}).map(([name, tool]) => {
    const load = async (): Promise<Tool> => {
      const replaced = Object.hasOwn(bundled, name) ? await bundled[name]() : nothingReplaced;
      return (call) => exitCode(tool(call, replaced));
    };
    return [name, load] as const;
  });
  return { ...bundled, ...Object.fromEntries(defined) };
}

const nothingReplaced: Tool = ({ name }) => {
  throw new NotImplemented(`a bundled ${name} for the config's tool to wrap`);
};

/** Nothing type-checks a config, and `not` must never invert a forgotten `return`. */
function exitCode(returned: unknown): number {
  if (Number.isInteger(returned)) return returned as number;
  if (returned instanceof Promise) {
    returned.catch(() => {});
    throw new TypeError("a tool must be synchronous");
  }
  throw new TypeError(`a tool must return its exit code, not ${returned}`);
}
