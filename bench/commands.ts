import { dirname, join } from "node:path";
import { PROJECT } from "../checks/places.ts";

/** The `lowlit` command, started as its installed script starts it. */
export function lowlit(...args: string[]): string[] {
  const config = join(PROJECT, "deno.json");
  return [Deno.execPath(), "run", "-A", "--config", config, join(PROJECT, "cli.ts"), ...args];
}

/** Writes a file, and the directories above it, and returns its path. */
export function writeInput(directory: string, name: string, text: string): string {
  const path = join(directory, name);
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeTextFileSync(path, text);
  return path;
}
