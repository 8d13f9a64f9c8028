// How one tool runs another, through `call.run`. Tools are synchronous, so whatever they might run
// must be loaded before they start.

import { spawnSync } from "node:child_process";
import { type Bytes, fromArray, fromText, toArray, toText } from "../../support/bytes.ts";
import { MAX_FILE_BYTES } from "../../support/limits.ts";
import { type Outcome, runTool, type ToolCall } from "../../support/tool.ts";
import { loadedTool, loadTool, meaningOf } from "./lookup.ts";
import { hostEnvironment, killGroup, notFound, programOutcome } from "./programs/process.ts";
import { withSetup } from "./programs/setup.ts";
import type { ShellOptions } from "./types.ts";
import { declining } from "./utilities/flags.ts";
import { utilities } from "./utilities/index.ts";
import { toolName } from "./wrappers.ts";

/**
 * Loads every tool, and returns a function that gives a call its `run`.
 *
 * @param ran Gets the name of each command that is run.
 */
export async function prepareNesting(
  options: ShellOptions,
  ran: Bytes[],
): Promise<(call: Omit<ToolCall, "run">) => ToolCall> {
  await Promise.all(Object.values({ ...utilities, ...options.tools }).map(loadTool));
  return function withRun(caller): ToolCall {
    return {
      ...caller,
      run([command, ...args], changes): Outcome {
        const name = toolName(command, changes?.env ?? caller.env);
        const call = withRun({ ...caller, ...changes, name, args });
        const { loader, program } = meaningOf(name, call.env, call.files, options);
        const tool = loadedTool(loader);
        ran.push(command);
        let stdin: Bytes | undefined;
        const rereadable = { ...call, stdin: () => stdin ??= call.stdin() };
        const outcome = tool && declining(tool, (wrapped) => runTool(wrapped, rereadable));
        if (typeof outcome === "object") return outcome;
        const path = program();
        return path === undefined ? notFound(command) : runProgram(path, rereadable, options);
      },
    };
  };
}

function runProgram(
  path: string,
  call: ToolCall,
  { deadline, groups, children }: ShellOptions,
): Outcome {
  const options = {
    cwd: toText(call.files.cwd),
    env: hostEnvironment(children?.environment(call.env, call.args) ?? call.env),
    input: toArray(call.stdin()),
    detached: true,
    maxBuffer: MAX_FILE_BYTES,
    killSignal: "SIGKILL" as const,
    timeout: deadline === Infinity
      ? undefined
      : Math.max(1, Math.ceil(deadline - performance.now())),
  };
  const invocation = { path: fromText(path), argv: [fromText(path), ...call.args] };
  const argv = withSetup(invocation, { umask: undefined, limits: new Map() }).argv.map(toText);
  const [program, ...args] = groups?.adding(argv) ?? argv;
  const { pid, status, signal, stdout, stderr, error } = spawnSync(program, args, options);
  if (pid) killGroup(pid);
  if (pid) groups?.delete(pid);
  if (error) throw error;
  call.stdout.write(fromArray(stdout));
  call.stderr.write(fromArray(stderr));
  return programOutcome(status, signal);
}
