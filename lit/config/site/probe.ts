// Asks real tools what a build tree's site config would have said.

import { dirname } from "node:path";
import { fromText, toText } from "../../../support/bytes.ts";
import { statIfPresent } from "../../../support/files.ts";
import { PROBE_SECONDS } from "../../limits.ts";
import type { Toolchain } from "../settings.ts";
import { thoseThatHold } from "./features.ts";
import { readInstallation } from "./installation.ts";
import { clangSubstitutions } from "./substitutions.ts";
import type { Site } from "./values.ts";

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

type Find = (name: string) => string | undefined;

/** @param base What holds where the tools cannot tell. */
export async function probeToolchain(
  directories: readonly string[],
  base: Site,
): Promise<Toolchain> {
  const find: Find = (name) =>
    directories.map((directory) => `${directory}/${name}`).find(statIfPresent);
  const [clang, readobj] = ["clang", "llvm-readobj"].map(find);
  const lister = find("llc") ?? find("llvm-mc") ?? find("llvm-objdump");
  const main = lister ?? find("opt") ?? clang ?? find("llvm-config") ?? find("FileCheck");
  const installed = main === undefined ? {} : readInstallation(main);
  const [banner, targets, built, resources, needed, zlib, zstd] = await Promise.all([
    ask(lister ?? find("opt") ?? clang, "--version"),
    ask(lister ? undefined : clang, "--print-targets"),
    ask(lister || clang ? undefined : find("llvm-config"), "--targets-built"),
    ask(clang, "-print-resource-dir"),
    ask(readobj, "--needed-libs", readobj!),
    installed.have_zlib ?? compresses("zlib", find) ?? base.have_zlib,
    installed.have_zstd ?? compresses("zstd", find) ?? base.have_zstd,
  ]);
  const text = banner + targets;
  const listed = new Set([...text.match(/(?<=^ +)\S+(?= +- )/gm) ?? [], ...built.split(/\s/)]);
  const names = Object.entries(TARGETS).filter((names) => names.some((name) => listed.has(name)));
  const triple = /^ *(?:Default target|Target): (\S+)/m.exec(text)?.[1];
  const site: Site = {
    ...base,
    ...triplesOf(triple),
    ...byToolsPresent(find),
    llvm_tools_dir: fromText(main === undefined ? directories[0] : dirname(main)),
    targets_to_build: names.map(([target]) => ` ${target}`).join(""),
    enable_assertions: /with assertions|\+assertions/.test(text),
    link_llvm_dylib: /libLLVM[-.]/.test(needed),
    libcxx_used: needed.includes("libc++"),
    ...installed,
    have_zlib: zlib,
    have_zstd: zstd,
  };
  const features = thoseThatHold({
    debug: /DEBUG build/.test(text),
    "cxx-shared-library": /lib(std)?c\+\+/.test(needed),
    ld_plugin: site.gold_executable !== "" &&
      statIfPresent(`${toText(site.llvm_shlib_dir)}/LLVMgold.so`) !== undefined,
  });
  const substitutions = clang ? clangSubstitutions(clang, resources.split("\n")[0]) : [];
  const version = /(?:LLVM|clang) version (\d+\.\d+)/.exec(banner)?.[1];
  return {
    directories,
    version,
    site,
    hasDefaultTarget: triple !== undefined,
    features,
    substitutions,
  };
}

/** A default target that is this machine's is how the build spells the host, too. */
function triplesOf(triple: string | undefined): Partial<Site> {
  if (triple === undefined) return {};
  const { arch, os } = Deno.build;
  const isHost = triple.replace(/^arm64/, "aarch64").startsWith(arch) && triple.includes(os);
  return { target_triple: triple, ...isHost && { host_triple: triple, llvm_host_triple: triple } };
}

/** Each of these options of a build adds a tool. */
function byToolsPresent(find: Find): Partial<Site> {
  const has = (name: string): boolean => find(name) !== undefined;
  return {
    build_examples: has("Kaleidoscope-Ch3"),
    dxil_tests: has("dxil-dis"),
    have_libxml2: has("llvm-mt"),
    have_llvm_driver: has("llvm"),
    llvm_locstats_used: has("llvm-locstats"),
    llvm_use_intel_jitevents: has("llvm-jitlistener"),
    spirv_tools_tests: has("spirv-val"),
  };
}

/** Undefined if there is no tool to try. */
function compresses(format: string, find: Find): Promise<boolean> | undefined {
  const program = find("llvm-objcopy") ?? find("llvm-mc");
  if (program === undefined) return undefined;
  return ask(program, `--compress-debug-sections=${format}`, "/nonexistent/input")
    .then((answer) => answer.includes("/nonexistent/input"));
}

/** Both of its streams. */
async function ask(program: string | undefined, ...args: string[]): Promise<string> {
  if (program === undefined) return "";
  const signal = AbortSignal.timeout(PROBE_SECONDS * 1000);
  const { stdout, stderr } = await new Deno.Command(program, { args, signal }).output();
  return [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
}
