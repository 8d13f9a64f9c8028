// Child programs (`sh -c`, `timeout`, `xargs`, scripts) look for tools on PATH. So they are given a
// directory in front with a link for each tool. All lead to one script, which runs what a RUN line
// would run and writes to the log of child_log.ts.

import { delimiter, join } from "node:path";
import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import { errorReason, FileError, statIfPresent } from "../../support/files.ts";
import type { Environment } from "../../support/tool.ts";
import { quoteArgv } from "../shell/syntax/quote.ts";
import type { Children, ChildReport } from "../shell/types.ts";
import { EXPECTS_CRASH_VARIABLE } from "../shell/wrappers.ts";
import { CHILD_COMMAND, LOG_VARIABLE, readLog } from "./child_log.ts";
import { COMMON_LLVM_TOOLS, isLlvmTool, llvmToolsIn } from "./names.ts";
import { scriptsAmong, toolAfterReset } from "./path_resets.ts";
import { DEFAULT_PATH, namesIn } from "./places.ts";
import type { ToolChoice } from "./table.ts";

/** LLVM's helpers. Other utilities are left to the system's programs. */
const HELPERS = ["not", "count", "split-file"];

/** How Deno finds its cache, whatever a test has done to the environment. */
const CACHE_VARIABLES = ["DENO_DIR", "XDG_CACHE_HOME", "HOME"];

export interface ChildToolsOptions {
  /** Made on first use. Only one test at a time may use it. */
  readonly directory: string;
  readonly choice: ToolChoice;
  readonly inProcess: readonly string[];
  /** The PATH that tests start with. */
  readonly path: Bytes;
  /** The command that starts lowlit. */
  readonly lowlit: () => string[];
}

export class ChildTools implements Children {
  readonly #linked = new Set<string>();
  readonly #script: string;
  readonly #log: string;

  constructor(readonly options: ChildToolsOptions) {
    this.#script = join(options.directory, ".dispatch");
    this.#log = join(options.directory, ".log");
  }

  pathOf(name: string): string {
    this.#link([]);
    return join(this.options.directory, name);
  }

  environment(env: Environment, words: readonly Bytes[], program?: string): Environment {
    const commands = [words.join(" "), ...scriptsAmong(program, words)];
    const mentioned = commands.flatMap(llvmToolsIn);
    const escaping = mentioned.length > 0 && toolAfterReset(commands.join("\n"));
    if (escaping) throw new NotImplemented(`finding ${escaping} after a program has reset PATH`);
    this.#link(mentioned);
    const directories = (env.PATH ?? DEFAULT_PATH).split(delimiter);
    const initial = this.options.path.split(delimiter);
    // What the test itself has put in front stays there.
    const at = directories.findIndex((directory) => initial.includes(directory));
    const isOwnPath = env.PATH === undefined || at < 0;
    if (isOwnPath && mentioned.length === 0) return env;
    directories.splice(at < 0 ? directories.length : at, 0, fromText(this.options.directory));
    return { ...env, PATH: directories.join(delimiter) };
  }

  collect(): ChildReport | undefined {
    if (this.#linked.size === 0 || !statIfPresent(this.#log)) return undefined;
    const text = Deno.readTextFileSync(this.#log);
    Deno.removeSync(this.#log);
    return readLog(text);
  }

  #link(mentioned: readonly string[]): void {
    const { directory } = this.options;
    try {
      const names = this.#linked.size === 0 ? [...this.#setUp(), ...mentioned] : mentioned;
      for (const name of new Set(names).difference(this.#linked)) {
        Deno.symlinkSync(this.#script, join(directory, name));
        this.#linked.add(name);
      }
    } catch (error) {
      throw new FileError(fromText(directory), errorReason(error));
    }
  }

  /** Writes the script, and returns the names that lead to it. */
  #setUp(): string[] {
    const { directory, choice, inProcess, path } = this.options;
    Deno.mkdirSync(directory, { recursive: true, mode: 0o700 });
    // Not written by this process: another thread's child could hold it open, and so keep it busy.
    const { success, stderr } = new Deno.Command("/bin/sh", {
      args: ["-c", 'printf %s "$1" >"$0" && command -p chmod +x "$0"', this.#script, this.#text()],
    }).outputSync();
    if (!success) throw new Error(new TextDecoder().decode(stderr).trim());
    const strays = toText(path).split(delimiter).flatMap(namesIn).filter(isLlvmTool);
    const programs = Object.keys(choice.programs ?? {});
    return ["lowlit", ...COMMON_LLVM_TOOLS, ...strays, ...inProcess, ...programs];
  }

  #text(): string {
    const { choice, inProcess } = this.options;
    const quote = (...words: string[]): string => toText(quoteArgv(words.map(fromText)));
    const cache = CACHE_VARIABLES.filter((name) => Deno.env.has(name))
      .map((name) => `${name}=${quote(Deno.env.get(name)!)}`);
    const rows = Object.entries(choice.programs ?? {})
      .map(([name, path]) => `${quote(name)}) program=${quote(path)} ;;`);
    return `#!/bin/sh
name=\${0##*/}
log() { echo "$$ $*" >>${quote(this.#log)}; }
lowlit() {
  export ${LOG_VARIABLE}=${quote(this.#log)} DENO_NO_UPDATE_CHECK=1 ${cache.join(" ")}
  exec ${quote(...this.options.lowlit())} "$@"
}
case $name in
${rows.join("\n")}
lowlit) lowlit "$@" ;;
${[...inProcess, ...HELPERS].map((name) => quote(name)).join("|")})
  log start "$name"
  lowlit ${CHILD_COMMAND} ${quote(JSON.stringify(choice))} "$name" "$@" ;;
*) log missing "$name"; echo "$name: missing tool" >&2; exit 127 ;;
esac
log run "$name"
if [ -n "$${EXPECTS_CRASH_VARIABLE}" ] || [ "$name" = lowlit ]; then exec "$program" "$@"; fi
"$program" "$@"
status=$?
case $status in
126|127) log crash "$name could not be started" ;;
13[2-79]) log crash "$name was killed by signal $((status - 128))" ;;
esac
exit $status
`;
  }
}
