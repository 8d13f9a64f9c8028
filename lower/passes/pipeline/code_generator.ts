// The code generator: a release's pipeline, then one of two outputs.

import type { Bytes } from "../../../support/bytes.ts";
import { NotImplemented } from "../../../support/errors.ts";
import { writeContainer } from "../../container/write_container.ts";
import { MODULE_INFO } from "../../dxil/entries.ts";
import { resourceTable } from "../../dxil/resources/table.ts";
import type { Pass, PassContext } from "../../manager/pass.ts";
import type { PassManager } from "../../manager/pass_manager.ts";
import { findPass } from "../../manager/pipeline_text.ts";
import { printModule } from "../../text/print_module.ts";
import { embed } from "../dxil/embed.ts";
import { printWithDebugComments } from "../dxil/printers/debug_comments.ts";
import { clampLanes } from "../dxil/rewrites/clamp_lanes.ts";
import { signedPowers } from "../dxil/rewrites/signed_powers.ts";
import { loopExits } from "../dxil/rewrites/loop_exits/pass.ts";
import { translateMetadata } from "../dxil/translate_metadata/pass.ts";
import { removeUnusedResources } from "../dxil/unused_resources.ts";
import { dse } from "../generic/dse/pass.ts";
import { plainDse } from "../generic/dse/plain_cases.ts";
import { PASSES } from "../registry.ts";
import { type ContainerChecks, writeShaderContainer } from "./valid_container.ts";
import { fullPipeline } from "./full_pipeline.ts";

/** A release's own passes, or those with the optimizer and our rewrites. */
export type PipelineKind = "llvm" | "full";

/** What `llc`'s flags take out of a release's pipeline. */
export interface PipelineCuts {
  readonly isO0?: boolean;
  readonly keepsUnusedResources?: boolean;
  readonly startBefore?: string;
  readonly startAfter?: string;
  readonly stopBefore?: string;
  readonly stopAfter?: string;
}

/** The passes that lower the manager's module to DXIL. */
export function loweringPasses(
  { release, target }: PassManager,
  kind: PipelineKind,
  cuts: PipelineCuts = {},
): Pass[] {
  if (!target.isDxil) throw new NotImplemented("code generation for a target other than DirectX");
  const skipped = cuts.isO0 ? [...release.skippedAtO0] : [];
  if (cuts.keepsUnusedResources) skipped.push(removeUnusedResources.name);
  // These three change nothing unless LLVM's passes would go on to give wrong code.
  const lowering = [loopExits.name, clampLanes.name, signedPowers.name, ...release.pipeline];
  const passes = kind === "full"
    ? fullPipeline(lowering, passNamed)
    : lowering.filter((name) => !skipped.includes(name)).map(passNamed);
  // Op lowering deletes what the analyses read, so from here on their results must stay.
  const settled = kind === "full" ? passes.indexOf(translateMetadata) : passes.length;
  for (let at = settled; at < passes.length; at++) passes[at] = { ...passes[at], keeps: "all" };
  const start = cutAt(passes, cuts.startBefore, cuts.startAfter);
  return passes.slice(start, cutAt(passes, cuts.stopBefore, cuts.stopAfter));
}

/** `llc` must take every shader, so it runs the plain cases of `dse` in that one's place. */
const PASSES_BY_NAME = new Map<string, Pass>([[dse.name, plainDse]]);

function passNamed(name: string): Pass {
  if (!PASSES_BY_NAME.has(name)) PASSES_BY_NAME.set(name, findPass(name, PASSES)!);
  return PASSES_BY_NAME.get(name)!;
}

/** The place just before one pass or just after another, if either is named. */
function cutAt(passes: readonly Pass[], before?: string, after?: string): number | undefined {
  const wanted = before ?? after;
  if (wanted === undefined) return undefined;
  const at = passes.findIndex(({ name }) => name.replace(/^lowlit-/, "") === wanted);
  if (at < 0) throw new NotImplemented(`cutting the pipeline at ${wanted}, which is not in it`);
  return before === undefined ? at + 1 : at;
}

/** A lowered module as text, under its resource table. */
export function assemblyOf(manager: PassManager): Bytes {
  const print = manager.release.downgradesDebugInfo ? printWithDebugComments : printModule;
  return resourceTable(manager) + print(manager.module);
}

/**
 * A lowered module as a DXContainer. Empty after reporting what DXIL cannot hold.
 * @param checks They apply only to a module with an entry point.
 */
export function containerOf(manager: PassManager, checks: ContainerChecks = "all"): Bytes {
  const isShader = manager.analysis(MODULE_INFO).entries.length > 0;
  const write = (context: PassContext): Bytes =>
    isShader ? writeShaderContainer(context, checks) : writeContainer(context);
  let container = "";
  // Run as the pass whose work it does, so that it is timed and reported like one.
  manager.run([{ ...embed, run: (context) => container = write(context) }]);
  return container;
}
