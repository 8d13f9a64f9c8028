// Stands in for the compiler of the execution tests: each call gives what a real one once made.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { llc } from "../../../../lower/tools/llc.ts";
import { statIfPresent } from "../../../../support/files.ts";
import type { Tool, ToolCall } from "../../../../support/tool.ts";
import { SHARED } from "../../places.ts";

/**
 * Copies the tests into a directory, under a config that uses the recorded shaders.
 *
 * @param recorded The ending of the recorded files, as in `compiled/PATH/1.O3.ll`.
 * @param lowers Whether they go through llc.
 */
export function recordedSuite(directory: string, recorded: string, lowers: boolean) {
  cpSync(join(SHARED, "offload/test"), directory, { recursive: true });
  const config = `import { configFor } from "${import.meta.url}";
    export default configFor("${recorded}", ${lowers});`;
  Deno.writeTextFileSync(join(directory, "lit.config.ts"), config);
}

export function configFor(recorded: string, lowers: boolean) {
  function compile(call: ToolCall) {
    const output = call.args[call.args.indexOf("-Fo") + 1];
    const test = call.env.LIT_CURRENT_TESTCASE!.replace(/.* :: |\.(test|yaml)$/g, "");
    const shader = join(SHARED, "offload/compiled", test, `1.${recorded}`);
    if (!statIfPresent(shader)) {
      call.stderr.write("no shader is recorded\n");
      return 1;
    }
    if (lowers) return llc({ ...call, args: ["--filetype=obj", shader, "-o", output] });
    call.files.write(output, call.files.read(shader));
    return 0;
  }
  /** Some tests go on to look at the container, which IR text first has to become. */
  function obj2yaml(call: ToolCall, bundled: Tool) {
    const [path] = call.args;
    const needsLowering = recorded.endsWith(".ll") && !lowers;
    return needsLowering && llc({ ...call, args: ["--filetype=obj", path, "-o", path] }) ||
      bundled(call);
  }
  return { suffixes: [".test", ".yaml"], tools: { "clang-dxc": compile, obj2yaml } };
}
