// One command of a pipeline: its words, and where its three streams lead. Two streams that lead to
// the same place are the same object, which is what keeps `2>&1` in order.

import type { Bytes } from "../../support/bytes.ts";
import { FileError, type Files, readFile, statIfPresent } from "../../support/files.ts";
import { mebibytes } from "../../support/limits.ts";
import { BufferSink } from "../../support/sink.ts";
import type { Note, Sink } from "../../support/tool.ts";
import { MAX_STAGE_OUTPUT_BYTES } from "../limits.ts";
import { expandGlob } from "./glob.ts";
import type { ShellState } from "./state.ts";
import { ShellSyntaxError, type SimpleCommand, type Word } from "./syntax/tree.ts";
import type { StageOutcome } from "./types.ts";
import { unwrap, type Unwrapped } from "./wrappers.ts";

/** A redirection's file, not yet opened. */
export class FileTarget {
  constructor(readonly path: Bytes, readonly mode: "read" | "write" | "append") {}
}

const STREAM_NAMES: ReadonlyMap<Bytes, number> = new Map(
  ["stdin", "stdout", "stderr"].flatMap((name, number) =>
    [`/dev/${name}`, `/dev/fd/${number}`, `/proc/self/fd/${number}`].map((path) => [path, number])
  ),
);

/** The number of the standard stream that a path names. It is the command's, and not lowlit's. */
export function streamNamed(path: Bytes): number | undefined {
  return STREAM_NAMES.get(path);
}

/** Output that only the report reads, so its excess can be dropped. */
class Capture implements Sink {
  bytes: Bytes = "";

  write(bytes: Bytes): void {
    const room = MAX_STAGE_OUTPUT_BYTES - this.bytes.length;
    if (room < 0) return;
    this.bytes += bytes.length <= room
      ? bytes
      : `${copy(bytes.slice(0, room))}\n[cut at ${mebibytes(MAX_STAGE_OUTPUT_BYTES)}]\n`;
  }
}

/** A slice would keep the whole of its large parent alive. */
function copy(bytes: Bytes): Bytes {
  return structuredClone(bytes);
}

export class Stage {
  readonly argv: Bytes[];
  readonly command: Unwrapped;
  readonly stdout = new Capture();
  readonly stderr = new Capture();
  /** What goes on to the next stage. The last has none. */
  readonly pipe: BufferSink | undefined;
  readonly notes: Note[] = [];
  readonly tools: Bytes[] = [];
  /** The file that replaces the previous stage's pipe. */
  readonly input: FileTarget | undefined;
  readonly outputs: [stdout: Sink | FileTarget, stderr: Sink | FileTarget];
  /** Before any `not`. Absent until the stage has run. */
  outcome: StageOutcome | undefined;
  /** Whether a user's tool ran and threw. */
  threw = false;
  pipedIn: Bytes | undefined;

  /** Throws {@link ShellSyntaxError}. */
  constructor({ words, redirections }: SimpleCommand, state: ShellState, isLast: boolean) {
    const { files } = state;
    this.argv = words.flatMap((word) => expandWord(word, files));
    this.command = unwrap(this.argv, state.env);
    this.pipe = isLast ? undefined : new BufferSink();
    const outputs = this.outputs = [this.pipe ?? this.stdout, this.stderr] as Stage["outputs"];
    // As in lit, and unlike sh, `:` does not open them.
    for (const redirection of this.argv[0] === ":" ? [] : redirections) {
      const index = redirection.descriptor - 1;
      if (redirection.kind === "copy") {
        outputs[index] = outputs[redirection.source - 1];
        continue;
      }
      const [path, ...others] = expandWord(redirection.path, files);
      if (others.length > 0) {
        throw new ShellSyntaxError(`ambiguous redirection: '${redirection.path.text}'`);
      }
      const stream = streamNamed(path);
      if (redirection.kind !== "read") {
        outputs[index] = stream ? outputs[stream - 1] : new FileTarget(path, redirection.kind);
      } else if (stream !== 0) this.input = new FileTarget(path, "read");
    }
  }

  /** What is now in the files that its redirections and `-o` name. */
  writtenFiles(files: Files): { path: string; contents: Bytes }[] {
    const redirected = this.outputs.flatMap((to) => to instanceof FileTarget ? [to.path] : []);
    const named = this.argv.flatMap((word, at) =>
      /^--?(o|output)$/.test(this.argv[at - 1])
        ? word
        : /^--?(?:o|output)=(.+)/s.exec(word)?.[1] ?? []
    );
    return [...new Set([...redirected, ...named])].map((path) => files.resolve(path))
      .filter((path) => !path.startsWith("/dev/") && statIfPresent(path)?.isFile)
      .map((path) => ({ path, contents: readFile(path) }));
  }
}

function expandWord(word: Word, files: Files): Bytes[] {
  if (word.text.includes("\0")) throw new ShellSyntaxError("a word holds a NUL byte");
  if (!word.text.includes("%{readfile:")) return expandGlob(word, files);
  try {
    return [
      word.text.replace(
        /%\{readfile:([^}]*)\}/g,
        (_, path) => files.read(path).replace(/\r\n?/g, "\n"),
      ),
    ];
  } catch (error) {
    throw error instanceof FileError
      ? new ShellSyntaxError(`%{readfile:}: ${error.message}`)
      : error;
  }
}
