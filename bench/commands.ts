import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { PROJECT } from "../tests/external/places.ts";

let root: string | undefined;

/** The `lowlit` command. The first call installs this checkout into a temporary directory. */
export function lowlit(...args: string[]): string[] {
  root ??= install();
  return [join(root, "bin/lowlit"), ...args];
}

function install(): string {
  const root = Deno.makeTempDirSync({ prefix: "lowlit-bench-" });
  addEventListener("unload", () => Deno.removeSync(root, { recursive: true }));
  const args = ["task", "--quiet", "install", `--root=${root}`];
  const { stderr } = new Deno.Command(Deno.execPath(), { args, cwd: PROJECT }).outputSync();
  if (!existsSync(join(root, "lib/lowlit/cli.js"))) {
    throw new Error(new TextDecoder().decode(stderr));
  }
  // The installed script takes `deno` from PATH.
  Deno.env.set("PATH", dirname(Deno.execPath()) + delimiter + Deno.env.get("PATH"));
  return root;
}

/** Writes a file, and the directories above it, and returns its path. */
export function writeInput(directory: string, name: string, text: string): string {
  const path = join(directory, name);
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeTextFileSync(path, text);
  return path;
}
