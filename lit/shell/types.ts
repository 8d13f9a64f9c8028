// The boundary between a test's script and the shell that runs its lines.

import type { Bytes } from "../../support/bytes.ts";
import type { Environment, Note, Outcome, ToolTable } from "../../support/tool.ts";
import type { ProcessGroups } from "./programs/process_groups.ts";

/** What a shell starts with. One shell runs all the lines of one test. */
export interface ShellOptions {
  readonly cwd: Bytes;
  readonly env: Environment;
  /** In-process tools. They win over the shell's own utilities and over programs on `PATH`. */
  readonly tools: ToolTable;
  /** The names of the tools that are lowlit's own. They run no others, and may never crash. */
  readonly bundled?: ReadonlySet<string>;
  /** The host paths of programs that the user chose for tools. They win over everything. */
  readonly programs?: Readonly<Record<string, string>>;
  /** The programs that are told their path as their name, as under LLVM's config. */
  readonly namedByPath?: readonly string[];
  readonly children?: Children;
  /** Texts that tools read in place of files. */
  readonly drafts?: Readonly<Record<Bytes, Bytes>>;
  /** The test's own file, which most of its commands read again. Give none with a user's tools. */
  readonly source?: { readonly name: Bytes; readonly text: Bytes };
  /** Whether a pipeline fails when any stage does, and not only the last. */
  readonly pipefail: boolean;
  /** The `performance.now()` at which tools and programs are stopped. Infinity for never. */
  readonly deadline: number;
  /** Whether another thread gives this one up if it is still busy after the deadline. */
  readonly isWatched?: boolean;
  /** Keeps what flows through each pipe, for reports that compare or reuse a stage's output. */
  readonly keepPipes?: boolean;
  /** Programs that do not run beside the next stage, since their output could not be kept then. */
  readonly observed?: readonly string[];
  /** Where to record programs, so that they can be killed from outside. */
  readonly groups?: ProcessGroups;
}

/** Lets the programs of a test find its tools. The first two methods throw `FileError`. */
export interface Children {
  /** The host path of a program that is this in-process tool, or `lowlit` itself. */
  pathOf(name: string): string;
  /**
   * The environment for a program, given the words that it may take for commands and its host path.
   * Throws `NotImplemented` if it would get past these tools.
   */
  environment(env: Environment, words: readonly Bytes[], program?: string): Environment;
  /** What has happened since the last call, if any tool ran. */
  collect(): ChildReport | undefined;
}

/** The tools that ran inside programs. */
export interface ChildReport {
  readonly tools: Bytes[];
  readonly notes: Note[];
  /** The first ending that was no verdict. */
  readonly outcome?: StageOutcome;
}

/**
 * How a command ended. `not` inverts only an exit code. Anything but an exit code or a program's
 * signal also ends the line at once, whatever `||` or pipefail say.
 */
export type StageOutcome =
  | Exclude<Outcome, { kind: "crash" }>
  /** A program killed by a signal, a tool that threw, or a command that could not be started. */
  | { kind: "crash"; message: Bytes; signal?: string }
  | { kind: "missing"; program: Bytes }
  | { kind: "timeout" };

/** One command of a pipeline, as it ran. Plain data. */
export interface StageResult {
  /** The words after globbing, `not` and `env` included. */
  readonly argv: Bytes[];
  /** How it ended, after any `not`. */
  readonly outcome: StageOutcome;
  /** What was neither piped on nor redirected, cut to the limit on captured output. */
  readonly stdout: Bytes;
  readonly stderr: Bytes;
  /** With `keepPipes`: all that the stage read from a pipe or `<`, and all that it piped on. */
  readonly pipedIn?: Bytes;
  readonly pipedOut?: Bytes;
  /** With `keepPipes`: the files that its redirections and `-o` name, as it left them. */
  readonly written?: { readonly path: string; readonly contents: Bytes }[];
  readonly notes: Note[];
  /** The commands that ran, inside other programs too: tools by name, and programs by path. */
  readonly tools: Bytes[];
}

/** One line, as it ran. Plain data. */
export interface LineResult {
  readonly stages: StageResult[];
  /** The index of the stage that failed the line. Absent when the line succeeded. */
  readonly failedStage?: number;
}
