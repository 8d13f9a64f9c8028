// lowlit as a few JavaScript files with its libraries inside, which start sooner than the sources do
// and need no network. Each tool is a chunk that is loaded only when it runs.

import { fileURLToPath } from "node:url";
import { configFlag, ENTRIES } from "./locations.ts";

/** Writes the bundle into a directory. Returns Deno's complaint if that fails. */
export function writeBundle(directory: string): string | undefined {
  const entries = Object.values(ENTRIES)
    .map((url) => url.startsWith("file:") ? fileURLToPath(url) : url);
  const { success, signal, stderr } = new Deno.Command(Deno.execPath(), {
    args: [
      "bundle",
      "--quiet",
      "--code-splitting",
      configFlag(),
      `--outdir=${directory}`,
      ...importFlags(),
      ...entries,
    ],
    env: { NO_COLOR: "1" },
  }).outputSync();
  if (signal) throw new Error(`deno bundle was ended by ${signal}`);
  if (success) return undefined;
  return /^error: (.*)/m.exec(new TextDecoder().decode(stderr))?.[1] ?? "deno bundle failed";
}

/** Deno imports only from a few well-known hosts, unless it is told of another. */
function importFlags(): string[] {
  return ENTRIES.cli.startsWith("file:") ? [] : [`--allow-import=${new URL(ENTRIES.cli).host}`];
}
