import { dirname, join } from "node:path";
import { PROJECT } from "../tests/external/places.ts";
import { ENGINE_FLAG } from "../support/engine.ts";

/** The `lowlit` command, started as its installed script starts it. */
export function lowlit(...args: string[]): string[] {
  const config = join(PROJECT, "deno.json");
  const cli = join(PROJECT, "cli.ts");
  return [Deno.execPath(), "run", "-A", ENGINE_FLAG, "--config", config, cli, ...args];
}

/** Writes a file, and the directories above it, and returns its path. */
export function writeInput(directory: string, name: string, text: string): string {
  const path = join(directory, name);
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeTextFileSync(path, text);
  return path;
}
