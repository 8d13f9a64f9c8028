// Finds what a command's name stands for: a tool handed to the shell, a utility, or a program.

import { delimiter } from "node:path";
import { type Bytes, toText } from "../../support/bytes.ts";
import { type Files, isExecutable } from "../../support/files.ts";
import type { Environment, Tool, ToolTable } from "../../support/tool.ts";
import { isLlvmTool, SHELL_BUILT_INS } from "../tools/names.ts";
import { addedDirectories, DEFAULT_PATH } from "../tools/places.ts";
import type { ShellOptions } from "./types.ts";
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
    : (env.PATH ?? DEFAULT_PATH).split(delimiter).map((directory) => `${directory || "."}/${name}`);
  return candidates.map(files.resolve).find(isExecutable);
}

/** What a command stands for. With both, the program runs if the tool declines. */
export interface Meaning {
  readonly loader?: Loader;
  /** The host path, if there is such a program. Throws `FileError`. */
  readonly program: () => string | undefined;
}

/** A place that the user named comes first. An LLVM tool never comes from the rest of PATH. */
export function meaningOf(
  name: Bytes,
  env: Environment,
  files: Files,
  options: ShellOptions,
): Meaning {
  const { tools, programs = {}, children } = options;
  const loader = findTool(name, tools);
  const isTool = Object.hasOwn(tools, name) || isLlvmTool(name) || name === "lowlit";
  if (env.PATH !== options.env.PATH && (isTool || loader) && !SHELL_BUILT_INS.has(name)) {
    const added = addedDirectories(env.PATH, options.env.PATH ?? DEFAULT_PATH).join(delimiter);
    const path = added && findProgram(name, { PATH: added }, files);
    if (path) return { program: () => path };
  }
  if (Object.hasOwn(programs, toText(name))) return { program: () => programs[toText(name)] };
  if (name === "lowlit" && children) return { loader, program: () => children.pathOf(name) };
  if (isLlvmTool(name)) return { loader, program: () => undefined };
  // As in lit, `env PATH=…` moves the search, and `env -i` does not end it.
  const searched = env.PATH === undefined ? options.env : env;
  return { loader, program: () => findProgram(name, searched, files) };
}
