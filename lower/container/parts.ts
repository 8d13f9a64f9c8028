// The parts that go with a shader's bitcode. They are made from analyses' earlier results, since
// lowering has deleted most of what they describe.

import { type Bytes, fromArray, toArray } from "../../support/bytes.ts";
import { isRootSignatureModule } from "../dxil/entries.ts";
import { ROOT_SIGNATURES } from "../dxil/root_signature/analysis.ts";
import { SHADER_FLAGS } from "../dxil/shader_flags.ts";
import type { PassContext } from "../manager/pass.ts";
import type { Part } from "./layout.ts";
import { containerEntry, pipelineStatePart } from "./pipeline_state_part.ts";
import { rootSignaturePart } from "./root_signature_part.ts";
import { packWords } from "./words.ts";

/** No parameters, and the offset at which they would start. */
const EMPTY_SIGNATURE = [0, 8];

/** In the container's order. */
export function partsBeside(bitcode: Bytes, context: PassContext): Part[] {
  const features = context.analysis(SHADER_FLAGS).featureWord;
  return [
    { name: "SFI0", contents: fromArray(new Uint8Array(BigUint64Array.of(features).buffer)) },
    { name: "HASH", contents: hashPart(bitcode, context) },
    { name: "ISG1", contents: packWords(EMPTY_SIGNATURE) },
    { name: "OSG1", contents: packWords(EMPTY_SIGNATURE) },
    ...rootSignatureParts(context),
    { name: "PSV0", contents: pipelineStatePart(context) },
  ];
}

function hashPart(bitcode: Bytes, { module }: PassContext): Bytes {
  const includesSource = Boolean(module.namedMetadata.get("llvm.dbg.cu")?.length);
  // Not imported, since it is slow to load and most runs make no container.
  const { createHash } = process.getBuiltinModule("node:crypto");
  const digest = createHash("md5").update(toArray(bitcode)).digest();
  return packWords([Number(includesSource)]) + fromArray(digest);
}

function rootSignatureParts(context: PassContext): Part[] {
  const entry = containerEntry(context);
  const signature = (entry || isRootSignatureModule(context)) &&
    context.analysis(ROOT_SIGNATURES).get(entry?.fn);
  return signature
    ? [{ name: "RTS0", contents: rootSignaturePart(signature, context.release) }]
    : [];
}
