// Reports the calls, in code that an entry point or an export reaches, of functions that the
// target's shader model or stage lacks.

import { isAtLeast } from "../../../ir/target/triple.ts";
import type { Func } from "../../typed/tree.ts";
import type { CallSite, Sema } from "../context.ts";

export function checkAvailability(sema: Sema): void {
  const reachedByStage = new Map<string | undefined, Set<Func | undefined>>();
  for (const definition of sema.program.definitions) {
    if (definition.kind !== "function") continue;
    const { func } = definition;
    if (!func.entry && !(func.linkage === "exported" && sema.options.stage === "library")) continue;
    const stage = func.entry?.stage;
    const reached = reachedByStage.get(stage) ?? reachedByStage.set(stage, new Set()).get(stage)!;
    const queue = [func, undefined].filter((root) => !reached.has(root) && reached.add(root));
    for (const caller of queue) {
      for (const site of sema.calls.get(caller) ?? []) {
        if (!reached.has(site.callee) && reached.add(site.callee)) queue.push(site.callee);
        site.isReported ||= reportIfLacking(sema, site, stage);
      }
    }
  }
}

/** @param stage Undefined under an export, whose stage is not known. */
export function reportIfLacking(
  { options, reporter }: Sema,
  { callee, where }: CallSite,
  stage: string | undefined,
): boolean {
  const { availability, name } = callee;
  if (!availability || (options.followsClang && where.start < 0)) return false;
  const fitting = availability.find((row) => row.stage === stage) ??
    availability.find((row) => !row.stage);
  if (fitting ? isAtLeast(options.shaderModel, fitting.major, fitting.minor) : !stage) return false;
  const { major, minor, stage: needed } = fitting ?? availability.at(-1)!;
  const version = `${major}.${minor}`;
  if (fitting) {
    reporter.report(
      "onlyAvailable",
      where,
      name,
      needed ? `in ${needed} environment ` : "",
      version,
    );
  } else reporter.report("unavailable", where, name);
  const target = `${options.shaderModel.major}.${options.shaderModel.minor}` +
    `${needed ? ` ${stage} environment` : ""}`;
  reporter.report(
    "introducedIn",
    callee.where,
    name,
    version + (needed ? ` in ${needed} environment` : ""),
    target,
  );
  return true;
}
