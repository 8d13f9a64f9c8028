// `deno task package [FILE]`. Writes a package for npm: the types and the manifest that `deno pack`
// makes, with the bundle in place of its JavaScript.

import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeBundle } from "./bundle.ts";
import { toolbox } from "./toolbox.ts";

function run(program: string, ...args: string[]): void {
  const { success } = new Deno.Command(program, { args, stderr: "inherit" }).outputSync();
  if (!success) throw new Error(`${program} ${args[0]} failed`);
}

const output = resolve(
  Deno.env.get("INIT_CWD") ?? ".",
  Deno.args[0] ?? `lowlit-${toolbox.version}.tgz`,
);
const work = Deno.makeTempDirSync({ prefix: "lowlit-" });
try {
  const [sources, root] = [join(work, "sources.tgz"), join(work, "package")];
  run(Deno.execPath(), "pack", "--quiet", "--allow-dirty", `--output=${sources}`);
  run("tar", "-xzf", sources, "-C", work);
  for (const name of readdirSync(root, { recursive: true, encoding: "utf8" })) {
    if (name.endsWith(".js")) Deno.removeSync(join(root, name));
  }
  const complaint = writeBundle(root);
  if (complaint !== undefined) throw new Error(complaint);
  // The bundle has the libraries inside.
  const manifest = JSON.parse(Deno.readTextFileSync(join(root, "package.json")));
  delete manifest.dependencies;
  Deno.writeTextFileSync(join(root, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  run("tar", "-czf", output, "-C", work, "package");
  console.log(output);
} finally {
  Deno.removeSync(work, { recursive: true });
}
