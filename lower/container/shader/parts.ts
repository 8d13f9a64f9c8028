// The parts that go with a shader's bitcode. They are made from analyses' earlier results, since
// lowering has deleted most of what they describe.

import { isRootSignatureModule } from "../../dxil/entries.ts";
import type { LoweredNeeds } from "../../dxil/lowered_needs.ts";
import { ROOT_SIGNATURES } from "../../dxil/root_signature/analysis.ts";
import { PARAMETERS_OFFSET } from "../../dxil/root_signature/signature.ts";
import { flagWord } from "../../dxil/shader_flag_table.ts";
import { SHADER_FLAGS } from "../../dxil/shader_flags.ts";
import type { PassContext } from "../../manager/pass.ts";
import type { Part } from "../layout.ts";
import { FEATURES } from "../parts/features.ts";
import { samplersOffsetOf, writeRootSignature } from "../parts/root_signature/binary.ts";
import { digestOf, SHADER_HASH, type ShaderHash } from "../parts/shader_hash.ts";
import { SIGNATURE } from "../parts/signature.ts";
import { containerEntry, pipelineStatePart } from "./pipeline_state.ts";
import { type Bitcodes, hasDebugInfo } from "./bitcodes.ts";
import { debugNameParts, originParts } from "./debug_parts.ts";

/** In the container's order. */
export function partsBeside(
  bitcodes: Bitcodes,
  context: PassContext,
  needs?: LoweredNeeds,
): Part[] {
  const features = needs
    ? flagWord(needs.flags, "featureBit")
    : context.analysis(SHADER_FLAGS).featureWord;
  const hash = shaderHash(bitcodes, context);
  const hasDebugParts = bitcodes.withDebugInfo !== undefined;
  return [
    { name: "SFI0", contents: FEATURES.write(features) },
    { name: "HASH", contents: SHADER_HASH.write(hash) },
    ...hasDebugParts ? debugNameParts(hash.digest, context) : [],
    { name: "ISG1", contents: SIGNATURE.write([]) },
    { name: "OSG1", contents: SIGNATURE.write([]) },
    ...rootSignatureParts(context),
    { name: "PSV0", contents: pipelineStatePart(context, needs) },
    ...hasDebugParts ? originParts(context) : [],
  ];
}

function shaderHash({ program, withDebugInfo }: Bitcodes, context: PassContext): ShaderHash {
  if (withDebugInfo === undefined) {
    return { includesSource: hasDebugInfo(context.module), digest: digestOf(program) };
  }
  const includesSource = context.debugOutput.hashesSource ?? false;
  return { includesSource, digest: digestOf(includesSource ? withDebugInfo : program) };
}

function rootSignatureParts(context: PassContext): Part[] {
  const entry = containerEntry(context);
  const signature = (entry || isRootSignatureModule(context)) &&
    context.analysis(ROOT_SIGNATURES).get(entry?.fn);
  if (!signature) return [];
  const storesOffset = signature.samplers.length > 0 || context.release.storesEmptySamplerOffset;
  const samplersOffset = storesOffset ? samplersOffsetOf(signature) : 0;
  const stored = { ...signature, parametersOffset: PARAMETERS_OFFSET, samplersOffset };
  return [{ name: "RTS0", contents: writeRootSignature(stored) }];
}
