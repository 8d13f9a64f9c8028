import { deepStrictEqual, equal, ok } from "node:assert/strict";
import type { ReleaseName } from "../../../../lower/releases/names.ts";
import { parseModule } from "../../../../lower/text/parse_module.ts";
import { opt } from "../../../../lower/tools/opt.ts";
import { Source } from "../../../../support/source.ts";
import { callTool } from "../../../call_tool.ts";
import { run } from "./interpreter.ts";

/** Asserts that `@main` shows the same after the passes, for each argument list. Returns the IR. */
export function assertSameBehaviour(
  before: string,
  release: ReleaseName,
  passes: string,
  inputs: readonly number[][],
) {
  const args = [`--llvm=${release}`, "-S", "-verify-each", `-passes=${passes}`];
  const { code, stdout: after, stderr } = callTool(opt, args, { stdin: before });
  try {
    equal(code, 0, stderr);
    const [old, changed] = [before, after].map((text) => parseModule(new Source("test", text)));
    for (const input of inputs) {
      const shown = run(old, input);
      ok(shown.length > 0);
      deepStrictEqual(run(changed, input), shown);
    }
  } catch (cause) {
    throw new Error(`${args.join(" ")} turned\n${before}\ninto\n${after}`, { cause });
  }
  return after;
}
