// lowlit's `opt -S` beside the real one, byte for byte, and its parse errors beside the real ones.

import { deepEqual, equal, ok } from "node:assert/strict";
import { join, relative } from "node:path";
import { opt } from "../../../lower/tools/opt.ts";
import { readFile } from "../../../support/files.ts";
import { callTool } from "../../call_tool.ts";
import { REJECTED } from "../../lower/text/rejected.ts";
import { filesUnder } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { PROJECT, runReal, SHARED } from "../places.ts";

Deno.test("upstream's general IR prints as the real opt prints it", () => {
  const root = join(SHARED, "llvm-21.1/test");
  const tally = { equal: 0, unjudged: 0, rejected: 0 };
  const differing = [];
  const folders = ["Feature", "Transforms/InstSimplify"];
  for (const path of folders.flatMap((folder) => filesUnder(join(root, folder), /\.ll$/))) {
    const real = runReal("opt", ["-S", path]);
    const { outcome, code, stdout } = callTool(opt, ["--llvm=21.1", "-S", path]);
    if (!real.success) tally.rejected++;
    else if (/intrinsics of target|verifying/.test(JSON.stringify(outcome))) tally.unjudged++;
    else if (code === 0 && stdout === real.stdout) tally.equal++;
    else differing.push(relative(root, path));
  }
  console.log(tally);
  deepEqual(differing, []);
  ok(tally.equal > 10 * (tally.unjudged + tally.rejected));
});

Deno.test("the project's own expected texts are what the real opt prints", () => {
  const folder = join(PROJECT, "tests/lower/text");
  for (const { name } of Deno.readDirSync(join(folder, "Inputs"))) {
    const input = name.replace(".printed", ".ll");
    const { stdout, stderr } = runReal("opt", ["-S", "-disable-verify", input], folder);
    const expected = readFile(join(folder, "Inputs", name));
    equal(stderr + stdout, expected.replaceAll("<stdin>", input));
  }
});

Deno.test("the project's own parse errors are the real opt's", () => {
  const complaints = REJECTED.map(({ text }) => {
    using directory = scratch({ "a.ll": text });
    return /a\.ll:(.*)/.exec(runReal("opt", ["-S", "a.ll"], directory.path).stderr)?.[1];
  });
  deepEqual(complaints, REJECTED.map(({ error }) => error));
});
