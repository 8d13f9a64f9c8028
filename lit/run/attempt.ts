// One pass through a test's RUN lines.

import { dirname } from "node:path";
import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { onFile } from "../../support/files.ts";
import { NO_CHECKOUT_VARIABLE, RELEASE_VARIABLE, type ToolTable } from "../../support/tool.ts";
import type { Cause, CheckedInput, CommandResult, TestResult } from "../result.ts";
import type { Script } from "../script/parse.ts";
import { type Command, expandScript } from "../script/substitutions.ts";
import { Shell } from "../shell/shell.ts";
import { needsBash, runWithBash } from "./bash.ts";
import { causeOf, refusal } from "./cause.ts";
import { type Context, toolPath } from "./context.ts";
import { acceptingOwnChecks } from "./own_checks.ts";
import { type Job, timeLimit } from "./plan.ts";

/** A test that is ready to be attempted. */
export interface Prepared extends Context {
  readonly job: Job;
  readonly script: Script;
  /** The test's text, until an attempt has had the chance to change its file. */
  text: Bytes | undefined;
}

export interface Attempt
  extends Pick<TestResult, "cause" | "directories" | "checkedInputs" | "runLines"> {
  readonly commands: CommandResult[];
}

const MOVES = /(^|[\s;&|])(cd|pushd|popd|export)(\s|$)/;

/** @param scratchName The name of the directory that holds `%t`. */
export async function attemptTest(
  test: Prepared,
  deadline: number,
  release: string | undefined,
  scratchName: string,
): Promise<Attempt> {
  const { job, script, settings, host: { plan, isWatched }, text } = test;
  test.text = undefined;
  const { lines, scratch } = expand(test, scratchName);
  const home = fromText(dirname(job.path));
  const working = settings.execDirectory === undefined ? home : fromText(settings.execDirectory);
  const env: Record<Bytes, Bytes> = { ...settings.environment };
  env.LIT_CURRENT_TESTCASE = fromText(job.name);
  if (release !== undefined) env[RELEASE_VARIABLE] = release;
  else if (settings.usesBundledTools) env[NO_CHECKOUT_VARIABLE] = home;
  const checkedInputs = plan.acceptsOwnChecks ? [] : undefined;
  const shell = new Shell({
    cwd: working,
    env,
    tools: checkedInputs ? withStandIn(test, checkedInputs) : test.tools,
    bundled: test.bundled,
    programs: settings.programs,
    namedByPath: settings.toolArguments,
    children: test.children,
    drafts: plan.drafts,
    source: text === undefined || settings.toolModule ? undefined : { name: script.name, text },
    pipefail: settings.pipefail,
    deadline,
    isWatched,
    keepPipes: plan.keepPipes,
    observed: plan.observed,
    groups: test.groups,
  });
  try {
    const ending = await runLines(lines, shell, test);
    const counts = plan.triesEveryLine ? await countLines(lines, ending, shell, test) : undefined;
    return { ...ending, runLines: counts, directories: { working, scratch }, checkedInputs };
  } finally {
    shell.close();
  }
}

/** The lines with every substitution made. Makes the scratch directory if they use it. */
function expand(test: Prepared, scratchName: string): { lines: Command[]; scratch?: Bytes } {
  const { job, script, settings, features, host } = test;
  const { execDirectory, substitutions, recursiveExpansionLimit } = settings;
  const scratch = fromText(
    `${execDirectory ?? `${host.plan.scratchRoot}/${job.directory}`}/${scratchName}`,
  );
  const lines = expandScript(script, {
    sourcePath: script.name,
    tempBase: scratch + script.name.slice(script.name.lastIndexOf("/")),
    substitutions,
    tools: { names: settings.toolArguments ?? [], pathOf: (name) => toolPath(name, test) },
    features,
    recursiveExpansionLimit,
  });
  const usesScratch = execDirectory !== undefined ||
    lines.some(({ text }) => text.includes(`/${job.directory}/${scratchName}`));
  if (!usesScratch) return { lines };
  // Under the shared temporary directory, other users are kept out.
  const mode = execDirectory ? undefined : 0o700;
  onFile(scratch, () => Deno.mkdirSync(toText(scratch), { recursive: true, mode }));
  return { lines, scratch };
}

async function runLines(
  lines: readonly Command[],
  shell: Shell,
  { script, settings, host: { plan, directory } }: Prepared,
): Promise<Pick<Attempt, "commands" | "cause">> {
  const limit = timeLimit(plan, settings);
  if (settings.usesBash || needsBash(script, lines)) {
    const commands = await runWithBash(lines, shell, { directory, pipefail: settings.pipefail });
    return { commands, cause: causeOf(commands.at(-1)!, limit) };
  }
  const commands: CommandResult[] = [];
  for (const { line, text } of lines) {
    let command: CommandResult = { line, text, stages: [] };
    let cause: Cause | undefined;
    try {
      command = { line, text, ...await shell.run(text) };
      cause = causeOf(command, limit);
    } catch (error) {
      cause = refusal(error);
    }
    commands.push(command);
    if (cause) return { commands, cause };
  }
  return { commands };
}

/** Tries the lines after one that lowlit cannot run. They do not change the verdict. */
async function countLines(
  lines: readonly Command[],
  ending: Pick<Attempt, "commands" | "cause">,
  shell: Shell,
  test: Prepared,
): Promise<Attempt["runLines"]> {
  const counts = ({ line, text }: Command): boolean => line > 0 && text !== "";
  const total = lines.filter(counts).length;
  for (let passed = 0, { commands, cause } = ending;;) {
    passed += commands.slice(0, cause ? -1 : undefined).filter(counts).length;
    lines = lines.slice(commands.length);
    const isGap = cause?.kind === "not-implemented" || cause?.kind === "missing-tool";
    // Had its `cd` not been reached, later lines would write and remove files among the sources.
    const mayGoOn = isGap && !test.settings.usesBash && !MOVES.test(commands.at(-1)!.text);
    if (!mayGoOn) return { passed, total };
    ({ commands, cause } = await runLines(lines, shell, test));
  }
}

function withStandIn({ tools, script }: Prepared, inputs: CheckedInput[]): ToolTable {
  if (!Object.hasOwn(tools, "FileCheck")) return tools;
  const FileCheck = async () => acceptingOwnChecks(await tools.FileCheck(), script.name, inputs);
  return { ...tools, FileCheck };
}
