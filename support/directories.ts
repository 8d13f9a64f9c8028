// Looking into directories, and through the links among them.

import { basename, dirname, join, resolve } from "node:path";
import { type Bytes, fromText, toText } from "./bytes.ts";
import { statIfPresent } from "./files.ts";

/** The names in a directory, sorted. */
export function entriesOf(directory: string): string[] {
  return Array.from(Deno.readDirSync(directory), (entry) => entry.name).sort();
}

/** The paths of the files at any depth of a directory, outside `node_modules` and `.git`. */
export function filesBelow(directory: string): string[] {
  return [...Deno.readDirSync(directory)].flatMap(({ name, isDirectory }) => {
    if (!isDirectory) return [join(directory, name)];
    return name === "node_modules" || name === ".git" ? [] : filesBelow(join(directory, name));
  });
}

/** Resolves the links in as much of a path as exists. */
export function realPath(path: Bytes): Bytes {
  if (statIfPresent(toText(path))) return fromText(Deno.realPathSync(toText(path)));
  const absolute = fromText(resolve(toText(path)));
  return join(realPath(dirname(absolute)), basename(absolute));
}
