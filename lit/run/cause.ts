// Reads the cause of a failure, and the tools' notes, out of what the shell reports.

import type { Bytes } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import type { Note } from "../../support/tool.ts";
import type { Cause, CommandResult } from "../result.ts";
import { ShellSyntaxError } from "../shell/syntax/tree.ts";
import type { StageResult } from "../shell/types.ts";

/** Undefined if the line succeeded. */
export function causeOf(command: CommandResult, timeLimit: number): Cause | undefined {
  const stage = culpritOf(command);
  if (!stage) return undefined;
  const { outcome } = stage;
  const tool = toolOf(stage.argv);
  switch (outcome.kind) {
    case "exit":
      return { kind: "wrong-output", detail: `${tool} exited with ${outcome.code}` };
    case "not-implemented":
      return { kind: "not-implemented", detail: outcome.what };
    case "crash":
      return { kind: "crash", detail: `${tool}: ${outcome.message.split("\n", 1)[0]}` };
    case "missing":
      return { kind: "missing-tool", detail: outcome.program };
    case "timeout":
      return timedOut(timeLimit);
  }
}

/** Such as "opt", or "not opt" for `not env A=1 opt -S`. */
function toolOf(argv: readonly Bytes[]): Bytes {
  const name = argv.find((word, at) => !/^(not$|env$|-|\w+=)/.test(word) && argv[at - 1] !== "-u");
  return argv[0] === "not" && name ? `not ${name}` : name ?? argv[0];
}

/** Why the shell would not run a line. lit fails such a test, and does not call it UNRESOLVED. */
export function refusal(error: unknown): Cause {
  if (error instanceof NotImplemented) return { kind: "not-implemented", detail: error.what };
  if (error instanceof ShellSyntaxError) return { kind: "invalid", detail: error.message };
  throw error;
}

export function timedOut(seconds: number): Cause {
  return { kind: "timeout", detail: `reached the time limit of ${seconds} s` };
}

/** The stage to blame. FileCheck's complaint of empty input follows from a crash before it. */
export function culpritOf({ stages, failedStage }: CommandResult): StageResult | undefined {
  if (failedStage === undefined) return undefined;
  const failed = stages[failedStage];
  if (failed.outcome.kind !== "exit") return failed;
  return stages.find(({ outcome }) => outcome.kind !== "exit" && !("signal" in outcome)) ?? failed;
}

/** Every note of an attempt. What a test uses, and under which release, is listed once. */
export function notesOf(commands: readonly CommandResult[]): Note[] {
  const notes = new Map<unknown, Note>();
  for (const { stages } of commands) {
    for (const stage of stages) {
      for (const note of stage.notes) {
        if (note.kind === "uses") notes.set(`${note.category} ${note.name}`, note);
        else notes.set(note.kind === "release" ? `${note.guessed} ${note.name}` : note, note);
      }
    }
  }
  return [...notes.values()];
}
