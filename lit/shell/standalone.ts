// One tool on the real process, as in `lowlit FileCheck …`. Build systems start these by the
// thousand, so nothing of the shell is loaded, and the means to start programs only for `not`.

import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { errorReason, filesAt, readAll, writeAll } from "../../support/files.ts";
import {
  type Environment,
  type Outcome,
  runTool,
  type Sink,
  type Tool,
  type ToolCall,
  type ToolTable,
} from "../../support/tool.ts";
import { findProgram, findTool } from "./lookup.ts";
import { hostEnvironment, programOutcome } from "./process.ts";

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

/** Runs a tool of `tools`, or a utility, and returns the exit code for the process. */
export async function runStandalone(
  name: string,
  args: readonly string[],
  tools: ToolTable,
): Promise<number> {
  const outputs = new Outputs();
  const hints: Bytes[] = [];
  const wrapped = name === "not" ? await loadWrapped(args, tools) : undefined;
  const call: ToolCall = {
    name,
    args: args.map(fromText),
    env: processEnvironment(),
    files: filesAt(fromText(Deno.cwd())),
    stdin: () => readAll(Deno.stdin, "<stdin>"),
    stdout: outputs.sink(Deno.stdout),
    stderr: outputs.sink(Deno.stderr),
    note: (note) => void (note.kind === "hint" && hints.push(note.text)),
    run([name, ...args], options): Outcome {
      const inner = { ...call, ...options, name, args };
      const tool = wrapped?.get(name);
      return tool ? runTool(tool, inner) : runProgram(inner);
    },
  };
  const outcome = runTool(await findTool(name, tools)!(), call);
  if (call.stderr.isTerminal) { for (const hint of hints) call.stderr.write(`hint: ${hint}\n`); }
  outputs.flush();
  if (outputs.failure !== undefined) {
    call.stderr.write(`${name}: cannot write the output: ${outputs.failure}\n`);
    outputs.flush();
    return 1;
  }
  if (outcome.kind === "exit") return outcome.code;
  return outcome.kind === "crash" ? EXIT_CRASH : EXIT_NOT_IMPLEMENTED;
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
  if (path === undefined) {
    return { kind: "not-implemented", what: `program ${name}`, message: `${name}: not found` };
  }
  const { code, signal } = new Deno.Command(path, {
    args: args.map(toText),
    env: hostEnvironment(env),
    stdin: "inherit",
    stdout: "inherit",
    stderr: "inherit",
  }).outputSync();
  return programOutcome(code, signal);
}
