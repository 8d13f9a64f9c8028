// A target triple's parts: architecture, vendor, operating system and environment. For DXIL the
// last two are the shader model and the stage.

import type { Bytes } from "../../../support/bytes.ts";
import { memoized } from "../../../support/memo.ts";

/** A version such as 6.3. Compare versions with {@link isAtLeast}. */
export interface Version {
  readonly major: number;
  readonly minor: number;
}

/** The shader stages, in the order of their codes in metadata and containers. */
export const STAGES = [
  "pixel",
  "vertex",
  "geometry",
  "hull",
  "domain",
  "compute",
  "library",
  "raygeneration",
  "intersection",
  "anyhit",
  "closesthit",
  "miss",
  "callable",
  "mesh",
  "amplification",
] as const;
export type Stage = typeof STAGES[number];

/** What a triple says about a shader. A version that it does not give is 0.0. */
export interface ShaderTarget {
  readonly isDxil: boolean;
  readonly shaderModel: Version;
  readonly dxilVersion: Version;
  readonly stage: Stage | undefined;
}

export function isAtLeast(version: Version, major: number, minor: number): boolean {
  return version.major > major || (version.major === major && version.minor >= minor);
}

/** @param latestMinor What the `x` of `shadermodel6.x` stands for. */
export function shaderTarget(triple: Bytes, latestMinor: number): ShaderTarget {
  return (targetReaders[latestMinor] ??= memoized((text) => readTarget(text, latestMinor)))(triple);
}

const targetReaders: ((triple: Bytes) => ShaderTarget)[] = [];

function readTarget(triple: Bytes, latestMinor: number): ShaderTarget {
  const [architecture, , system = "", environment = ""] = triple.split("-");
  const model = /^shadermodel(\d+)(?:\.(\d+|x))?/.exec(system);
  const shaderModel = {
    major: Number(model?.[1] ?? 0),
    minor: model?.[2] === "x" ? latestMinor : Number(model?.[2] ?? 0),
  };
  const explicit = /^dxilv1\.(\d+)$/.exec(architecture);
  const implied = shaderModel.major === 6 ? shaderModel.minor : 0;
  return {
    isDxil: explicit !== null || architecture === "dxil",
    shaderModel,
    dxilVersion: { major: 1, minor: explicit ? Number(explicit[1]) : implied },
    stage: STAGES.find((stage) => environment.startsWith(stage)),
  };
}
