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
    "__clang__=1",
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

/** Clang predefines these for C's headers. Their values, or that they are missing, would mislead a source. */
const LACKED = new RegExp(
  "^__(DATE__|TIME(STAMP)?__|BASE_FILE__|FILE_NAME__|INCLUDE_LEVEL__|VERSION__|DIRECTX__|llvm__|clang_|cpp_|has_|" +
    "(U?INT|FLT|L?DBL|L?LONG|SHRT|[SW]?CHAR|BOOL|SIZE|PTRDIFF|POINTER|BYTE_ORDER|ORDER|LITTLE_ENDIAN|FPCLASS|F\\w+_MATH)\\w*__$)",
);

export function isLackedMacro(name: string): boolean {
  return LACKED.test(name);
}
