// File name patterns. As in lit, the matches are absolute paths, and a pattern that matches nothing
// stands for itself, which keeps options such as `-passes=*` intact.

import { type Bytes, fromText } from "../../support/bytes.ts";
import { type Files, linkStatIfPresent } from "../../support/files.ts";
import { entriesOf } from "../../support/directories.ts";
import type { Word } from "./syntax/tree.ts";

/** The words that one word stands for. */
export function expandGlob({ text, glob }: Word, files: Files): Bytes[] {
  if (glob === undefined) return [text];
  let paths = [glob.startsWith("/") ? "" : files.cwd.replace(/\/$/, "")];
  for (const segment of glob.replace(/^\//, "").split("/")) {
    const pieces = segment.match(/\\[^]|\[!?\]?[^\][]*\]|[^]/g) ?? [];
    const isPattern = pieces.some((piece) => /^(?:[*?]|\[.)/s.test(piece));
    const plain = segment.replace(/\\([^])/g, "$1");
    paths = paths.flatMap((directory) =>
      (isPattern ? namesMatching(pieces, files.resolve(`${directory}/`)) : [plain])
        .map((name) => `${directory}/${name}`)
    );
  }
  paths = paths.filter((path) => linkStatIfPresent(files.resolve(path)));
  return paths.length > 0 ? paths.sort() : [text];
}

function namesMatching(pieces: readonly Bytes[], directory: string): Bytes[] {
  try {
    return entriesOf(directory).map(fromText)
      .filter((name) => (name[0] !== "." || pieces[0] === ".") && matches(pieces, name));
  } catch {
    return [];
  }
}

/** Only the latest `*` is ever retried, so no pattern takes exponential time. */
function matches(pieces: readonly Bytes[], name: Bytes): boolean {
  const characters = name.match(/[\xC0-\xFF][\x80-\xBF]*|[^]/g)!;
  const wanted = pieces.join("\0").replace(/\0(?=[\x80-\xBF])/g, "").split("\0");
  let next = 0;
  let star = -1;
  let starEnd = 0;
  for (let at = 0; at < characters.length;) {
    if (wanted[next] === "*") [star, starEnd] = [next++, at];
    else if (next < wanted.length && accepts(wanted[next], characters[at])) {
      next++;
      at++;
    } else if (star < 0) return false;
    else [next, at] = [star + 1, ++starEnd];
  }
  return wanted.slice(next).every((piece) => piece === "*");
}

function accepts(piece: Bytes, character: Bytes): boolean {
  if (piece === "?") return true;
  if (piece[0] !== "[" || piece.length === 1) return piece.replace(/^\\/, "") === character;
  const negated = piece[1] === "!";
  const ranges = piece.slice(negated ? 2 : 1, -1).match(/[^]-[^]|[^]/g) ?? [];
  return negated !== ranges.some((range) => range[0] <= character && character <= range.at(-1)!);
}
