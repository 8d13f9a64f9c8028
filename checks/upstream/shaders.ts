// Lowers every shader, verifying after each pass, and prints those that fail.
// As a script: shaders.ts [REGEX]

import { join } from "node:path";
import { llc } from "../../lower/tools/llc.ts";
import { callTool } from "../../tests/call_tool.ts";
import { SHARED } from "../places.ts";

const filter = new RegExp(Deno.args[0] ?? "");
for (const folder of ["shaders", "shaders-hard", "shaders-23"]) {
  const paths = [...Deno.readDirSync(join(SHARED, folder))].map(({ name }) => `${folder}/${name}`)
    .filter((path) => path.endsWith(".ll") && filter.test(path)).sort();
  const failures = paths.filter((path) => {
    const env = Deno.env.toObject();
    const { code, stderr } = callTool(llc, ["-verify-each", "-o", "-", path], {
      name: "llc",
      cwd: SHARED,
      env,
    });
    if (code !== 0) console.log(`${path}: ${stderr.split("\n").slice(0, 4).join("\n  ").trim()}`);
    return code !== 0;
  });
  console.log(`${folder}: ${paths.length - failures.length} of ${paths.length} lower`);
}
