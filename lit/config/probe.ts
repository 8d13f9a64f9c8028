// Asks real tools what a build tree's site config would have said: targets, triple and assertions.

import { fromText } from "../../support/bytes.ts";
import { statIfPresent } from "../../support/files.ts";
import { PROBE_SECONDS } from "../limits.ts";
import { literal } from "../script/literal.ts";
import type { Substitution } from "../script/substitutions.ts";
import type { Toolchain } from "./settings.ts";

/** Each of LLVM's targets, with one of the architectures that it registers. */
const TARGETS = {
  AArch64: "aarch64",
  AMDGPU: "amdgcn",
  ARC: "arc",
  ARM: "arm",
  AVR: "avr",
  BPF: "bpf",
  CSKY: "csky",
  DirectX: "dxil",
  Hexagon: "hexagon",
  Lanai: "lanai",
  LoongArch: "loongarch64",
  M68k: "m68k",
  Mips: "mips",
  MSP430: "msp430",
  NVPTX: "nvptx",
  PowerPC: "ppc32",
  RISCV: "riscv32",
  Sparc: "sparc",
  SPIRV: "spirv32",
  SystemZ: "systemz",
  VE: "ve",
  WebAssembly: "wasm32",
  X86: "x86",
  XCore: "xcore",
  Xtensa: "xtensa",
};

export async function probeToolchain(directories: readonly string[]): Promise<Toolchain> {
  const find = (name: string): string | undefined =>
    directories.map((directory) => `${directory}/${name}`).find(statIfPresent);
  const clang = find("clang");
  const lister = find("llc") ?? find("llvm-mc") ?? find("llvm-objdump");
  const answers = await Promise.all([
    ask(lister ?? find("opt") ?? clang, "--version"),
    ask(lister ? undefined : clang, "--print-targets"),
    ask(lister || clang ? undefined : find("llvm-config"), "--targets-built"),
    ask(clang, "-print-resource-dir"),
  ]);
  const text = answers[0] + answers[1];
  const listed = new Set([...text.match(/(?<=^ +)\S+(?= +- )/gm) ?? [], ...answers[2].split(/\s/)]);
  return {
    directories,
    targets: Object.entries(TARGETS).filter((names) => names.some((name) => listed.has(name)))
      .map(([target]) => target),
    triple: /^ *(?:Default target|Target): (\S+)/m.exec(text)?.[1],
    hasAssertions: /with assertions|\+assertions/.test(text),
    substitutions: clang ? clangSubstitutions(clang, answers[3].trim()) : [],
  };
}

async function ask(program: string | undefined, flag: string): Promise<string> {
  if (program === undefined) return "";
  const signal = AbortSignal.timeout(PROBE_SECONDS * 1000);
  const { stdout } = await new Deno.Command(program, { args: [flag], signal }).output();
  return new TextDecoder().decode(stdout);
}

function clangSubstitutions(path: string, resources: string): Substitution[] {
  const clang = literal(fromText(path));
  const headers = literal(fromText(`${resources}/include`));
  return [
    ["%clang_cc1\\b", `${clang} -cc1 -internal-isystem ${headers} -nostdsysteminc`],
    ["%clang_cpp\\b", `${clang} --driver-mode=cpp`],
    ["%clang_cl\\b", `${clang} --driver-mode=cl`],
    ["%clang_dxc\\b", `${clang} --driver-mode=dxc`],
    ["%clangxx\\b", `${clang} --driver-mode=g++`],
    ["%clang\\b", clang],
  ];
}
