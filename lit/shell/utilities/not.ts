import { exitCodeOf, type ToolCall } from "../../../support/tool.ts";
import { invert, QUIET_CRASH } from "../wrappers.ts";

/** LLVM's `not`, for the command line and for other tools. The shell applies its own directly. */
export function not({ args, env, run, stderr }: ToolCall): number {
  const expectsCrash = args[0] === "--crash";
  const command = args.slice(expectsCrash ? 1 : 0);
  if (command.length === 0 || command[0] === "--help") {
    stderr.write("usage: not [--crash] <command> [arguments]\nexample: not grep error log.txt\n");
    return 1;
  }
  const outcome = run(command, { env: expectsCrash ? { ...env, ...QUIET_CRASH } : env });
  const inverted = invert(outcome, [expectsCrash ? "crash" : "exit"], false);
  if (inverted.kind === "exit") return inverted.code;
  if (inverted.kind !== "crash" || inverted.signal === undefined) return exitCodeOf(outcome);
  stderr.write(`error: ${inverted.message}\n`);
  return 1;
}
