// What lasts from one line of a test to the next, and the commands that change it. None of it
// touches the process, which many tests share.

import { type Bytes, fromArray, fromText } from "../../support/bytes.ts";
import { errorReason, type Files, filesAt, statIfPresent } from "../../support/files.ts";
import type { Environment, Tool, ToolCall } from "../../support/tool.ts";
import { ShellSyntaxError } from "./syntax/tree.ts";
import type { ShellOptions } from "./types.ts";
import { applyEnvArguments } from "./wrappers.ts";

const COMMANDS = new Set(["cd", "pushd", "popd", "export", "umask", "ulimit"]);

const LONG_TEST_BYTES = 2 ** 15;

/** A file's time stamp shows a change only if that comes this long after the last. */
const CLOCK_STEP_MILLISECONDS = 2000;

export class ShellState {
  files: Files;
  env: Environment;
  /** Must be dropped before anything runs that could write to a file. */
  source: ShellOptions["source"];
  umask: number | undefined;
  /** The commands that set the limits which each program starts under, by `ulimit`'s flag. */
  readonly limits = new Map<Bytes, Bytes>();
  /** A long test's own file, with what `stat` said as it was last read. */
  readonly #settled: { name: Bytes; text: Bytes; stamp?: string } | undefined;
  readonly #pushed: Files[] = [];
  readonly #drafts: Readonly<Record<Bytes, Bytes>>;

  constructor({ cwd, env, source, drafts = {} }: ShellOptions) {
    this.env = env;
    this.source = source;
    if (source && source.text.length > LONG_TEST_BYTES) this.#settled = { ...source };
    this.#drafts = drafts;
    this.files = filesAt(cwd);
  }

  read(path: Bytes): Bytes {
    if (Object.hasOwn(this.#drafts, path)) return this.#drafts[path];
    if (path === this.source?.name) return this.source.text;
    return path === this.#settled?.name ? this.#reread(path) : this.files.read(path);
  }

  /** A long test would otherwise be read again for each of its lines that writes a file. */
  #reread(path: Bytes): Bytes {
    const settled = this.#settled!;
    const info = statIfPresent(this.files.resolve(path));
    const changed = info?.ctime?.getTime() ?? Infinity;
    const stamp = `${info?.ino} ${info?.size} ${changed}`;
    if (settled.stamp === stamp) return settled.text;
    const isSettled = changed < Date.now() - CLOCK_STEP_MILLISECONDS;
    settled.text = this.files.read(path);
    settled.stamp = isSettled ? stamp : undefined;
    return settled.text;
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
      return (call) => this.#limit(args[0], args[1], call);
    }
    return () => 0;
  }

  /** Tried at once: were it to fail as a program starts, `not` would take that for the program's. */
  #limit(flag: Bytes, amount: Bytes, { stderr }: ToolCall): number {
    const command = limitCommand(flag, amount);
    const trial = new Deno.Command("/bin/sh", { args: ["-c", command] }).outputSync();
    stderr.write(fromArray(trial.stderr));
    if (trial.success) this.limits.set(flag, command);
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
function limitCommand(flag: Bytes, amount: Bytes): Bytes {
  if (flag !== "-f" || amount === "unlimited") return `ulimit ${flag} ${amount}`;
  const blocks = Number(amount) / 512;
  return Number.isInteger(blocks)
    ? `ulimit -f ${blocks}`
    : `command -p prlimit --pid $$ --fsize=${amount}`;
}
