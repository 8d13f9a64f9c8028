// One tool on the real process, as in `lowlit FileCheck …`. Build systems start these by the
// thousand, so nothing of the shell is loaded, and the means to start programs only for `not`.

import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { errorReason, filesAt, readAll, writeAll } from "../../support/files.ts";
import {
  type Environment,
  type Note,
  type Outcome,
  runTool,
  type Sink,
  type Tool,
  type ToolCall,
  type ToolTable,
} from "../../support/tool.ts";
import { type Ending, logEvent } from "../tools/child_log.ts";
import { findProgram, findTool } from "./lookup.ts";
import { hostEnvironment, notFound, programOutcome } from "./programs/process.ts";

const EXIT_NOT_IMPLEMENTED = 2;
const EXIT_CRASH = 70;
const BUFFER_BYTES = 2 ** 16;

type Stream = typeof Deno.stdout;

/** Both standard outputs behind one buffer, so that they keep their order under `2>&1`. */
class Outputs {
  /** Why output was lost, unless only because its reader had gone. */
  failure: Bytes | undefined;
  #stream: Stream = Deno.stdout;
  #pending: Bytes = "";

  sink(stream: Stream): Sink {
    return {
      isTerminal: stream.isTerminal(),
      write: (bytes) => {
        if (stream !== this.#stream || this.#pending.length > BUFFER_BYTES) this.flush();
        this.#stream = stream;
        this.#pending += bytes;
      },
    };
  }

  flush(): void {
    try {
      writeAll(this.#stream, this.#pending);
    } catch (error) {
      if (!(error instanceof Deno.errors.BrokenPipe)) this.failure = errorReason(error);
    }
    this.#pending = "";
  }
}

/**
 * Runs a tool of `tools`, or a utility, and returns the exit code for the process.
 *
 * @param isUsers Whether a config defines it, so that it may run others.
 */
export async function runStandalone(
  name: string,
  args: readonly string[],
  tools: ToolTable,
  isUsers = false,
): Promise<number> {
  logEvent("start", name);
  const outputs = new Outputs();
  const notes: Note[] = [];
  const wrapped = name === "not" ? await loadWrapped(args, tools) : undefined;
  const call: ToolCall = {
    name,
    args: args.map(fromText),
    env: processEnvironment(),
    files: filesAt(fromText(Deno.cwd())),
    stdin: () => readAll(Deno.stdin, "<stdin>"),
    stdout: outputs.sink(Deno.stdout),
    stderr: outputs.sink(Deno.stderr),
    note: (note) => void notes.push(note),
    run([name, ...args], options): Outcome {
      const inner = { ...call, ...options, name, args };
      const tool = wrapped?.get(name);
      return tool ? runTool(tool, inner) : runProgram(inner);
    },
  };
  const tool = await findTool(name, tools)!();
  const outcome = runTool(tool, isUsers ? await withNesting(call, tools) : call);
  logEvent("end", JSON.stringify({ outcome, notes } satisfies Ending));
  for (const note of call.stderr.isTerminal ? notes : []) {
    if (note.kind === "hint") call.stderr.write(`hint: ${note.text}\n`);
  }
  outputs.flush();
  if (outputs.failure !== undefined) {
    call.stderr.write(`${name}: cannot write the output: ${outputs.failure}\n`);
    outputs.flush();
    return 1;
  }
  if (outcome.kind === "exit") return outcome.code;
  return outcome.kind === "crash" ? EXIT_CRASH : EXIT_NOT_IMPLEMENTED;
}

async function withNesting(call: ToolCall, tools: ToolTable): Promise<ToolCall> {
  const { prepareNesting } = await import("./nested.ts");
  // PATH leads to the right program for each other tool, so all of it counts as named.
  const options = {
    cwd: call.files.cwd,
    env: { PATH: "" },
    tools,
    pipefail: true,
    deadline: Infinity,
  };
  return (await prepareNesting(options, []))(call);
}

/** The tools that `not` may be about to run. Other utilities are left to the system. */
async function loadWrapped(args: readonly string[], tools: ToolTable): Promise<Map<Bytes, Tool>> {
  const wrapped = new Map<Bytes, Tool>();
  for (const arg of args) {
    if (!Object.hasOwn(tools, arg) && !["not", "count", "split-file"].includes(arg)) continue;
    wrapped.set(arg, await findTool(arg, tools)!());
  }
  return wrapped;
}

function processEnvironment(): Environment {
  return Object.fromEntries(Object.entries(Deno.env.toObject()).map((pair) => pair.map(fromText)));
}

function runProgram({ name, args, env, files }: ToolCall): Outcome {
  const path = findProgram(name, env, files);
  if (path === undefined) return notFound(name);
  const { code, signal } = new Deno.Command(path, {
    args: args.map(toText),
    env: hostEnvironment(env),
    stdin: "inherit",
    stdout: "inherit",
    stderr: "inherit",
  }).outputSync();
  return code === 127 ? notFound(`that ${name} needs`) : programOutcome(code, signal);
}
