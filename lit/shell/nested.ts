// How one tool runs another, through `call.run`. Tools are synchronous, so whatever they might run
// must be loaded before they start.

import { spawnSync } from "node:child_process";
import { type Bytes, fromArray, toArray, toText } from "../../support/bytes.ts";
import { MAX_FILE_BYTES } from "../../support/limits.ts";
import { type Outcome, runTool, type ToolCall, type ToolTable } from "../../support/tool.ts";
import { findProgram, findTool, loadedTool, loadTool } from "./lookup.ts";
import { hostEnvironment, killGroup, programOutcome } from "./process.ts";
import { declining } from "./utilities/flags.ts";
import { utilities } from "./utilities/index.ts";
import { toolName } from "./wrappers.ts";

/** Loads every tool, and returns a function that gives a call its `run`. */
export async function prepareNesting(
  tools: ToolTable,
  deadline: number,
): Promise<(call: Omit<ToolCall, "run">) => ToolCall> {
  await Promise.all(Object.values({ ...utilities, ...tools }).map(loadTool));
  return function withRun(caller): ToolCall {
    return {
      ...caller,
      run([command, ...args], options): Outcome {
        const call = withRun({ ...caller, ...options, name: toolName(command), args });
        const tool = loadedTool(findTool(call.name, tools));
        let stdin: Bytes | undefined;
        const rereadable = { ...call, stdin: () => stdin ??= call.stdin() };
        const outcome = tool && declining(tool, (wrapped) => runTool(wrapped, rereadable));
        return typeof outcome === "object" ? outcome : runProgram(command, rereadable, deadline);
      },
    };
  };
}

function runProgram(command: Bytes, call: ToolCall, deadline: number): Outcome {
  const path = findProgram(command, call.env, call.files);
  if (path === undefined) {
    return {
      kind: "not-implemented",
      what: `program ${command}`,
      message: `${command}: not found`,
    };
  }
  const options = {
    cwd: toText(call.files.cwd),
    env: hostEnvironment(call.env),
    input: toArray(call.stdin()),
    detached: true,
    maxBuffer: MAX_FILE_BYTES,
    killSignal: "SIGKILL" as const,
    timeout: deadline === Infinity
      ? undefined
      : Math.max(1, Math.ceil(deadline - performance.now())),
  };
  const { pid, status, signal, stdout, stderr, error } = spawnSync(
    path,
    call.args.map(toText),
    options,
  );
  if (pid) killGroup(pid);
  if (error) throw error;
  call.stdout.write(fromArray(stdout));
  call.stderr.write(fromArray(stderr));
  return programOutcome(status, signal);
}
