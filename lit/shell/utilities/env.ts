import { exitCodeOf, type ToolCall } from "../../../support/tool.ts";
import { applyEnvArguments } from "../wrappers.ts";
import { Declined } from "./flags.ts";

export function env(call: ToolCall): number {
  const { env, next } = applyEnvArguments(call.args, 0, call.env);
  const command = call.args.slice(next);
  if (command[0]?.startsWith("-")) throw new Declined(command[0]);
  if (command.length > 0) return exitCodeOf(call.run(command, { env }));
  for (const name of Object.keys(env).sort()) {
    if (env[name] !== undefined) call.stdout.write(`${name}=${env[name]}\n`);
  }
  return 0;
}
