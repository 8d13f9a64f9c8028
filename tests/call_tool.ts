import { fromText } from "../support/bytes.ts";
import { filesAt } from "../support/files.ts";
import { BufferSink } from "../support/sink.ts";
import { type Note, runTool, type Tool } from "../support/tool.ts";

/** Runs one tool in process. `code` is undefined unless it ended with an exit code. */
export function callTool(
  tool: Tool,
  args: string[],
  { name = tool.name, stdin = "", env = {}, cwd = Deno.cwd() } = {},
) {
  const stdout = new BufferSink();
  const stderr = new BufferSink();
  const notes: Note[] = [];
  const outcome = runTool(tool, {
    name,
    args,
    env,
    files: filesAt(fromText(cwd)),
    stdin: () => stdin,
    stdout,
    stderr,
    note: (note) => notes.push(note),
    run: ([other]) => ({ kind: "crash", message: `cannot run ${other} here` }),
  });
  const code = outcome.kind === "exit" ? outcome.code : undefined;
  return { outcome, code, stdout: stdout.bytes, stderr: stderr.bytes, notes };
}
