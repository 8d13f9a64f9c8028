// The frame of a bundled tool: it parses the command line, runs the tool, and turns a mistake in the
// input into a message and an exit code.

import type { Bytes } from "./bytes.ts";
import { renderDiagnostic } from "./diagnostic.ts";
import { InputError, NoVerdict, Stopped } from "./errors.ts";
import { type CommandSpec, type Options, parseOptions } from "./options.ts";
import type { Tool, ToolCall } from "./tool.ts";

/** How a tool departs from the usual way of failing. */
export interface FailureStyle {
  /** All that is written of a mistake, where tests expect other words than `tool: error: …`. */
  readonly wording?: (error: InputError, tool: Bytes) => Bytes;
  /**
   * For a tool whose exit code 1 is a finding, such as "these differ": whether a mistake is such a
   * finding. Any other, and a wrong command line, then gives no verdict.
   */
  readonly isFinding?: (error: InputError) => boolean;
}

/** @param run Returns the exit code, or nothing for 0. */
export function commandTool(
  spec: CommandSpec,
  run: (call: ToolCall, options: Options) => number | void,
  { wording = usualWording, isFinding }: FailureStyle = {},
): Tool {
  return (call) => {
    const options = parseOptions(spec, call);
    if (options === 1 && isFinding) throw new NoVerdict("a wrong command line");
    if (typeof options === "number") return options;
    try {
      return run(call, options) ?? 0;
    } catch (error) {
      if (error instanceof Stopped) return 1;
      if (!(error instanceof InputError)) throw error;
      call.stderr.write(wording(error, call.name));
      if (isFinding?.(error) === false) throw new NoVerdict("input that cannot be read");
      return 1;
    }
  };
}

function usualWording(error: InputError, tool: Bytes): Bytes {
  return `${tool}: ${excerptOf(error) ?? `error: ${error.message}\n`}`;
}

/** For a mistake at a point in a source: LLVM's message, with the line and a caret. */
export function excerptOf({ reason, place }: InputError): Bytes | undefined {
  if (typeof place !== "object") return undefined;
  return renderDiagnostic({ ...place, severity: "error", message: reason });
}
