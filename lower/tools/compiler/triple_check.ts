// LLVM's tools stop at a triple whose architecture they have never heard of.

import type { Bytes } from "../../../support/bytes.ts";
import type { Module } from "../../ir/module.ts";
import { shaderTarget } from "../../ir/target/triple.ts";
import { RELEASES } from "../../releases/releases.ts";

// deno-fmt-ignore
const ARCHITECTURES = [
  "unknown", "i[3-9]86", "amd64", "x86_64h?", "(powerpc|ppc)(32|64)?(le)?", "powerpcspe", "ppu",
  "xscale(eb)?", "aarch64(_be|_32|_lfi)?", "arm64(_32|ec?)?", "(arm|thumb)(eb)?(v\\d[\\w.]*)?", "arc",
  "avr", "m68k", "msp430", "mips(64|n32|allegrex|isa(32|64))?(r6)?(e[lb]|e)?", "r600", "amdgcn",
  "amdgpu[\\d.]*", "riscv(32|64)(be)?", "hexagon", "s390x", "systemz", "sparc(el|v9|64)?",
  "tce(le(64)?)?", "xcore", "nvptx(64)?", "(amdil|hsail|spir)(64)?", "spirv(32|64)?(v?1\\.[0-6])?",
  "kalimba\\w*", "lanai", "renderscript(32|64)", "shave", "ve", "wasm(32|64)", "csky",
  "loongarch(32|64)", "xtensa", "bpf(el|eb|_le|_be)?", "dxil",
];
const ARCHITECTURE = new RegExp(`^(${ARCHITECTURES.join("|")})?$`);

/** What follows the tool's name when it refuses the module's triple. */
export function tripleFault(
  { triple, context }: Module,
  generatesCode: boolean,
): Bytes | undefined {
  const { latestShaderModelMinor } = RELEASES[context.release];
  const { isDxil, shaderModel, dxilVersion } = shaderTarget(triple, latestShaderModelMinor);
  if (isDxil && shaderModel.major === 6 && shaderModel.minor > latestShaderModelMinor) {
    return "LLVM ERROR: Unsupported Shader Model version";
  }
  const [architecture] = triple.split("-");
  if (isDxil ? dxilVersion.minor <= latestShaderModelMinor : ARCHITECTURE.test(architecture)) {
    return undefined;
  }
  return generatesCode
    ? `error: unable to get target for '${triple}', see --version and --triple.`
    : `unrecognized architecture '${architecture}' provided.`;
}
