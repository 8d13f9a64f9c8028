// The parts that go with a shader's bitcode. They are made from analyses' earlier results, since
// lowering has deleted most of what they describe.

import type { Bytes } from "../../support/bytes.ts";
import { isRootSignatureModule } from "../dxil/entries.ts";
import { ROOT_SIGNATURES } from "../dxil/root_signature/analysis.ts";
import { PARAMETERS_OFFSET } from "../dxil/root_signature/signature.ts";
import { SHADER_FLAGS } from "../dxil/shader_flags.ts";
import type { PassContext } from "../manager/pass.ts";
import type { Part } from "./layout.ts";
import { FEATURES } from "./parts/features.ts";
import { samplersOffsetOf, writeRootSignature } from "./parts/root_signature/binary.ts";
import { digestOf, SHADER_HASH } from "./parts/shader_hash.ts";
import { SIGNATURE } from "./parts/signature.ts";
import { containerEntry, pipelineStatePart } from "./pipeline_state_part.ts";

/** In the container's order. */
export function partsBeside(bitcode: Bytes, context: PassContext): Part[] {
  const features = context.analysis(SHADER_FLAGS).featureWord;
  return [
    { name: "SFI0", contents: FEATURES.write(features) },
    { name: "HASH", contents: hashPart(bitcode, context) },
    { name: "ISG1", contents: SIGNATURE.write([]) },
    { name: "OSG1", contents: SIGNATURE.write([]) },
    ...rootSignatureParts(context),
    { name: "PSV0", contents: pipelineStatePart(context) },
  ];
}

function hashPart(bitcode: Bytes, { module }: PassContext): Bytes {
  const includesSource = Boolean(module.namedMetadata.get("llvm.dbg.cu")?.length);
  return SHADER_HASH.write({ includesSource, digest: digestOf(bitcode) });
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
