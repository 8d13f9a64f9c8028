import { deepEqual, equal } from "node:assert/strict";
import { compareModules } from "../../../../lower/device/equiv/modules.ts";
import { DEFAULT_TRIALS, differenceText } from "../../../../lower/device/equiv/reference.ts";
import type { ReleaseName } from "../../../../lower/releases/names.ts";
import { loadModule } from "../../../../lower/text/load_module.ts";
import { opt } from "../../../../lower/tools/opt.ts";
import { Source } from "../../../../support/source.ts";
import { callTool } from "../../../call_tool.ts";

/** Asserts that the device finds `@main` the same after the passes, on each trial. Returns the IR. */
export function assertSameBehaviour(
  before: string,
  release: ReleaseName,
  passes: string,
  trials = 1,
) {
  const args = [`--llvm=${release}`, "-S", "-verify-each", `-passes=${passes}`];
  const { code, stdout: after, stderr } = callTool(opt, args, { stdin: before });
  try {
    equal(code, 0, stderr);
    const [old, changed] = [before, after].map((text) =>
      loadModule(new Source("test", text), { release })
    );
    const { verdict } = compareModules(old, changed, { ...DEFAULT_TRIALS, trials })
      .find(({ name }) => name === "main")!;
    deepEqual(verdict.kind === "different" ? differenceText(verdict) : verdict, {
      kind: "same",
      trials,
    });
  } catch (cause) {
    throw new Error(`${args.join(" ")} turned\n${before}\ninto\n${after}`, { cause });
  }
  return after;
}
