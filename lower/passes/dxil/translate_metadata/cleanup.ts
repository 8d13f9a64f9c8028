// The metadata that the front end and the optimizer left: respelled where DXIL has a form of it,
// and otherwise dropped.

import { downgradeModuleFlags, dropForeignAttachments } from "../../../dxil/metadata_rules.ts";
import type { Instruction } from "../../../ir/instructions.ts";
import { integerIn } from "../../../ir/metadata.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { translateLoop } from "./loop_hints.ts";
import { record } from "./record.ts";

const HLSL_HINT = "hlsl.controlflow.hint";
const DXIL_HINT = "dx.controlflow.hints";

const NAMED_METADATA: readonly string[] = [
  "llvm.ident",
  "llvm.module.flags",
  "dx.valver",
  "dx.shaderModel",
  "dx.version",
  "dx.resources",
  "dx.entryPoints",
];

const SOURCE_METADATA = /^dx\.source\.(contents|defines|mainFileName|args)$/;

/** Keeps only debug information and the named metadata that DXIL has. */
export function cleanModuleMetadata({ module, release }: PassContext): void {
  downgradeModuleFlags(module);
  for (const name of module.namedMetadata.keys()) {
    const isKept = NAMED_METADATA.includes(name) || name.startsWith("llvm.dbg.") ||
      (release.keepsSourceMetadata && SOURCE_METADATA.test(name));
    if (!isKept) module.namedMetadata.delete(name);
  }
}

/** Translates the hints on branches and loops. */
export function translateAttachments(context: PassContext): void {
  const { module, release } = context;
  for (const fn of module.functions) {
    for (const instruction of fn.instructions()) {
      if (!instruction.attachments) continue;
      if (instruction.isTerminator) translateBranchHint(instruction, context);
      if (!release.translationCleansMetadata) continue;
      const loop = instruction.attachment("llvm.loop");
      if (loop) instruction.setAttachment("llvm.loop", translateLoop(loop, context));
      dropForeignAttachments(instruction, release);
    }
  }
}

function translateBranchHint(branch: Instruction, { module, errors }: PassContext): void {
  const hint = branch.attachment(HLSL_HINT);
  if (!hint) return;
  if (integerIn(hint.operands[1]) === undefined) {
    return errors.refuse(branch, `!${HLSL_HINT} must hold a name and an integer`);
  }
  branch.setAttachment(DXIL_HINT, record(module.context, [DXIL_HINT, hint.operands[1]]));
  branch.setAttachment(HLSL_HINT, undefined);
}
