import type { Bytes } from "../../../support/bytes.ts";
import { shaderTarget } from "./triple.ts";

const SYSTEMS =
  /^(shadermodel|linux|darwin|macos|ios|win32|windows|freebsd|amdhsa|cuda|wasi|vulkan)/;

/** A triple as `-mtriple` stores it: gaps filled, and the DXIL version spelled out. */
export function normalizeTriple(triple: Bytes, latestShaderModelMinor: number): Bytes {
  const parts = triple.split("-");
  if (SYSTEMS.test(parts[1] ?? "")) parts.splice(1, 0, "");
  if (parts[0] === "dxil" && parts[2]?.startsWith("shadermodel")) {
    const { dxilVersion } = shaderTarget(parts.join("-"), latestShaderModelMinor);
    parts[0] = `dxilv1.${dxilVersion.minor}`;
  }
  return parts.map((part) => part || "unknown").join("-");
}
