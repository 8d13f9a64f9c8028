// lowlit's verifier beside the real one. It may give no verdict, but never the other one.

import { deepEqual, ok } from "node:assert/strict";
import { join, relative } from "node:path";
import { opt } from "../../../lower/tools/opt.ts";
import { readFile } from "../../../support/files.ts";
import { callTool } from "../../call_tool.ts";
import { BROKEN } from "../../lower/verify/broken.ts";
import { filesUnder } from "../../project.ts";
import { scratch } from "../../scratch.ts";
import { runReal, SHARED } from "../places.ts";

const ARGS = ["-passes=verify", "-disable-output"];

function realOpt(text: string) {
  using directory = scratch({ "in.ll": text });
  return runReal("opt", [...ARGS, join(directory.path, "in.ll")]);
}

function verdict(success: boolean, stderr: string) {
  return !success
    ? "rejected"
    : stderr.includes("warning: ignoring")
    ? "loses its debug info"
    : "accepted";
}

/** A file, or each of the parts that `split-file` makes of it. */
function partsOf(text: string) {
  const [whole, ...parts] = text.split(/^(?:;|#|\/\/)--- .*\n/m);
  return parts.length > 0 ? parts : [whole];
}

Deno.test("upstream's Verifier and Assembler tests get the real opt's verdict or none", () => {
  const root = join(SHARED, "llvm-21.1/test");
  const tally = { equal: 0, none: 0 };
  const differing: string[] = [];
  for (
    const path of ["Verifier", "Assembler"].flatMap((name) => filesUnder(join(root, name), /\.ll$/))
  ) {
    for (const [index, stdin] of partsOf(readFile(path)).entries()) {
      const { outcome, code, stderr } = callTool(opt, ["--llvm=21.1", ...ARGS], { stdin });
      ok(outcome.kind !== "crash", `${path}: ${JSON.stringify(outcome)}`);
      const real = code === undefined ? undefined : realOpt(stdin);
      if (!real) tally.none++;
      else if (verdict(code === 0, stderr) === verdict(real.success, real.stderr)) tally.equal++;
      else differing.push(`${relative(root, path)}, part ${index}`);
    }
  }
  console.log(tally);
  deepEqual(differing, []);
  ok(tally.equal > 10 * tally.none);
});

Deno.test("the project's own broken modules get the same complaints from the real opt", () => {
  const differing = Object.entries(BROKEN).filter(([start, text]) =>
    !realOpt(text).stderr.startsWith(start)
  );
  deepEqual(differing.map(([start, text]) => [start, realOpt(text).stderr]), []);
});
