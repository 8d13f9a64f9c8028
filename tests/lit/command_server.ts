// Runs lowlit's commands one after another for a file of tests. Starting Deno and a worker costs
// twenty times what a small command does, and a command needs a process for its working directory.
// Each request and each reply is one line of JSON.

import { runCommand } from "../../cli/commands.ts";
import { fromArray, fromText } from "../../support/bytes.ts";
import { writeAll } from "../../support/files.ts";
import { format } from "node:util";

type Stream = Pick<Deno.FsFile, "readSync" | "writeSync">;

interface Request {
  cwd: string;
  args: string[];
  env: Record<string, string>;
}

/** The outputs are byte strings. */
interface Reply {
  code: number;
  stdout: string;
  stderr: string;
}

/** Starts a server, which ends with its caller. Named pipes let a test wait without `await`. */
export function startServer(env: Record<string, string>): (request: Request) => Reply {
  const cwd = Deno.makeTempDirSync({ prefix: "lowlit-test-" });
  new Deno.Command("mkfifo", { args: ["requests", "replies"], cwd }).outputSync();
  const script = 'exec "$0" run -A "$1" <requests >replies';
  const args = ["-c", script, Deno.execPath(), import.meta.filename!];
  new Deno.Command("sh", { args, cwd, env }).spawn().unref();
  const requests = Deno.openSync(`${cwd}/requests`, { write: true });
  const replies = Deno.openSync(`${cwd}/replies`);
  Deno.removeSync(`${cwd}/requests`);
  Deno.removeSync(`${cwd}/replies`);
  addEventListener("unload", () => Deno.removeSync(cwd));
  return (request) => {
    send(requests, request);
    const reply = receive(replies);
    if (!reply) throw new Error(`The process that ran "${request.args.join(" ")}" has died`);
    return reply;
  };
}

function send(stream: Pick<Stream, "writeSync">, message: Request | Reply) {
  writeAll(stream, fromText(`${JSON.stringify(message)}\n`));
}

function receive(stream: Pick<Stream, "readSync">) {
  const [chunk, decoder] = [new Uint8Array(2 ** 16), new TextDecoder()];
  let line = "";
  while (!line.endsWith("\n")) {
    const count = stream.readSync(chunk);
    if (count === null) return undefined;
    line += decoder.decode(chunk.subarray(0, count), { stream: true });
  }
  return JSON.parse(line);
}

async function serve() {
  const replies = { writeSync: Deno.stdout.writeSync.bind(Deno.stdout) };
  let said = { stdout: "", stderr: "" };
  for (const [stream, method] of [["stdout", "log"], ["stderr", "error"]] as const) {
    Deno[stream].writeSync = (bytes) => (said[stream] += fromArray(bytes), bytes.length);
    console[method] = (...parts) => void (said[stream] += fromText(`${format(...parts)}\n`));
  }
  for (let request: Request; (request = receive(Deno.stdin)); said = { stdout: "", stderr: "" }) {
    Deno.chdir(request.cwd);
    for (const [name, value] of Object.entries(request.env)) Deno.env.set(name, value);
    const code = await runCommand(request.args);
    // The test is about to remove its directory.
    Deno.chdir("/");
    send(replies, { code, ...said });
  }
  Deno.exit();
}

if (import.meta.main) await serve();
