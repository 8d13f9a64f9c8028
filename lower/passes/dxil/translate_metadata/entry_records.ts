// `!dx.entryPoints`. A record is a function, its name, its signatures, the resources, and a list
// of tagged properties. A library's first record has no function and speaks for the whole module.

import type { Bytes } from "../../../../support/bytes.ts";
import { type Entry, isRootSignatureModule, MODULE_INFO } from "../../../dxil/entries.ts";
import { SHADER_FLAGS } from "../../../dxil/shader_flags.ts";
import type { MetadataNode } from "../../../ir/metadata.ts";
import { isAtLeast, type Stage, STAGES } from "../../../ir/target/triple.ts";
import type { PassContext } from "../../../manager/pass.ts";
import { type Field, record } from "./record.ts";

const TAG = { flags: 0, numThreads: 4, stage: 8, waveSize: 11, waveRange: 23 } as const;

/** The ray-tracing stages have no profile, since they exist only inside libraries. */
const PROFILES: Readonly<Partial<Record<Stage, string>>> = {
  pixel: "ps",
  vertex: "vs",
  geometry: "gs",
  hull: "hs",
  domain: "ds",
  compute: "cs",
  library: "lib",
  mesh: "ms",
  amplification: "as",
};

/** The short name of the triple's stage, such as "cs". */
export function profileOf(context: PassContext): string {
  if (isRootSignatureModule(context)) return "rootsig";
  const { target: { stage }, module, errors } = context;
  return (stage && PROFILES[stage]) ??
    errors.fatal(`the triple "${module.triple}" must end in a shader profile, such as -compute`);
}

/** Reports a fault in the module's metadata, in LLVM's form. */
export function reportFault({ module, errors }: PassContext, message: Bytes): void {
  errors.error(`${module.id}: ${message}\n`);
}

/** The operands of `!dx.entryPoints`. */
export function entryRecords(
  resources: MetadataNode | undefined,
  context: PassContext,
): MetadataNode[] {
  const { stage, entries } = context.analysis(MODULE_INFO);
  const records: Field[][] = [];
  if (stage === "library") {
    const flags = flagProperty(context.analysis(SHADER_FLAGS).moduleWord);
    records.push([undefined, "", undefined, resources, flags]);
  } else if (entries.length > 1) {
    reportFault(context, "Non-library shader: One and only one entry expected");
  }
  for (const entry of entries) {
    records.push([entry.fn, entry.fn.name, undefined, resources, propertiesOf(entry, context)]);
  }
  return records.map((fields) => record(context.module.context, fields));
}

function flagProperty(word: bigint): Field[] {
  return word === 0n ? [] : [TAG.flags, word];
}

function propertiesOf(entry: Entry, context: PassContext): Field[] {
  const { fn, stage, numThreads } = entry;
  const profile = context.target.stage;
  if (stage === undefined) {
    context.errors.refuse(fn, `the "hlsl.shader" attribute names no shader stage`);
    return [];
  }
  const threads = stage === "compute"
    ? [TAG.numThreads, [...numThreads], ...waveProperty(entry, context)]
    : [];
  if (profile === "library") {
    return stage === "library" ? [] : [TAG.stage, STAGES.indexOf(stage), ...threads];
  }
  if (stage !== profile) {
    const subject = `Shader stage '${PROFILES[stage] ?? stage}' for entry '${fn.name}'`;
    const wanted = profile ?? "rootsignature";
    reportFault(context, `${subject} different from specified target profile '${wanted}'`);
  }
  return [...flagProperty(context.analysis(SHADER_FLAGS).wordOf(fn)), ...threads];
}

function waveProperty({ waveSize }: Entry, context: PassContext): Field[] {
  const [least, most] = waveSize;
  const { shaderModel } = context.target;
  if (least === 0) return [];
  if (isAtLeast(shaderModel, 6, 8)) return [TAG.waveRange, [...waveSize]];
  const hasWaveSize = isAtLeast(shaderModel, 6, 6);
  if (hasWaveSize && most === 0) return [TAG.waveSize, [least]];
  const need = hasWaveSize
    ? "6.8 or greater is required to specify wave size range values of"
    : "6.6 or greater is required to specify";
  reportFault(context, `Shader model ${need} the "hlsl.wavesize" function attribute`);
  return [];
}
