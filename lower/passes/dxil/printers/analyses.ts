// The passes that show an analysis. Tests match their text, so the wording and spacing are LLVM's.

import type { Bytes } from "../../../../support/bytes.ts";
import { MODULE_INFO } from "../../../dxil/entries.ts";
import type { Release } from "../../../releases/releases.ts";
import { type HandleType, recordedElement } from "../../../dxil/resources/handle_type.ts";
import { type Resource, RESOURCES } from "../../../dxil/resources/resource_map.ts";
import { resourceTable } from "../../../dxil/resources/table.ts";
import { type FlagRow, rowsIn } from "../../../dxil/shader_flag_table.ts";
import { SHADER_FLAGS } from "../../../dxil/shader_flags.ts";
import { integerOf } from "../../../ir/constants.ts";
import { Numbering } from "../../../text/print/numbering.ts";
import { instructionText, operandText } from "../../../text/print/instruction.ts";
import type { Version } from "../../../ir/target/triple.ts";
import type { Analysis, ModulePass, PassContext } from "../../../manager/pass.ts";

const SAMPLER_TYPES = ["Default", "Comparison", "Mono"];
const FEEDBACK_TYPES = ["MinMip", "MipRegionUsed"];

/** Prints the resource table. */
export const prettyPrinter: ModulePass = printer("dxil-pretty-printer", resourceTable);

/** The printers for which LLVM has no legacy flag. */
export const ANALYSIS_PRINTERS: readonly ModulePass[] = [
  printer("print<dxil-resources>", resourcesText),
  printer("print<dxil-metadata>", moduleInfoText),
  printer("print-dx-shader-flags", shaderFlagsText),
];

/** The legacy flags that run an analysis and show nothing. Two have no result to keep here. */
export const ANALYSIS_FLAGS: readonly ModulePass[] = [
  analysisFlag("dxil-resource-type", []),
  analysisFlag("dxil-resource-binding", []),
  analysisFlag("dxil-resources", [RESOURCES]),
  analysisFlag("dxil-metadata-analysis", [MODULE_INFO]),
  analysisFlag("dx-shader-flag-analysis", [SHADER_FLAGS]),
];

function printer(name: string, text: (context: PassContext) => Bytes): ModulePass {
  return { name, keeps: "all", run: (context) => context.log.write(text(context)) };
}

function analysisFlag(name: string, needs: readonly Analysis<unknown>[]): ModulePass {
  return { name, needs, keeps: "all", run(): void {} };
}

function lines(texts: readonly (Bytes | false | undefined)[]): Bytes {
  return texts.map((text) => text ? `${text}\n` : "").join("");
}

function resourcesText(context: PassContext): Bytes {
  const { all } = context.analysis(RESOURCES);
  const numbering = new Numbering(context.module);
  const records = all.map((resource, index) =>
    `Resource ${index}:\n${bindingText(resource)}${handleText(resource.handle, context.release)}\n`
  );
  const calls = all.flatMap(({ calls }, index) =>
    calls.filter(({ call }) => call.parent)
      .map(({ call }) => `Call bound to ${index}:${instructionText(call, numbering)}`)
  );
  return records.join("") + lines(calls);
}

function bindingText({ name, id, space, lowerBound, calls, counter, symbol }: Resource): Bytes {
  return lines([
    name && `  Name: ${name}`,
    symbol && `  Symbol: ${operandText(symbol)}`,
    "  Binding:",
    `    Record ID: ${id}`,
    `    Space: ${space}`,
    `    Lower Bound: ${lowerBound}`,
    `    Size: ${integerOf(calls[0].call.operand(2))}`,
    "  Globally Coherent: 0",
    `  Counter Direction: ${counter}`,
  ]);
}

function handleText(handle: HandleType, release: Release): Bytes {
  const { resourceClass, kind, typed, structured, samplerType, feedbackType } = handle;
  const stored = typed && recordedElement(typed, release);
  const fields = {
    "Class": resourceClass === "CBuffer" ? release.cbufferClassName : resourceClass,
    "Kind": kind === "TypedBuffer" ? "Buffer" : kind,
    "CBuffer size": handle.cbufferSize,
    "Sampler Type": SAMPLER_TYPES[samplerType ?? -1],
    "IsROV": resourceClass === "UAV" ? Number(handle.isRasterizerOrdered ?? false) : undefined,
    "Sample Count": handle.sampleCount,
    "Buffer Stride": structured?.stride,
    "Alignment": structured?.alignLog2,
    "Element Type": stored === typed?.type ? stored : `${typed?.type} (stored as ${stored})`,
    "Element Count": typed?.count,
    "Feedback Type": FEEDBACK_TYPES[feedbackType ?? -1],
  };
  return lines(
    Object.entries(fields).map(([label, value]) => value !== undefined && `  ${label}: ${value}`),
  );
}

function moduleInfoText(context: PassContext): Bytes {
  const info = context.analysis(MODULE_INFO);
  const entries = info.entries.flatMap(({ fn, stage, numThreads }) => [
    ` ${fn.name}`,
    `  Function Shader Stage : ${stage ?? "unknown"}`,
    `  NumThreads: ${numThreads.join()}`,
  ]);
  const hasMinor = /shadermodel\d+\./.test(context.module.triple);
  return lines([
    `Shader Model Version : ${hasMinor ? versionText(info.shaderModel) : info.shaderModel.major}`,
    `DXIL Version : ${versionText(info.dxilVersion)}`,
    `Target Shader Stage : ${info.stage ?? "unknown"}`,
    `Validator Version : ${info.hasValidatorVersion ? versionText(info.validatorVersion) : 0}`,
  ]) + lines(entries);
}

function versionText({ major, minor }: Version): string {
  return `${major}.${minor}`;
}

function shaderFlagsText(context: PassContext): Bytes {
  const flags = context.analysis(SHADER_FLAGS);
  const rows = rowsIn(flags.combined);
  const notes = [
    "; Note: shader requires additional functionality:",
    ...rows.filter(({ featureBit }) => featureBit !== undefined).map(flagLine),
    "; Note: extra DXIL module flags:",
    ...rows.filter(({ featureBit }) => featureBit === undefined).map(flagLine),
    ";",
  ];
  const functions = context.module.definitions()
    .map((fn) => `; Function ${fn.name} : ${hexWord(flags.wordOf(fn))}\n;`);
  return lines([
    "; Combined Shader Flags for Module",
    `; Shader Flags Value: ${hexWord(flags.moduleWord)}\n;`,
    ...rows.length > 0 ? notes : [],
    "; Shader Flags for Module Functions",
  ]) + lines(functions);
}

function flagLine({ description }: FlagRow): string {
  return `;       ${description}`;
}

function hexWord(word: bigint): string {
  return `0x${word.toString(16).padStart(8, "0")}`;
}
