// For `conformance --verify-values`: runs any `opt` or `llc` unchanged, and then compares the module
// that it wrote with the one that it read. Nothing but notes shows that this happened.

import type { Bytes } from "../../support/bytes.ts";
import { InputError, NotImplemented } from "../../support/errors.ts";
import { peekOption } from "../../support/options/llvm_grammar.ts";
import { BufferSink } from "../../support/sink.ts";
import { Source } from "../../support/source.ts";
import { runTool, type Tool, type ToolCall } from "../../support/tool.ts";
import { readIfPossible } from "../../support/tool_files.ts";
import { compareModules, type FunctionVerdict } from "../device/equiv/modules.ts";
import { differenceText } from "../device/equiv/reference.ts";
import { loadVerified } from "./load_verified.ts";
import { releaseFor } from "./compiler/release_choice.ts";

/** @param isBundled Whether the tool can itself name the pass that changes a value. */
export function withValueCheck(tool: Tool, isBundled: boolean): Tool {
  return (call) => {
    const path = inputPath(call);
    const input = new Source(
      path,
      path === "-" ? call.stdin() : readIfPossible(call.files, path) ?? "",
    );
    const stdin = path === "-" ? () => input.text : call.stdin;
    let printed = "";
    const write = (bytes: Bytes): void => {
      printed += bytes;
      call.stdout.write(bytes);
    };
    const code = tool({ ...call, stdin, stdout: { write } });
    const target = outputPath(call, path);
    const output = target === "-" ? printed : readIfPossible(call.files, target);
    if (code !== 0 || !output) return code;
    const culprits = (): Bytes => {
      const stderr = new BufferSink();
      const args = [...call.args, "-verify-values", "-o", "/dev/null"];
      if (isBundled) {
        runTool(tool, { ...call, args, stdin, stdout: new BufferSink(), stderr, note() {} });
      }
      return stderr.bytes;
    };
    noteVerdicts(call, compare(call, input, new Source(target, output)), culprits);
    return code;
  };
}

function inputPath(call: ToolCall): Bytes {
  const output = peekOption(call.args, "o");
  return call.args.find((arg) =>
    arg[0] !== "-" && arg !== output && readIfPossible(call.files, arg) !== undefined
  ) ?? "-";
}

function outputPath(call: ToolCall, input: Bytes): Bytes {
  const given = peekOption(call.args, "o");
  if (given !== undefined || call.name !== "llc" || input === "-") return given ?? "-";
  return input.replace(/\.(ll|bc)$/, "") +
    (peekOption(call.args, "filetype") === "obj" ? ".o" : ".s");
}

/** A reason instead if either side is no module that lowlit reads. */
function compare(call: ToolCall, input: Source, output: Source): FunctionVerdict[] | Bytes {
  try {
    const release = releaseFor(call, peekOption(call.args, "llvm"), input.name);
    const { module } = loadVerified(input, {
      release,
      triple: peekOption(call.args, "mtriple"),
      dataLayout: peekOption(call.args, "data-layout"),
      imposeLayout: call.name === "llc",
    });
    return compareModules(
      module,
      loadVerified(output, { release: module.context.release }).module,
    );
  } catch (error) {
    if (error instanceof InputError) return "the input or the output is no module";
    if (error instanceof NotImplemented) return error.message;
    throw error;
  }
}

function noteVerdicts(
  call: ToolCall,
  verdicts: FunctionVerdict[] | Bytes,
  culprits: () => Bytes,
): void {
  if (typeof verdicts === "string") {
    return call.note({
      kind: "compared",
      subject: call.name,
      verdict: "unknown",
      detail: verdicts,
    });
  }
  let blame: Bytes | undefined;
  for (const { name, verdict } of verdicts) {
    let detail = verdict.kind === "unknown" ? verdict.reason : "";
    if (verdict.kind === "different") {
      const pass = (blame ??= culprits()).match(
        `error: (\\S+) changes what @${RegExp.escape(name)} `,
      )?.[1];
      detail = `${pass ?? call.name} changes what @${name} computes\n${differenceText(verdict)}`;
    }
    call.note({ kind: "compared", subject: `@${name}`, verdict: verdict.kind, detail });
  }
}
