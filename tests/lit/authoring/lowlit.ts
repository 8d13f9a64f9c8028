import { join } from "node:path";

const CLI = join(import.meta.dirname!, "../../../cli.ts");

/** Runs the command in a folder. `text` is all that it printed. */
export function lowlit(cwd: string, ...args: string[]) {
  const { code, stdout, stderr } = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", CLI, ...args],
    cwd,
  }).outputSync();
  return { code, text: new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr) };
}
