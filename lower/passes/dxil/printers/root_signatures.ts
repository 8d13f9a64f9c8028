// Shows each function's root signature. Flags are shown only in the versions that store them.

import { samplersOffsetOf } from "../../../container/parts/root_signature/binary.ts";
import type { Release } from "../../../releases/releases.ts";
import { ROOT_SIGNATURES } from "../../../dxil/root_signature/analysis.ts";
import {
  PARAMETER_TYPES,
  PARAMETERS_OFFSET,
  RANGE_TYPES,
  type RootParameter,
  type RootSignature,
  VISIBILITIES,
} from "../../../dxil/root_signature/signature.ts";
import type { ModulePass, PassContext } from "../../../manager/pass.ts";

export const printRootSignatures: ModulePass = {
  name: "print<dxil-root-signature>",
  needs: [ROOT_SIGNATURES],
  keeps: "all",
  run(context: PassContext): void {
    const { module, release, log } = context;
    if (release.printsNoEmptyRootSignatureList && context.analysis(ROOT_SIGNATURES).size === 0) {
      return;
    }
    log.write("Root Signature Definitions\n");
    for (const fn of module.functions) {
      const signature = context.analysis(ROOT_SIGNATURES).get(fn);
      if (!signature) continue;
      log.write(`Definition for '${fn.name}':\n${signatureLines(signature, release).join("\n")}\n`);
    }
  },
};

function signatureLines(signature: RootSignature, release: Release): string[] {
  const { flags, version, parameters, samplers } = signature;
  return [
    `Flags: 0x${flags.toString(16).padStart(6, "0")}`,
    `Version: ${version}`,
    `RootParametersOffset: ${PARAMETERS_OFFSET}`,
    `NumParameters: ${parameters.length}`,
    ...parameters.flatMap((parameter) => listItem(parameterLines(parameter, version, release))),
    `NumStaticSamplers: ${samplers.length}`,
    `StaticSamplersOffset: ${samplers.length > 0 ? samplersOffsetOf(signature) : 0}`,
  ];
}

function parameterLines(parameter: RootParameter, version: number, release: Release): string[] {
  const shown = (names: readonly string[], name: string): string | number =>
    release.namesRootSignatureCodes ? name : names.indexOf(name);
  const flagLines = (flags: number): string[] => version > 1 ? [`Flags: ${flags}`] : [];
  const lines = [
    `Parameter Type: ${shown(PARAMETER_TYPES, parameter.type)}`,
    `Shader Visibility: ${shown(VISIBILITIES, VISIBILITIES[parameter.visibility])}`,
  ];
  if (parameter.type === "DescriptorTable") {
    const ranges = parameter.ranges.flatMap(({ type, space, register, count, offset, flags }) =>
      listItem([
        `Range Type: ${shown(RANGE_TYPES, type)}`,
        `Register Space: ${space}`,
        `Base Shader Register: ${register}`,
        `Num Descriptors: ${count}`,
        `Offset In Descriptors From Table Start: ${offset}`,
        ...flagLines(flags),
      ])
    );
    return lines.concat(`NumRanges: ${parameter.ranges.length}`, ranges);
  }
  lines.push(`Register Space: ${parameter.space}`, `Shader Register: ${parameter.register}`);
  return parameter.type === "Constants32Bit"
    ? lines.concat(`Num 32 Bit Values: ${parameter.count}`)
    : lines.concat(flagLines(parameter.flags));
}

function listItem(lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? "- " : "  ") + line);
}
