// What `-verify-values` says at the end of a run.

import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented, Stopped } from "../../../support/errors.ts";
import type { ToolCall } from "../../../support/tool.ts";
import type { FunctionVerdict } from "../../device/equiv/modules.ts";
import { differenceText, type Verdict } from "../../device/equiv/reference.ts";

/** @param culprit A pass, or else the whole tool. */
export function changeText(
  culprit: Bytes,
  name: Bytes,
  verdict: Verdict & { kind: "different" },
): Bytes {
  return `${culprit} changes what @${name} computes\n${differenceText(verdict)}`;
}

/** Throws {@link Stopped} if a pass changed a value, and `NotImplemented` if that cannot be told. */
export function reportValues(
  verdicts: readonly FunctionVerdict[],
  { name: tool, stderr, note }: ToolCall,
): void {
  for (const { name, verdict, pass } of verdicts) {
    if (verdict.kind !== "different") continue;
    const detail = changeText(pass!, name, verdict);
    stderr.write(`${tool}: error: ${detail}`);
    note({ kind: "compared", subject: `@${name}`, verdict: "different", detail });
  }
  if (verdicts.some(({ verdict }) => verdict.kind === "different")) throw new Stopped();
  // A local function that cannot run by itself is still run by its callers.
  const unknown = verdicts.flatMap(({ name, verdict, isLocal }) =>
    verdict.kind === "unknown" && !isLocal
      ? `${tool}: cannot compare @${name}: ${verdict.reason}\n`
      : []
  );
  if (unknown.length === 0) return;
  stderr.write(unknown.join(""));
  throw new NotImplemented("comparing functions that cannot be run");
}
