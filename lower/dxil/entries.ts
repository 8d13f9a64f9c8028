// What the triple, `!dx.valver` and the `hlsl.*` attributes say about a shader. Prepare deletes
// those attributes, so the container is built from this record and not from the module.

import type { IrFunction } from "../ir/globals.ts";
import { integerIn } from "../ir/metadata.ts";
import { type Stage, STAGES, type Version } from "../ir/target/triple.ts";
import type { Analysis, PassContext } from "../manager/pass.ts";

/** Three numbers of an attribute. They are all 0 when it is absent. */
export type Triplet = readonly [number, number, number];

/** A function with the `hlsl.shader` attribute. */
export interface Entry {
  readonly fn: IrFunction;
  /** Undefined when the attribute names no stage. */
  readonly stage: Stage | undefined;
  readonly numThreads: Triplet;
  /** The least, the most and the preferred number of lanes. */
  readonly waveSize: Triplet;
}

/** A module's versions and entries. */
export interface ModuleInfo {
  readonly shaderModel: Version;
  readonly dxilVersion: Version;
  /** 0.0 when the module gives none, which counts as lower than every version. */
  readonly validatorVersion: Version;
  readonly hasValidatorVersion: boolean;
  /** The triple's. */
  readonly stage: Stage | undefined;
  /** In module order. */
  readonly entries: readonly Entry[];
}

/** The analysis that LLVM calls `dxil-metadata`. */
export const MODULE_INFO: Analysis<ModuleInfo> = {
  name: "dxil-metadata",
  run(context: PassContext): ModuleInfo {
    const { shaderModel, dxilVersion, stage } = context.target;
    const validator = validatorVersionIn(context);
    return {
      shaderModel,
      dxilVersion,
      validatorVersion: validator ?? { major: 0, minor: 0 },
      hasValidatorVersion: validator !== undefined,
      stage,
      entries: [...context.module.functions].flatMap((fn) => entryOf(fn, context) ?? []),
    };
  },
};

/** What `!dx.valver` says now. */
export function validatorVersionIn({ module, errors }: PassContext): Version | undefined {
  const nodes = module.namedMetadata.get("dx.valver");
  if (!nodes) return undefined;
  const [major, minor] = nodes[0]?.operands.map(integerIn) ?? [];
  if (major !== undefined && minor !== undefined) return { major, minor };
  errors.error(`${module.id}: !dx.valver must hold a node of two integers`);
  return undefined;
}

function entryOf(fn: IrFunction, context: PassContext): Entry | undefined {
  const shader = fn.attributes.function.strings.get("hlsl.shader");
  if (shader === undefined) return undefined;
  return {
    fn,
    stage: STAGES.find((stage) => shader.startsWith(stage)),
    numThreads: triplet(fn, "hlsl.numthreads", context),
    waveSize: context.release.translatesWaveSize
      ? triplet(fn, "hlsl.wavesize", context)
      : [0, 0, 0],
  };
}

function triplet(fn: IrFunction, attribute: string, { errors }: PassContext): Triplet {
  const text = fn.attributes.function.strings.get(attribute) || "0,0,0";
  const [first, second, third] = text.split(",").map(Number);
  if (/^\d+,\d+,\d+$/.test(text) && Math.max(first, second, third) < 2 ** 32) {
    return [first, second, third];
  }
  errors.refuse(fn, `"${attribute}" must be three numbers and two commas, not "${text}"`);
  return [0, 0, 0];
}

/** Whether the triple asks for a root signature alone, with no shader. */
export function isRootSignatureModule({ module }: PassContext): boolean {
  return module.triple.split("-")[3] === "rootsignature";
}
