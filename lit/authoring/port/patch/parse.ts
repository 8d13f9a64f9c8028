// Reads the unified diffs in a text, and passes over whatever stands around them. A hunk is read by
// its line counts, so a mail's signature after it is never mistaken for a part of it.

import type { Bytes } from "../../../../support/bytes.ts";

export interface Hunk {
  /** The index of its first line in the old file. */
  readonly start: number;
  /** Each with its line feed, if it has one. The text of a context line may have lost blanks. */
  readonly lines: { sign: "+" | "-" | " "; text: Bytes }[];
}

/** What a patch does to one file. */
export interface Change {
  /** Absent for a new file. */
  from?: Bytes;
  /** Absent for a deleted file. */
  to?: Bytes;
  /** Whether the old file stays beside the new one. */
  isCopy?: boolean;
  /** Absent if the patch leaves the mode alone. */
  isExecutable?: boolean;
  /** What it is, if not a text file. */
  oddity?: "symbolic link" | "binary file";
  /** The start of git's hash of the new file. */
  blob?: Bytes;
  isFromCommitMail?: boolean;
  /** Where and how its hunks are broken, if they are. */
  damage?: Bytes;
  readonly hunks: Hunk[];
}

/** LLVM's commit mails have two blanks here. */
const GIT_HEADER = /^diff +--git /;

/** How many unchanged lines end a hunk, by default. */
const CONTEXT_LINES = 3;

/** How `diff -N` dates a file that is absent, in any time zone. */
const EPOCH = /\t(1970-01-01|1969-12-31) /;
/** What `diff` and Subversion put after a name. A web page turns the tab before it into blanks. */
const AFTER_NAME =
  /\t.*| +(\((added|original|nonexistent|working copy|revision \d+)\)|(\w{3} \w{3} [ \d]\d|\d{4}-\d\d-\d\d) \d\d:\d\d:.*)$/;

/** An archive that wraps lines breaks them after a blank, and not before this column. */
const WRAP_COLUMN = 72;
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const ESCAPES = new Map(Array.from("abtnvfr", (name, at) => [name, String.fromCharCode(7 + at)]));

export function parsePatch(text: Bytes): Change[] {
  const lines = linesOf(text);
  const changes: Change[] = [];
  let open: Change | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (GIT_HEADER.test(line)) {
      const names = line.replace(GIT_HEADER, "");
      const path = pathIn(names.slice(Math.ceil(names.length / 2)));
      open = { from: path, to: path, isFromCommitMail: line.startsWith("diff  "), hunks: [] };
      changes.push(open);
    } else if (namesFiles(lines, at)) {
      if (!open || open.hunks.length > 0) changes.push(open = { hunks: [] });
      open.from = pathIn(line.slice(4));
      open.to = pathIn(lines[++at].slice(4));
    } else if (open && HUNK.test(line)) at = readHunk(lines, at, open);
    else if (line === "-- " || /^>?From \w{40} /.test(line)) open = undefined;
    else if (open?.hunks.length === 0) readHeader(line, open);
  }
  return changes;
}

/** Undoes what saving does to the lines that a patch has between those of its files. */
function linesOf(text: Bytes): Bytes[] {
  // Headers end in CRLF only when the whole patch was converted.
  const plain = /^(@@ -.* @@|\+\+\+ .*)\r\n/m.test(text) ? text.replaceAll("\r\n", "\n") : text;
  return plain
    // A long header may have been wrapped before either of its paths.
    .replace(/^(---|\+\+\+|diff +--git) \n(?=[ab]\/)/gm, "$1 ")
    .replace(/^(diff +--git a\/\S+ )\n(?=b\/)/gm, "$1")
    // A copy of a page may have a blank line after each line, and so before "\ No newline".
    .replace(/\n(?=\n\\ )/g, "")
    .replace(/\n$/, "").split("\n");
}

