import { STAGES } from "../../ir/target/triple.ts";
import type { LanguageOptions } from "../options.ts";

const NAMED_STAGES = [
  "vertex",
  "pixel",
  "geometry",
  "hull",
  "domain",
  "compute",
  "amplification",
  "mesh",
  "library",
] as const;

/** The macros that every source starts with, then the command line's, in `-D`'s form. */
export function predefinedMacros(options: LanguageOptions): string[] {
  return [
    "__hlsl_clang=1",
    `__HLSL_VERSION=${options.version}`,
    ...options.hasNativeHalf && options.hasInt16 ? ["__HLSL_ENABLE_16_BIT=1"] : [],
    ...NAMED_STAGES.map((stage) =>
      `__SHADER_STAGE_${stage.toUpperCase()}=${STAGES.indexOf(stage)}`
    ),
    `__SHADER_TARGET_STAGE=${STAGES.indexOf(options.stage)}`,
    `__SHADER_TARGET_MAJOR=${options.shaderModel.major}`,
    `__SHADER_TARGET_MINOR=${options.shaderModel.minor}`,
    ...options.macros,
  ];
}
