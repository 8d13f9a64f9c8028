// What the tests of one directory share, in one worker.

import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { findExecutable } from "../config/defaults.ts";
import type { Settings } from "../config/settings.ts";
import { BUNDLED, type CommandResult } from "../result.ts";
import type { ProcessGroups } from "../shell/programs/process_groups.ts";
import { ChildTools } from "../tools/child_tools.ts";
import { isLlvmTool } from "../tools/names.ts";
import { namedDirectories } from "../tools/places.ts";
import { type Tools, toolsFor } from "../tools/table.ts";
import { withWrappedCompilers } from "../tools/value_checks.ts";
import type { Toolbox } from "../toolbox.ts";
import type { Plan } from "./plan.ts";
import { groupsOf } from "./scratch.ts";

/** The thread that tests run in. */
export interface Host {
  readonly plan: Plan;
  readonly toolbox: Toolbox;
  readonly directory: string;
  readonly isWatched: boolean;
}

export interface Context extends Tools {
  readonly host: Host;
  readonly settings: Settings;
  readonly features: ReadonlySet<Bytes>;
  readonly children: ChildTools;
  readonly groups: ProcessGroups;
}

/** Most directories have the same tools, and so can share the links to them. */
const childTools = new WeakMap<Host, Map<string, ChildTools>>();

/** @param index Picks the settings of the plan. */
export async function contextFor(index: number, host: Host): Promise<Context> {
  const { plan, toolbox } = host;
  const settings = plan.verifiesValues
    ? withWrappedCompilers(plan.settings[index])
    : plan.settings[index];
  const { usesBundledTools, toolModule, programs, wrappedPrograms } = settings;
  const path = settings.environment.PATH ?? "";
  const choice = {
    usesBundledTools,
    toolModule,
    programs,
    wrappedPrograms,
    verifiesValues: plan.verifiesValues,
  };
  const { tools, bundled } = await toolsFor(choice, toolbox);
  const known = childTools.get(host) ?? new Map<string, ChildTools>();
  const key = JSON.stringify([choice, path]);
  const children = known.get(key) ?? new ChildTools({
    directory: join(host.directory, `tools-${index}`),
    choice,
    inProcess: Object.keys(tools),
    path,
    lowlit: () => toolbox.commandFor(toolbox.cliUrl),
  });
  childTools.set(host, known.set(key, children));
  const [features, groups] = [new Set(settings.features), groupsOf(host.directory)];
  return { host, settings, features, tools, bundled, children, groups };
}

/** The path that a tool's name stands for as an argument. */
export function toolPath(
  name: Bytes,
  { settings, tools, bundled, children }: Context,
): Bytes {
  if (settings.programs?.[name]) return fromText(settings.programs[name]);
  if (!Object.hasOwn(tools, name)) return name;
  // A program may start its argument thousands of times, and a real FileCheck starts sooner.
  const named = bundled.has(name) ? namedDirectories(settings.environment.PATH, {}) : [];
  return findExecutable(name, named) ?? fromText(children.pathOf(name));
}

/** What ran for each tool. Ordinary programs and the shell's utilities are left out. */
export function toolsOf(
  commands: readonly CommandResult[],
  {
    settings: { programs = {}, wrappedPrograms = {}, definedTools = [], toolModule },
    tools,
    bundled,
  }: Context,
): Record<string, string> {
  const ran: Record<string, string> = {};
  for (const { stages } of commands) {
    for (const command of stages.flatMap((stage) => stage.tools).map(toText)) {
      if (bundled.has(command)) ran[command] = BUNDLED;
      else if (Object.hasOwn(programs, command)) ran[command] = programs[command];
      else if (Object.hasOwn(wrappedPrograms, command) && !definedTools.includes(command)) {
        ran[command] = wrappedPrograms[command];
      } else if (Object.hasOwn(tools, command)) ran[command] = fileURLToPath(toolModule!);
      else if (command.includes("/") && isLlvmTool(basename(command))) {
        ran[basename(command)] = command;
      }
    }
  }
  return ran;
}
