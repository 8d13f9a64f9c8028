// Which commands are LLVM's tools. Many machines have some release of these on PATH, and a verdict
// must not depend on it.

/** The tools that tests commonly run, or that a pattern below would not cover. */
export const COMMON_LLVM_TOOLS: readonly string[] = `
opt llc lli lli-child-target bugpoint dsymutil obj2yaml yaml2obj yaml-bench verify-uselistorder
sancov sanstats reduce-chunk-list FileCheck not count split-file UnicodeNameMappingGenerator
clang clang++ clang-cl clang-cpp clang-dxc clangd c-index-test diagtool hmaptool modularize pp-trace
find-all-symbols scan-build analyze-build intercept-build amdgpu-arch nvptx-arch offload-arch
lld ld.lld ld64.lld lld-link wasm-ld lldb flang bbc tco fir-opt perf2bolt merge-fdata
dxc dxv dxa dxil-dis offloader api-query imgdiff
llvm-ar llvm-as llvm-bcanalyzer llvm-config llvm-cov llvm-cxxfilt llvm-diff llvm-dis llvm-dwarfdump
llvm-extract llvm-link llvm-lto llvm-lto2 llvm-mc llvm-mca llvm-nm llvm-objcopy llvm-objdump
llvm-profdata llvm-readelf llvm-readobj llvm-reduce llvm-size llvm-strip llvm-symbolizer llvm-tblgen
`.trim().split(/\s+/);

const COMMON = new Set(COMMON_LLVM_TOOLS);
const FAMILY = /^(llvm|clang|flang|lldb|mlir)-[\w+.-]+$/;
/** Distributions install `opt-14` beside `opt`. */
const VERSION = /-\d+(\.\d+)*$/;

export function isLlvmTool(name: string): boolean {
  return FAMILY.test(name) || COMMON.has(name.replace(VERSION, ""));
}

/** The tools that some text mentions. It may yield words that are never run. */
export function llvmToolsIn(text: string): string[] {
  return (text.match(/[\w+.-]+/g) ?? []).filter(isLlvmTool);
}

/** What lit's shell does itself, whatever is on PATH. */
export const SHELL_BUILT_INS: ReadonlySet<string> = new Set(
  [":", "cat", "diff", "echo", "env", "mkdir", "not", "rm"],
);
