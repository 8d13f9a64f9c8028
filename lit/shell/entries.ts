// Looking into directories, by host path.

/** The names in a directory, sorted. */
export function entriesOf(directory: string): string[] {
  return Array.from(Deno.readDirSync(directory), (entry) => entry.name).sort();
}

/** What is at a path, without following a final link, or undefined if nothing is. */
export function linkStatIfPresent(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.lstatSync(path);
  } catch {
    return undefined;
  }
}
