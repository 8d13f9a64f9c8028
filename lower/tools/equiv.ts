// Runs the functions of two modules on the same inputs, and compares what they do.

import type { Bytes } from "../../support/bytes.ts";
import { commandTool } from "../../support/command.ts";
import { InputError, NotImplemented } from "../../support/errors.ts";
import type { CommandSpec, Options } from "../../support/options.ts";
import type { Tool, ToolCall } from "../../support/tool.ts";
import { readSource } from "../../support/tool_files.ts";
import type { FunctionVerdict } from "../device/equiv/modules.ts";
import { compareInputs } from "../device/equiv/root_signatures.ts";
import { DEFAULT_TRIALS, differenceText } from "../device/equiv/reference.ts";
import { loadVerified } from "./load_verified.ts";

const SPEC: CommandSpec = {
  overview:
    "Runs two modules on generated inputs. Exit 0: no difference found; 1: a difference; 2: cannot tell",
  usage: "<before> <after>",
  example: "lowlit equiv shader.ll shader.dxo",
  options: {
    "trials": {
      value: "count",
      accepts: "uint",
      help: `Inputs for each function (${DEFAULT_TRIALS.trials})`,
    },
    "seed": { value: "number", accepts: "uint", help: "Choose other random inputs" },
    "max-steps": {
      value: "count",
      accepts: "uint",
      help: `Pass over an input on which a thread takes more steps (${DEFAULT_TRIALS.maxSteps})`,
    },
  },
  maxPositionals: 2,
};

/** Exit code 1 says that there is a difference, so no mistake in the input may give it. */
export const equiv: Tool = commandTool(SPEC, compare, { isFinding: () => false });

function compare(call: ToolCall, options: Options): number {
  if (options.positionals.length < 2) throw new InputError("name two modules");
  const [before, after] = options.positionals.map((path) => loadVerified(readSource(call, path)));
  const verdicts = compareInputs(before, after, {
    seed: Number(options.value("seed") ?? DEFAULT_TRIALS.seed),
    trials: Math.max(1, Number(options.value("trials") ?? DEFAULT_TRIALS.trials)),
    maxSteps: Number(options.value("max-steps") ?? DEFAULT_TRIALS.maxSteps),
  });
  for (const verdict of verdicts) call.stdout.write(verdictText(verdict));
  if (verdicts.some(({ verdict }) => verdict.kind === "different")) return 1;
  // These are no verdicts, so that `not equiv` cannot pass on them.
  if (verdicts.length === 0) throw new NotImplemented("comparing modules that share no function");
  if (verdicts.every(({ verdict }) => verdict.kind === "same")) return 0;
  throw new NotImplemented("comparing functions that cannot be run");
}

function verdictText({ name, verdict }: FunctionVerdict): Bytes {
  if (verdict.kind === "same") return `@${name}: no difference on ${verdict.trials} inputs\n`;
  if (verdict.kind === "unknown") return `@${name}: cannot tell: ${verdict.reason}\n`;
  return `@${name}: differs\n${differenceText(verdict)}`;
}
