import type { Bytes } from "../../support/bytes.ts";
import type { Stage, Version } from "../ir/target/triple.ts";

/** Everything that decides what a source means. Both drivers and the library fill this in. */
export interface LanguageOptions {
  readonly shaderModel: Version;
  readonly stage: Stage;
  /** The entry function, where the stage is not "library". */
  readonly entry: Bytes;
  /** Whether `-hlsl-entry` named it. Otherwise `clang -cc1` compiles a shader that lacks it. */
  readonly isEntryNamed: boolean;
  /** The language's year. 202x is 2028 and 202y is 2029, as `__HLSL_VERSION` has them. */
  readonly version: number;
  /** Whether a literal without a suffix takes its width from where it is used, as DXC's did before 202x. */
  readonly hasUntypedLiterals: boolean;
  /** Whether `float4`, `abs` and the rest of Clang's `hlsl.h` are declared. */
  readonly hasDefaultHeader: boolean;
  /** Without it, `half` is a type of its own with 32 bits. */
  readonly hasNativeHalf: boolean;
  readonly hasInt16: boolean;
  /** The layout of a matrix that does not state one. */
  readonly isRowMajor: boolean;
  /** Whether a root signature spells out the flags that Direct3D would assume, as Clang's does and DXC's does not. */
  readonly statesDefaultFlags: boolean;
  /** Whether Clang's rules hold where DXC would take more, as for a library call that Clang finds ambiguous. */
  readonly followsClang: boolean;
  /** Whether availability is checked in every function, and not only in those that an entry point reaches. */
  readonly hasStrictAvailability: boolean;
  /** The N of the version 1.N whose flags a root signature may have. */
  readonly rootSignatureMinor: number;
  /** `NAME`, `NAME=VALUE` or `F(x)=VALUE` to define a macro, and `!NAME` to remove one. */
  readonly macros: readonly Bytes[];
  readonly includeDirectories: readonly Bytes[];
  /** What follows each `-W`, in order. */
  readonly warnings: readonly string[];
  /** Where relative paths start. */
  readonly workingDirectory: Bytes;
  /** Gives undefined for a file that is not there. */
  readonly readFile: (path: Bytes) => Bytes | undefined;
}

export const HLSL_2021 = 2021;
export const HLSL_202X = 2028;
export const HLSL_202Y = 2029;

/** The year that `-HV` or `-std=hlsl…` names. */
export function languageVersion(name: string): number | undefined {
  if (name === "202x") return HLSL_202X;
  if (name === "202y") return HLSL_202Y;
  return /^20(15|16|17|18|21)$/.test(name) ? Number(name) : undefined;
}

export function versionName(version: number): string {
  return `hlsl${version === HLSL_202X ? "202x" : version === HLSL_202Y ? "202y" : version}`;
}

export const LATEST_SHADER_MODEL: Version = { major: 6, minor: 10 };

export const DEFAULT_OPTIONS: LanguageOptions = {
  shaderModel: LATEST_SHADER_MODEL,
  stage: "library",
  entry: "main",
  isEntryNamed: false,
  version: HLSL_202X,
  hasUntypedLiterals: false,
  hasDefaultHeader: true,
  hasNativeHalf: false,
  hasInt16: false,
  isRowMajor: false,
  statesDefaultFlags: false,
  followsClang: false,
  hasStrictAvailability: false,
  rootSignatureMinor: 1,
  macros: [],
  includeDirectories: [],
  warnings: [],
  workingDirectory: "/",
  readFile: () => undefined,
};

/** A year of the language as DXC has it. */
export function dxcLanguage(
  version: number = HLSL_2021,
): Pick<LanguageOptions, "version" | "hasUntypedLiterals"> {
  return { version, hasUntypedLiterals: version < HLSL_202X };
}

const PROFILE_STAGES: Readonly<Record<string, Stage>> = {
  cs: "compute",
  lib: "library",
  ps: "pixel",
  vs: "vertex",
  gs: "geometry",
  hs: "hull",
  ds: "domain",
  ms: "mesh",
  as: "amplification",
};

/** What a profile such as `cs_6_5` stands for. */
export function profileTarget(
  profile: string,
): Pick<LanguageOptions, "stage" | "shaderModel"> | undefined {
  const [, prefix, version] = /^([cpvghdma]s|lib)_6_(\d+|x)$/.exec(profile) ?? [];
  const minor = version === "x" && prefix === "lib" ? LATEST_SHADER_MODEL.minor : Number(version);
  return minor <= LATEST_SHADER_MODEL.minor
    ? { stage: PROFILE_STAGES[prefix], shaderModel: { major: 6, minor } }
    : undefined;
}

export function tripleFor({ shaderModel: { major, minor }, stage }: LanguageOptions): Bytes {
  return `dxilv1.${minor}-unknown-shadermodel${major}.${minor}-${stage}`;
}