function namesFiles(lines: readonly Bytes[], at: number): boolean {
  return lines[at].startsWith("--- ") && lines[at + 1]?.startsWith("+++ ") &&
    HUNK.test(lines[at + 2] ?? "");
}

function readHeader(line: Bytes, change: Change): void {
  if (line.startsWith("new file mode")) change.from = undefined;
  if (line.startsWith("deleted file mode")) change.to = undefined;
  change.blob ??= /^index \w+\.\.(\w+)/.exec(line)?.[1];
  const mode = /^new (?:file )?mode (\d+)/.exec(line)?.[1];
  if (mode) change.isExecutable = mode === "100755";
  if (mode === "120000") change.oddity = "symbolic link";
  if (/^(GIT binary patch|Binary files )/.test(line)) change.oddity = "binary file";
  const [, verb, side, path] = /^(rename|copy) (from|to) (.*)/.exec(line) ?? [];
  if (verb === "copy") change.isCopy = true;
  if (side) change[side as "from" | "to"] = unquoted(path);
}

function pathIn(field: Bytes): Bytes | undefined {
  const path = unquoted(field.replace(AFTER_NAME, "").replace(/ +$/, ""));
  return path === "/dev/null" || EPOCH.test(field) ? undefined : path.replace(/^[ab]\//, "");
}

function unquoted(path: Bytes): Bytes {
  if (!path.startsWith('"')) return path;
  return path.slice(1, -1).replace(
    /\\([0-3][0-7]{2}|.)/g,
    (_, code) => code[1] ? String.fromCharCode(parseInt(code, 8)) : ESCAPES.get(code) ?? code,
  );
}

/** Only for a hunk that adds every line, where one without a "+" can be nothing else. */
function isWrapped(line: Bytes, next = ""): boolean {
  const [word] = next.split(" ", 1);
  return line.endsWith(" ") && line.length + word.length >= WRAP_COLUMN &&
    !/^(\+|\\ |@@ |diff +--git |--- |-- $|$)/.test(next);
}

/** Returns the index of the hunk's last line. */
function readHunk(lines: readonly Bytes[], at: number, change: Change): number {
  const [, start, removed = "1", added = "1"] = HUNK.exec(lines[at])!;
  const hunk: Hunk = { start: Number(start) - (removed === "0" ? 0 : 1), lines: [] };
  const damaged = (how: Bytes): number => {
    change.damage ??= `line ${at + 1}: ${how}`;
    return at - 1;
  };
  change.hunks.push(hunk);
  for (let [before, after] = [Number(removed), Number(added)]; before > 0 || after > 0;) {
    const line = lines[++at];
    if (line === undefined) return damaged("the patch is cut short");
    if (GIT_HEADER.test(line) || HUNK.test(line) || namesFiles(lines, at) && before + after > 2) {
      // Blank lines of context at the end of a hunk are easily lost, and change nothing.
      return before === after && before <= CONTEXT_LINES ? at - 1 : damaged("a hunk is cut short");
    }
    const sign = line[0] === "+" || line[0] === "-" ? line[0] : " ";
    if (line === "" && before === 0) continue;
    if (sign !== "+" && before-- === 0 || sign !== "-" && after-- === 0) {
      return damaged("a hunk does not have the lines that its header says");
    }
    let text = line.slice(line[0] === sign ? 1 : 0);
    while (removed === "0" && isWrapped(lines[at], lines[at + 1])) text += lines[++at];
    // LLVM's commit mails break a line before every "diff", and put a blank after it.
    while (/^diff (?! *--git )/.test(lines[at + 1] ?? "") && change.isFromCommitMail) {
      text += `diff${lines[++at].slice("diff ".length)}`;
    }
    const isLast = lines[at + 1]?.startsWith("\\ ");
    hunk.lines.push({ sign, text: isLast ? text : `${text}\n` });
    if (isLast) at++;
  }
  if (/^\+(?!\+\+ )/.test(lines[at + 1] ?? "")) damaged("a hunk is longer than its header says");
  return at;
}
