// Finds what a command's name stands for: a tool handed to the shell, a utility, or a program.

import type { Bytes } from "../../support/bytes.ts";
import { type Files, statIfPresent } from "../../support/files.ts";
import type { Environment, Tool, ToolTable } from "../../support/tool.ts";
import { utilities } from "./utilities/index.ts";

type Loader = ToolTable[string];

const loaded = new WeakMap<Loader, Tool>();

/** The loader of the in-process tool with this name, if there is one. */
export function findTool(name: Bytes, tools: ToolTable): Loader | undefined {
  if (Object.hasOwn(tools, name)) return tools[name];
  return Object.hasOwn(utilities, name) ? utilities[name] : undefined;
}

/** Loads a tool once, since even a repeated `import()` costs more than most commands. */
export async function loadTool(loader: Loader): Promise<Tool> {
  if (!loaded.has(loader)) loaded.set(loader, await loader());
  return loaded.get(loader)!;
}

/** A tool that {@link loadTool} has already loaded. */
export function loadedTool(loader: Loader | undefined): Tool | undefined {
  return loader && loaded.get(loader);
}

/** The host path of the executable that a command names, if there is one. */
export function findProgram(name: Bytes, env: Environment, files: Files): string | undefined {
  const candidates = name.includes("/")
    ? [name]
    : (env.PATH ?? "/usr/bin:/bin").split(":").map((directory) => `${directory || "."}/${name}`);
  return candidates.map(files.resolve).find((path) => {
    const info = statIfPresent(path);
    return info?.isFile && ((info.mode ?? 0o111) & 0o111) !== 0;
  });
}
