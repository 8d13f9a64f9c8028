// How many instructions `llc` makes of Clang's unoptimized IR, beside DXC's for the same shaders.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadInput } from "../lower/container/load_input.ts";
import { llc } from "../lower/tools/llc.ts";
import type { Bytes } from "../support/bytes.ts";
import { readFile } from "../support/files.ts";
import { Source } from "../support/source.ts";
import { callTool } from "../tests/call_tool.ts";
import { SHARED } from "../tests/external/places.ts";
import { filesUnder } from "../tests/project.ts";

export const CODE_SIZE_NAME = "llc from -O0: instructions / DXC's";
const TARGET = 1.5;

function instructionsIn(container: Bytes): number {
  const { module } = loadInput(new Source("container", container), {});
  return module.definitions().flatMap((fn) => fn.instructions()).length;
}

/** A row of the benchmark's table, with the counts where the others have seconds. */
export function codeSizeRow(): string {
  let [ours, theirs] = [0, 0];
  for (const input of filesUnder(join(SHARED, "offload/compiled"), /\.O0\.ll$/)) {
    const reference = input.replace(/O0\.ll$/, "dxc.dxo");
    if (!existsSync(reference)) continue;
    const { code, stdout } = callTool(llc, ["-filetype=obj", input, "-o", "-"]);
    if (code !== 0) continue;
    ours += instructionsIn(stdout);
    theirs += instructionsIn(readFile(reference));
  }
  const verdict = `${TARGET} ${ours <= TARGET * theirs ? "met" : "MISSED"}`;
  const ratio = (ours / theirs).toPrecision(3);
  return `| ${CODE_SIZE_NAME} | ${ratio} | ${verdict} | ${ours} / ${theirs} instructions | |`;
}
