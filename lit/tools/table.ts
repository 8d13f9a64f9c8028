import { fromText } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import { exitCodeOf, type Tool, type ToolTable } from "../../support/tool.ts";
import type { Toolbox } from "../toolbox.ts";
import type { LitConfig } from "../config/native.ts";
import type { Settings } from "../config/settings.ts";
import { withValueChecks } from "./value_checks.ts";

/** The part of a directory's settings that says what runs for each tool. */
export type ToolChoice =
  & Pick<
    Settings,
    "usesBundledTools" | "toolModule" | "programs" | "wrappedPrograms"
  >
  & { readonly verifiesValues?: boolean };

/** The in-process tools of a directory. */
export interface Tools {
  readonly tools: ToolTable;
  /** Those that are lowlit's own. The rest are the config's. */
  readonly bundled: ReadonlySet<string>;
}

/** The bundled tools, under those that the config defines, less those that a program replaces. */
export async function toolsFor(choice: ToolChoice, toolbox: Toolbox): Promise<Tools> {
  const own = { ...toolbox.checkers, ...choice.usesBundledTools ? toolbox.compilerTools : {} };
  const defined = choice.toolModule === undefined
    ? {}
    : await definedTools(choice.toolModule, { ...own, ...asTools(choice.wrappedPrograms) });
  const entries = Object.entries({ ...own, ...defined })
    .filter(([name]) => !Object.hasOwn(choice.programs ?? {}, name));
  const bundled = entries.map(([name]) => name).filter((name) => !Object.hasOwn(defined, name));
  const tools = { tools: Object.fromEntries(entries), bundled: new Set(bundled) };
  if (!choice.verifiesValues) return tools;
  const programs = Object.entries(asTools(choice.wrappedPrograms)).filter(([name]) =>
    !Object.hasOwn(defined, name)
  );
  for (const [name] of programs) tools.bundled.delete(name);
  return {
    ...tools,
    tools: withValueChecks(
      { ...tools.tools, ...Object.fromEntries(programs) },
      tools.bundled,
      toolbox,
    ),
  };
}

function asTools(programs: Settings["programs"] = {}): ToolTable {
  return Object.fromEntries(
    Object.entries(programs).map(([name, path]) => {
      const tool: Tool = ({ run, args, stdin, stdout }) =>
        exitCodeOf(run([fromText(path), ...args], { stdin, stdout }));
      return [name, () => Promise.resolve(tool)];
    }),
  );
}

async function definedTools(url: string, own: ToolTable): Promise<ToolTable> {
  const config: LitConfig = (await import(url)).default;
  return Object.fromEntries(
    Object.entries(config.tools ?? {}).map(([name, tool]) => {
      const load = async (): Promise<Tool> => {
        const replaced = Object.hasOwn(own, name) ? await own[name]() : nothingReplaced;
        return (call) => exitCode(tool(call, replaced));
      };
      return [name, load];
    }),
  );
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
