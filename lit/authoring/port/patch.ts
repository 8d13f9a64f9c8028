// Reads unified diffs, bare or in mails. A hunk is read by its line counts, so text inside it that
// looks like a header, and a mail's signature after it, are never mistaken.

import { type Bytes, withoutByteOrderMark } from "../../../support/bytes.ts";

/** A patch that is cut short or does not apply. The message is a byte string. */
export class PatchError extends Error {}

interface Hunk {
  /** The index of its first line in the old file. */
  readonly start: number;
  readonly before: Bytes[];
  readonly after: Bytes[];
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
  readonly hunks: Hunk[];
}

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const ESCAPES = new Map(Array.from("abtnvfr", (name, at) => [name, String.fromCharCode(7 + at)]));

export function parsePatch(text: Bytes): Change[] {
  // Headers end in CRLF only when the whole patch was converted.
  const plain = /^(@@ -.* @@|\+\+\+ .*)\r\n/m.test(text) ? text.replaceAll("\r\n", "\n") : text;
  const lines = withoutByteOrderMark(plain).replace(/\n$/, "").split("\n");
  const changes: Change[] = [];
  let open: Change | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (line.startsWith("diff --git ")) {
      const names = line.slice("diff --git ".length);
      const path = pathIn(names.slice(Math.ceil(names.length / 2)));
      changes.push(open = { from: path, to: path, hunks: [] });
    } else if (line.startsWith("--- ") && lines[at + 1]?.startsWith("+++ ")) {
      if (!HUNK.test(lines[at + 2] ?? "")) continue;
      if (!open || open.hunks.length > 0) changes.push(open = { hunks: [] });
      open.from = pathIn(line.slice(4));
      open.to = pathIn(lines[++at].slice(4));
    } else if (open && HUNK.test(line)) at = readHunk(lines, at, open);
    else if (line === "-- " || /^From \w{40} /.test(line)) open = undefined;
    else if (open?.hunks.length === 0) readHeader(line, open);
  }
  return changes;
}

function readHeader(line: Bytes, change: Change): void {
  if (line.startsWith("new file mode")) change.from = undefined;
  if (line.startsWith("deleted file mode")) change.to = undefined;
  const mode = /^new (?:file )?mode (\d+)/.exec(line)?.[1];
  if (mode) change.isExecutable = mode === "100755";
  if (mode === "120000") change.oddity = "symbolic link";
  if (/^(GIT binary patch|Binary files )/.test(line)) change.oddity = "binary file";
  const [, verb, side, path] = /^(rename|copy) (from|to) (.*)/.exec(line) ?? [];
  if (verb === "copy") change.isCopy = true;
  if (side) change[side as "from" | "to"] = unquoted(path);
}

function pathIn(field: Bytes): Bytes | undefined {
  const path = unquoted(field.split("\t", 1)[0]);
  return path === "/dev/null" ? undefined : path.replace(/^[ab]\//, "");
}

function unquoted(path: Bytes): Bytes {
  if (!path.startsWith('"')) return path;
  return path.slice(1, -1).replace(
    /\\([0-3][0-7]{2}|.)/g,
    (_, code) => code[1] ? String.fromCharCode(parseInt(code, 8)) : ESCAPES.get(code) ?? code,
  );
}

/** Returns the index of the hunk's last line. */
function readHunk(lines: readonly Bytes[], at: number, change: Change): number {
  const [, start, removed = "1", added = "1"] = HUNK.exec(lines[at])!;
  const hunk: Hunk = { start: Number(start) - (removed === "0" ? 0 : 1), before: [], after: [] };
  while (hunk.before.length < Number(removed) || hunk.after.length < Number(added)) {
    const line = lines[++at];
    if (line === undefined || !/^([-+ ]|$)/.test(line)) {
      throw new PatchError(`line ${at + 1}: the patch is cut short`);
    }
    const isLast = lines[at + 1]?.startsWith("\\");
    const text = line.slice(1) + (isLast ? "" : "\n");
    if (line[0] !== "+") hunk.before.push(text);
    if (line[0] !== "-") hunk.after.push(text);
    if (isLast) at++;
  }
  if (hunk.before.length > Number(removed) || hunk.after.length > Number(added)) {
    throw new PatchError(`line ${at + 1}: the hunk has more lines than its header says`);
  }
  change.hunks.push(hunk);
  return at;
}

export function applyChange(text: Bytes, { hunks, to }: Change): Bytes {
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  let result = "";
  let from = 0;
  for (const { start, before, after } of hunks) {
    if (start < from || before.some((line, at) => lines[start + at] !== line)) {
      throw new PatchError(`the change to ${to} does not apply; name a series in its order`);
    }
    result += lines.slice(from, start).join("") + after.join("");
    from = start + before.length;
  }
  return result + lines.slice(from).join("");
}
