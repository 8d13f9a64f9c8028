// For `conformance --verify-values`: runs any `opt` or `llc` unchanged, and then compares the module
// that it wrote with the one that it read. Nothing but notes shows that this happened.

import type { Bytes } from "../../support/bytes.ts";
import { InputError, NotImplemented } from "../../support/errors.ts";
import { peekOption } from "../../support/options/llvm_grammar.ts";
import { BufferSink } from "../../support/sink.ts";
import { Source } from "../../support/source.ts";
import { type Note, runTool, type Tool, type ToolCall } from "../../support/tool.ts";
import { readIfPossible } from "../../support/tool_files.ts";
import type { FunctionVerdict } from "../device/equiv/modules.ts";
import { compareInputs } from "../device/equiv/root_signatures.ts";
import { changeText } from "./compiler/value_report.ts";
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
    const findings = (): Note[] => {
      const notes: Note[] = [];
      const args = [...call.args, "-verify-values", "-o", "/dev/null"];
      const [stdout, stderr] = [new BufferSink(), new BufferSink()];
      if (isBundled) {
        runTool(tool, { ...call, args, stdin, stdout, stderr, note: (note) => notes.push(note) });
      }
      return notes;
    };
    noteVerdicts(call, compare(call, input, new Source(target, output)), findings);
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
    const before = loadVerified(input, {
      release,
      triple: peekOption(call.args, "mtriple"),
      dataLayout: peekOption(call.args, "data-layout"),
      imposeLayout: call.name === "llc",
    });
    return compareInputs(before, loadVerified(output, { release: before.module.context.release }));
  } catch (error) {
    if (error instanceof InputError) return "the input or the output is no module";
    if (error instanceof NotImplemented) return error.message;
    throw error;
  }
}

/** @param findings Runs the tool again with `-verify-values`, whose notes name the pass. */
function noteVerdicts(
  call: ToolCall,
  verdicts: FunctionVerdict[] | Bytes,
  findings: () => Note[],
): void {
  if (typeof verdicts === "string") {
    return call.note({
      kind: "compared",
      subject: call.name,
      verdict: "unknown",
      detail: verdicts,
    });
  }
  let found: Note[] | undefined;
  for (const { name, verdict } of verdicts) {
    const subject = `@${name}`;
    const note = (detail: Bytes): Note => ({
      kind: "compared",
      subject,
      verdict: verdict.kind,
      detail,
    });
    if (verdict.kind !== "different") {
      call.note(note(verdict.kind === "unknown" ? verdict.reason : ""));
      continue;
    }
    found ??= findings();
    call.note(
      found.find((each) => each.kind === "compared" && each.subject === subject) ??
        note(changeText(call.name, name, verdict)),
    );
  }
}
