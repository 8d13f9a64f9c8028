// What lasts from one line of a test to the next, and the commands that change it. None of it
// touches the process, which many tests share.

import { type Bytes, fromArray, fromText } from "../../support/bytes.ts";
import { errorReason, type Files, filesAt } from "../../support/files.ts";
import type { Environment, Tool, ToolCall } from "../../support/tool.ts";
import { ShellSyntaxError } from "./syntax.ts";
import type { ShellOptions } from "./types.ts";
import { applyEnvArguments } from "./wrappers.ts";

const COMMANDS = new Set(["cd", "pushd", "popd", "export", "umask", "ulimit"]);

export class ShellState {
  files: Files;
  env: Environment;
  /** Must be dropped before anything runs that could write to a file. */
  source: ShellOptions["source"];
  umask: number | undefined;
  /** The `ulimit` commands that each program must start under. */
  readonly limits: Bytes[] = [];
  readonly #pushed: Files[] = [];
  readonly #drafts: Readonly<Record<Bytes, Bytes>>;

  constructor({ cwd, env, source, drafts = {} }: ShellOptions) {
    this.env = env;
    this.source = source;
    this.#drafts = drafts;
    this.files = filesAt(cwd);
  }

  read(path: Bytes): Bytes {
    if (Object.hasOwn(this.#drafts, path)) return this.#drafts[path];
    return path === this.source?.name ? this.source.text : this.files.read(path);
  }

  /** The tool for one of the shell's own commands. Throws if it is misused. */
  command([name, ...args]: readonly Bytes[]): Tool | undefined {
    if (!COMMANDS.has(name)) return undefined;
    const expect = (form: RegExp, usage: string): void => {
      if (!form.test(args.join("\0"))) throw new ShellSyntaxError(`usage: ${name}${usage}`);
    };
    if (name === "cd" || name === "pushd") {
      expect(/^[^\0]+$/, " DIRECTORY");
      return (call) => this.#enter(call);
    }
    if (name === "popd") {
      expect(/^$/, "");
      if (this.#pushed.length === 0) throw new ShellSyntaxError("popd: directory stack empty");
      this.files = this.#pushed.pop()!;
    } else if (name === "export") {
      expect(/^[^\0]+$/, " NAME=VALUE");
      this.env = applyEnvArguments(args, 0, this.env).env;
    } else if (name === "umask") {
      expect(/^[0-7]{1,4}$/, " OCTAL");
      this.umask = parseInt(args[0], 8);
    } else {
      expect(/^-[vnsf]\0(\d+|unlimited)$/, " -v|-n|-s|-f NUMBER");
      return (call) => this.#limit(`ulimit ${args[0]} ${inShellUnits(args[0], args[1])}`, call);
    }
    return () => 0;
  }

  /** Tried at once: were it to fail as a program starts, `not` would take that for the program's. */
  #limit(command: Bytes, { stderr }: ToolCall): number {
    const args = ["-c", [...this.limits, command].join(" && ")];
    const trial = new Deno.Command("/bin/sh", { args }).outputSync();
    stderr.write(fromArray(trial.stderr));
    if (trial.success) this.limits.push(command);
    return trial.success ? 0 : 1;
  }

  #enter({ name, args: [path], stderr }: ToolCall): number {
    try {
      const real = fromText(Deno.realPathSync(this.files.resolve(`${path}/`)));
      if (name === "pushd") this.#pushed.push(this.files);
      this.files = filesAt(path.startsWith("/") ? path : real);
      return 0;
    } catch (error) {
      stderr.write(`${name}: ${path}: ${errorReason(error)}\n`);
      return 1;
    }
  }
}

/** lit counts a file size in bytes, and sh in blocks. */
function inShellUnits(flag: Bytes, amount: Bytes): Bytes {
  return flag === "-f" && amount !== "unlimited" ? String(Math.ceil(Number(amount) / 512)) : amount;
}
