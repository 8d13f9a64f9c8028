// One test's story for a person: each command as it can be pasted, the stage that failed, its output.

import type { Bytes } from "../../support/bytes.ts";
import { type CommandResult, describeCause, describeTools, type TestResult } from "../result.ts";
import { culpritOf } from "../run/cause.ts";
import { quoteArgv } from "../shell/syntax/quote.ts";
import type { StageResult } from "../shell/types.ts";

/** Empty for a test that passed and kept no output. */
export function renderTranscript(result: TestResult): Bytes {
  const { code, cause, attempts, notes, directories } = result;
  let text = "";
  if (directories) text += `${quoteArgv(["cd", directories.working])}\n`;
  attempts.forEach((commands, at) => {
    if (attempts.length > 1) text += `# attempt ${at + 1} of ${result.allowedAttempts}\n`;
    text += commands.map(renderCommand).join("");
  });
  for (const tool of directories ? describeTools(result.tools) : []) {
    text += commented("tool ", tool);
  }
  if (code === "XPASS") text += "# cause: the test passed, but is expected to fail\n";
  if (cause) text += commented("cause: ", describeCause(cause));
  for (const note of notes) if (note.kind === "hint") text += commented("hint: ", note.text);
  return text;
}

function renderCommand(command: CommandResult): Bytes {
  const culprit = culpritOf(command);
  const stages = command.stages.map((stage) => {
    const output = boxed("stdout", stage.stdout) + boxed("stderr", stage.stderr);
    if (stage !== culprit && output === "") return "";
    const heading = stage === culprit ? "failed" : "ran";
    return commented("", `${heading} (${ending(stage)}): ${quoteArgv(stage.argv)}`) + output;
  });
  const origin = command.line > 0 ? `RUN: at line ${command.line}` : "preamble";
  return `# ${origin}\n${command.text}\n${stages.join("")}`;
}

function ending({ outcome }: StageResult): Bytes {
  if (outcome.kind === "exit") return `exit code ${outcome.code}`;
  if (outcome.kind === "crash") return outcome.signal ?? "crash";
  return outcome.kind === "missing" ? "not found" : outcome.kind.replace("-", " ");
}

function boxed(stream: string, output: Bytes): Bytes {
  return output === "" ? "" : `# .--- ${stream}\n${commented("| ", output)}# \`---\n`;
}

function commented(margin: string, text: Bytes): Bytes {
  return `# ${margin}${text.replace(/\n$/, "").replaceAll("\n", `\n# ${margin}`)}\n`;
}
