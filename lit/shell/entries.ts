// Looking into directories, by host path.

import { join } from "node:path";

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
