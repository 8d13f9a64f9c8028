// The files that a series of patches adds below a `test` folder, as its last patch leaves them.

import { createHash } from "node:crypto";
import { basename, dirname } from "node:path";
import { type Bytes, toText } from "../../../../support/bytes.ts";
import { UsageError } from "../../../usage_error.ts";
import { type Incoming, TEST_ROOT } from "../sources.ts";
import { type Change, type Hunk, parsePatch } from "./parse.ts";

export interface Patch {
  readonly path: string;
  readonly text: Bytes;
}

export class Series {
  /** What was left out or may differ, for the user. */
  readonly warnings: string[] = [];
  /** Why each test that could not be recovered was not, by its path. */
  readonly lost = new Map<Bytes, string>();
  /** The paths that the series deletes or moves away. */
  readonly removed = new Set<string>();
  readonly #added = new Map<Bytes, Pick<Incoming, "contents" | "patch" | "isExecutable">>();

  constructor(patches: readonly Patch[]) {
    for (const { path, text } of patches) {
      for (const change of parsePatch(text)) this.#follow(path, change);
    }
  }

  files(release: string | undefined): Incoming[] {
    return [...this.#added].map(([path, file]) => {
      const source = toText(path);
      const name = source.slice(TEST_ROOT.exec(dirname(source))![0].length + 1);
      const isTest = file.contents.includes("RUN:") && !/(^|\/)Inputs\//.test(name);
      return { ...file, name, isTest, source, release };
    });
  }

  #follow(patch: string, change: Change): void {
    const { from, to, oddity, hunks } = change;
    const isNew = from === undefined || hunks[0]?.start === 0 && hunks.length === 1 &&
        hunks[0].lines.every(({ sign }) => sign === "+");
    const old = this.#added.get(from ?? "") ??
      (isNew ? { contents: "", isExecutable: false } : undefined);
    if (from !== undefined && !change.isCopy) this.#added.delete(from);
    // A test that only moves is not gone, unless it can be ported under its new name.
    const isGone = to === undefined || from !== to && old !== undefined;
    if (from !== undefined && !change.isCopy && isGone) this.removed.add(toText(from));
    if (to === undefined || !TEST_ROOT.test(dirname(to))) return;
    const name = toText(to);
    if (/^\/|(^|\/)\.\.(\/|$)/.test(to)) {
      throw new UsageError(`${patch}: "${name}" leads out of the tree`);
    }
    this.removed.delete(name);
    if (oddity) return void this.warnings.push(`${patch}: left out the ${oddity} ${name}`);
    if (!old) {
      const advice = "apply it to a checkout and port from there";
      if (!this.lost.has(to)) this.warnings.push(`${patch} only modifies ${name}; ${advice}`);
      return;
    }
    const contents = change.damage ? undefined : applied(old.contents, hunks);
    const lacksLines = hunks.length === 0 && from === undefined && change.blob !== undefined &&
      !hashesTo("", change.blob);
    if (contents === undefined || lacksLines) {
      const reason = change.damage ??
        (lacksLines
          ? "its lines are missing"
          : "a hunk does not apply; name a series in its order");
      this.#added.delete(to);
      this.lost.set(to, `${patch}: ${reason}; could not recover ${name}`);
      return;
    }
    this.lost.delete(to);
    this.#added.set(to, {
      contents: this.#repaired(contents, change, `${patch}: ${name}`),
      patch: basename(patch),
      isExecutable: change.isExecutable ?? old.isExecutable,
    });
  }

  /** A mail archive spells an `@` that could be in an address " at ", and a page has hard blanks. */
  #repaired(contents: Bytes, { blob }: Change, place: string): Bytes {
    if (blob && hashesTo(contents, blob)) return contents;
    const repaired = contents.replaceAll("\xC2\xA0", " ").replace(/^ at (?=[-\w$.]+ = )/gm, "@")
      .replace(/\b([\w-]+-(?:error|warning|note|remark)(?:-re)?) at (?=[-+.\w]\S* .*\{\{)/g, "$1@");
    if (blob && !hashesTo(repaired, blob)) {
      this.warnings.push(`${place} is not exactly the file that the patch was made from`);
    }
    return repaired;
  }
}

function hashesTo(contents: Bytes, blob: Bytes): boolean {
  const object = `blob ${contents.length}\0${contents}`;
  return createHash("sha1").update(object, "latin1").digest("hex").startsWith(blob);
}

/** Undefined if a hunk does not apply. Blanks do not count, since pages and mails lose them. */
function applied(text: Bytes, hunks: readonly Hunk[]): Bytes | undefined {
  const old = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const bare = (line: Bytes): Bytes =>
    line.replace(/[ \t\r\n]|\xC2\xA0/g, "").replaceAll("@", "at");
  let result = "";
  let next = 0;
  for (const { start, lines } of hunks) {
    if (start < next || start > old.length) return undefined;
    result += old.slice(next, start).join("");
    next = start;
    for (const { sign, text } of lines) {
      if (sign === "+") result += text;
      else if (next === old.length || bare(old[next++]) !== bare(text)) return undefined;
      else if (sign === " ") result += old[next - 1];
    }
  }
  return result + old.slice(next).join("");
}
