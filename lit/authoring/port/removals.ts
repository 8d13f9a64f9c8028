// Which ported files a source folder has removed. Many folders are called `test`, so the name in a
// file's record does not show that it came from this one.

import { join, relative, resolve } from "node:path";
import { statIfPresent } from "../../../support/files.ts";
import type { Origin } from "../../config/provenance.ts";
import type { Incoming, Source } from "./sources.ts";

/** A ported file that its source no longer has. */
export interface Removal {
  readonly name: string;
  readonly origin: Origin;
  /** Whether the record leaves it open that the file came from another folder. */
  readonly isInDoubt?: boolean;
}

/** @param files What comes from `source` now. */
export function removalsIn(
  source: Source,
  files: readonly Incoming[],
  target: string,
  origins: ReadonlyMap<string, Origin>,
): Removal[] {
  const below = join(source.label, relative(source.root, source.path), "/");
  const replaced = new Set(
    files.filter(({ isTest, root }) => isTest && root === source.root)
      .map(({ name }) => origins.get(name)?.folder),
  );
  return [...origins].flatMap(([name, origin]): Removal[] => {
    if (origin.patch || !origin.source.startsWith(below)) return [];
    if (statIfPresent(join(source.root, name))) return [];
    if (origin.folder === undefined) return [{ name, origin, isInDoubt: true }];
    const home = resolve(target, origin.folder);
    // A folder that now supplies the tests of another is a new copy of it.
    const isSuccessor = replaced.has(origin.folder) &&
      (!statIfPresent(join(home, name)) || isLater(source.release, origin.release));
    if (!isSuccessor && !isSameFolder(home, source.root)) return [];
    return [{ name, origin: { ...origin, folder: relative(target, source.root) } }];
  });
}

function isSameFolder(one: string, other: string): boolean {
  return statIfPresent(one) !== undefined && Deno.realPathSync(one) === Deno.realPathSync(other);
}

function isLater(release?: string, other?: string): boolean {
  return !!release && !!other && release.localeCompare(other, "en", { numeric: true }) > 0;
}
