import { Shell } from "../../../lit/shell/shell.ts";
import type { ShellOptions } from "../../../lit/shell/types.ts";
import { fromText } from "../../../support/bytes.ts";
import { scratch } from "../../scratch.ts";

/** Runs lines in a fresh directory, and tells how the last one went. */
export async function runLines(
  lines: string,
  { files = {}, ...options }: Partial<ShellOptions> & { files?: Record<string, string> } = {},
) {
  using directory = scratch(files);
  const shell = new Shell({
    cwd: fromText(directory.path),
    env: { PATH: "/usr/bin:/bin" },
    tools: {},
    pipefail: true,
    deadline: performance.now() + 60_000,
    ...options,
  });
  try {
    const all = lines.split("\n");
    for (const line of all.slice(0, -1)) await shell.run(line);
    const { stages, failedStage } = await shell.run(all.at(-1)!);
    const text = (stream: "stdout" | "stderr") =>
      stages.map((stage) => stage[stream]).join("").replaceAll(directory.path, ".");
    const failure = failedStage === undefined ? undefined : stages[failedStage].outcome;
    return {
      stages,
      stdout: text("stdout"),
      stderr: text("stderr"),
      ending: failure?.kind ?? "pass",
    };
  } finally {
    shell.close();
  }
}
