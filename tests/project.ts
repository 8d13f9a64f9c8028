import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";

export const PROJECT = resolve(import.meta.dirname!, "..");

/** The sorted paths at any depth of a directory that match a pattern. */
export function filesUnder(directory: string, pattern: RegExp) {
  return readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name)).sort().map((name) => join(directory, name));
}

export function readJson(path: string) {
  return JSON.parse(Deno.readTextFileSync(path));
}
