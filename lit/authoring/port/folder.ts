// The target folder. Each file is judged against the hash recorded when it was last copied, which
// tells a change upstream from an edit here.

import { createHash } from "node:crypto";
import { dirname, join, relative } from "node:path";
import type { Bytes } from "../../../support/bytes.ts";
import { linkStatIfPresent, replaceFile, statIfPresent } from "../../../support/files.ts";
import { type Origin, PROVENANCE_FILE, renderProvenance } from "../../config/provenance.ts";
import { cannotWrite, saveText } from "../../output.ts";
import { UsageError } from "../../usage_error.ts";
import { readUserFile } from "../shared.ts";
import type { Incoming } from "./sources.ts";

export type State = "added" | "changed" | "unchanged" | "edited" | "conflict";

/** Throws unless `name` lies inside the folder, with no link and no file on the way. */
export function checkInside(folder: string, name: string): void {
  const target = join(folder, name);
  let path = folder;
  for (const part of name.split("/")) {
    path = join(path, part);
    if (["", ".", ".."].includes(part) || part.toLowerCase() === ".git" || part.includes("\0")) {
      throw new UsageError(`will not write "${name}": it is not a plain path below "${folder}"`);
    }
    const info = linkStatIfPresent(path);
    if (info?.isSymlink) throw new UsageError(`will not write through the symbolic link "${path}"`);
    if (info && !(path === target ? info.isFile : info.isDirectory)) {
      throw new UsageError(`cannot write "${name}": "${path}" is in the way`);
    }
  }
}

/** Git may convert line endings on checkout, and that is no edit. */
function hash(contents: Bytes): string {
  return createHash("sha256").update(contents.replaceAll("\r\n", "\n"), "latin1").digest("hex");
}

export function originOf(target: string, file: Incoming): Origin {
  const { source, root, patch, release, contents } = file;
  return { source, folder: root && relative(target, root), patch, release, sha256: hash(contents) };
}

export function stateOf(folder: string, file: Incoming, recorded: Origin | undefined): State {
  const path = join(folder, file.name);
  if (!statIfPresent(path)) return "added";
  const [here, there] = [hash(readUserFile(path)), hash(file.contents)];
  if (here === there) return "unchanged";
  if (here === recorded?.sha256) return "changed";
  return there === recorded?.sha256 ? "edited" : "conflict";
}

export function copyInto(folder: string, { name, contents, isExecutable }: Incoming): void {
  const path = join(folder, name);
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, contents);
    if (isExecutable) Deno.chmodSync(path, 0o755);
  } catch (error) {
    throw cannotWrite(`"${path}"`, error);
  }
}

/** Whether a file is there, and is no longer what was copied. */
export function isEdited(folder: string, name: string, { sha256 }: Origin): boolean {
  const path = join(folder, name);
  return statIfPresent(path) !== undefined && hash(readUserFile(path)) !== sha256;
}

export function saveRecord(folder: string, origins: ReadonlyMap<string, Origin>): void {
  saveText(join(folder, PROVENANCE_FILE), renderProvenance(origins));
}
