// Looking into directories, by host path.

/** The names in a directory, sorted. */
export function entriesOf(directory: string): string[] {
  return Array.from(Deno.readDirSync(directory), (entry) => entry.name).sort();
}
