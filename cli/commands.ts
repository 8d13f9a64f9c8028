// The commands of `lowlit`. Each is loaded only when it is the one called.

import { toText } from "../support/bytes.ts";
import { InputError } from "../support/errors.ts";
import { fetchFailure } from "../lit/fetch_failure.ts";
import { interruptible } from "../lit/run/interruption.ts";
import { CHILD_COMMAND } from "../lit/tools/child_log.ts";
import { UsageError } from "../lit/usage_error.ts";
import { nearest } from "../support/suggest.ts";
import { ENTRIES } from "./locations.ts";
import { checkers, compilerTools, toolbox } from "./toolbox.ts";

interface Command {
  readonly summary: string;
  /** Returns the exit code. */
  readonly run: (args: string[], name: string) => Promise<number>;
}

const COMMANDS: Readonly<Record<string, Command>> = {
  lit: {
    summary: "Run LLVM-style tests",
    run: async (args) => (await import("../lit/command/command.ts")).litCommand(args, toolbox),
  },
  conformance: {
    summary: "Score a suite and compare it with a baseline",
    run: async (args) =>
      (await import("../lit/conformance/command.ts")).conformanceCommand(args, toolbox),
  },
  port: {
    summary: "Copy tests from an LLVM checkout or a patch",
    run: async (args) =>
      (await import("../lit/authoring/port/command.ts")).portCommand(
        args,
        toolbox,
        ENTRIES.library,
      ),
  },
  update: {
    summary: "Write or refresh tests' CHECK lines",
    run: async (args) =>
      (await import("../lit/authoring/update/command.ts")).updateCommand(args, toolbox),
  },
  lint: {
    summary: "Find checks that test nothing",
    run: async (args) =>
      (await import("../lit/authoring/lint/command.ts")).lintCommand(args, toolbox),
  },
  FileCheck: tool("Match text against a file of CHECK lines"),
  opt: tool("Run passes over LLVM IR"),
  llc: tool("Lower LLVM IR to DXIL"),
  clang: tool("Compile HLSL to LLVM IR, as clang -cc1"),
  "clang-dxc": tool("Compile HLSL to a signed container"),
  "llvm-cxxfilt": tool("Demangle the symbol names of HLSL"),
  dxv: tool("Validate and sign DXIL"),
  "dxil-dis": tool("Print DXIL bitcode as LLVM 3.7 does"),
  "llvm-dis": tool("Print DXIL bitcode as today's IR"),
  obj2yaml: tool("Describe a DXContainer as YAML"),
  offloader: tool("Run a compute shader and check its buffers"),
  equiv: tool("Check that two modules compute the same"),
  yaml2obj: tool("Make a DXContainer from YAML"),
  "llvm-objdump": tool("Show the parts of a DXContainer"),
  "llvm-objcopy": tool("Copy a DXContainer, or take parts out of it"),
  not: tool("Run a command and expect it to fail"),
  count: tool("Expect a number of lines of input"),
  "split-file": tool("Cut a file into its named parts"),
  install: {
    summary: "Install the commands lowlit, lit and FileCheck",
    // A signal waits for it, so that it is done whole or leaves nothing behind.
    run: (args) => interruptible(async () => (await import("./install.ts")).installCommand(args)),
  },
};

/** What a shell reports of a program whose reader went away. */
const BROKEN_PIPE = 141;

function tool(summary: string): Command {
  const run: Command["run"] = async (args, name) => {
    const { runStandalone } = await import("../lit/shell/standalone.ts");
    return await runStandalone(name, args, { ...checkers, ...compilerTools });
  };
  return { summary, run };
}

/** Runs a tool for a child program of a test, as one of that test's RUN lines would. */
async function runForTest([choice, name, ...args]: string[]): Promise<number> {
  const { toolsFor } = await import("../lit/tools/table.ts");
  const { runStandalone } = await import("../lit/shell/standalone.ts");
  const { tools, bundled } = await toolsFor(JSON.parse(choice), toolbox);
  return await runStandalone(name, args, tools, Object.hasOwn(tools, name) && !bundled.has(name));
}

function help(): string {
  const rows = Object.entries(COMMANDS).map(([name, { summary }]) =>
    `  ${name.padEnd(14)}${summary}\n`
  );
  return `Usage: lowlit COMMAND [flags]\n\nCommands:\n${rows.join("")}\n` +
    "Each command has its own --help.\n\nExample:\n  lowlit lit -v test/CodeGen/DirectX";
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (Object.hasOwn(COMMANDS, name)) return await COMMANDS[name].run(args, name);
  if (name === CHILD_COMMAND) return await runForTest(args);
  if (name === "help" && args.length > 0) return await dispatch([args[0], "--help"]);
  if (name === undefined) throw new UsageError(`name a command\n\n${help()}`);
  if (["--help", "-h", "help", "--version"].includes(name)) {
    console.log(name === "--version" ? `lowlit ${toolbox.version}` : help());
    return 0;
  }
  const isPath = /^[^-].*[./]|^\./.test(name);
  const known = [...Object.keys(COMMANDS), "--help", "--version"];
  const near = isPath ? `lit ${name}` : nearest(name, known, 3);
  const advice = near ? `did you mean "lowlit ${near}"?` : "see lowlit --help";
  throw new UsageError(`unknown command "${name}"; ${advice}`);
}

function messageOf(error: unknown): string {
  if (error instanceof InputError && !(error instanceof UsageError)) return toText(error.message);
  return error instanceof Error ? error.message : String(error);
}

function explain(error: unknown): number {
  if (error instanceof Deno.errors.BrokenPipe) return BROKEN_PIPE;
  const isUsers = error instanceof InputError || error instanceof Deno.errors.NotCapable;
  if (!isUsers && Deno.env.get("LOWLIT_TRACE")) throw error;
  const message = fetchFailure(error) ?? messageOf(error);
  console.error("%s", `lowlit: error: ${message}`);
  return 2;
}

/** Runs a command line, and returns its exit code. */
export function runCommand(args: string[]): Promise<number> {
  return dispatch(args).catch(explain);
}
