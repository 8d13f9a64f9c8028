// Runs a stage whose command is a tool: on whole buffers, with its redirections opened around it.

import type { Bytes } from "../../support/bytes.ts";
import { type Files, onFile, statIfPresent } from "../../support/files.ts";
import { type Outcome, runTool, type Sink, type Tool, type ToolCall } from "../../support/tool.ts";
import { FileSink } from "./file_sink.ts";
import { FileTarget, type Stage, streamNamed } from "./stage.ts";
import type { ShellState } from "./state.ts";
import type { StageOutcome } from "./types.ts";
import { declining } from "./utilities/flags.ts";

/** A tool, with what it needs in order to run. */
export interface ReadyTool {
  readonly tool: Tool;
  /** Gives undefined if it had to stop the work. */
  readonly guard?: <Result>(work: () => Result) => Result | undefined;
  readonly withRun?: (call: ToolCall) => ToolCall;
}

/**
 * Returns how the stage ended, or what a utility lacks if it leaves the job to the system's program.
 * Throws `FileError` if a redirection fails.
 */
export function runInProcess(
  { tool, guard, withRun }: ReadyTool,
  stage: Stage,
  piped: Bytes,
  state: ShellState,
): StageOutcome | Bytes {
  const { argv, env } = stage.command;
  const opened: FileSink[] = [];
  const open = (target: Sink | FileTarget): Sink => {
    if (!(target instanceof FileTarget)) return target;
    state.source = undefined;
    opened.push(openOutput(target, state.files));
    return opened.at(-1)!;
  };
  try {
    const stdout = open(stage.outputs[0]);
    const stderr = stage.outputs[1] === stage.outputs[0] ? stdout : open(stage.outputs[1]);
    let unread = stage.pipedIn = stage.input ? state.read(stage.input.path) : piped;
    const stdin = (): Bytes => {
      const bytes = unread;
      unread = "";
      return bytes;
    };
    const call: ToolCall = {
      name: argv[0],
      args: argv.slice(1),
      env,
      files: withStreams(state, stdin, stdout, stderr),
      stdin,
      stdout,
      stderr,
      note: (note) => stage.notes.push(note),
      run: cannotRun,
    };
    const work = (): Outcome | Bytes =>
      declining(tool, (wrapped) => runTool(wrapped, withRun?.(call) ?? call));
    const outcome = guard ? guard(work) : work();
    for (const sink of opened) sink.flush();
    return outcome ?? { kind: "timeout" };
  } finally {
    for (const sink of opened) sink.file.close();
  }
}

function cannotRun([command]: readonly Bytes[]): never {
  throw new Error(`a bundled tool cannot run ${command}`);
}

function openOutput({ path, mode }: FileTarget, files: Files): FileSink {
  const how = { create: true, write: true, append: mode === "append", truncate: mode === "write" };
  return new FileSink(path, onFile(path, () => Deno.openSync(files.resolve(path), how)));
}

/** The files as the tool's own process would see them, with its devices and its umask. */
function withStreams(
  state: ShellState,
  stdin: () => Bytes,
  stdout: Sink,
  stderr: Sink,
): Files {
  const { files, umask } = state;
  return {
    cwd: files.cwd,
    resolve: files.resolve,
    read: (path) => streamNamed(path) === 0 ? stdin() : state.read(path),
    write(path, contents): void {
      const stream = streamNamed(path);
      if (stream) return (stream === 1 ? stdout : stderr).write(contents);
      state.source = undefined;
      const masked = umask !== undefined && !statIfPresent(files.resolve(path));
      files.write(path, contents);
      if (masked) Deno.chmodSync(files.resolve(path), 0o666 & ~umask);
    },
  };
}
