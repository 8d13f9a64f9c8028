// What `llc` runs on a shader that LLVM's own pipeline cannot turn into valid DXIL, and what
// `clang-dxc` always runs: the optimizer, then the release's passes with some of ours among them.

/** The common simplifications. Each pass leaves work for the next. */
const SIMPLIFY = [
  "lowlit-sroa",
  "lowlit-propagate-constants",
  "lowlit-simplify-instructions",
  "lowlit-simplify-cfg",
];

const CLEAN_UP = [
  "lowlit-simplify-instructions",
  "lowlit-number-values",
  "lowlit-dead-stores",
  "lowlit-dead-code",
];

/** Leaves one function for each entry, with scalars in SSA values and handles out of memory. */
const OPTIMIZER = [
  "lowlit-internalize",
  "lowlit-promote",
  "lowlit-inline",
  "globaldce",
  "lowlit-dead-code",
  "lowlit-localize-globals",
  "lowlit-split-pointer-choices",
  "lowlit-number-handles",
  "lowlit-sroa",
  "lowlit-localize-globals",
  ...SIMPLIFY,
  "lowlit-index-pointers",
  "lowlit-split-pointer-choices",
  ...SIMPLIFY,
  "lowlit-unroll-for-constants",
  "lowlit-select-handles",
  ...SIMPLIFY,
  "lowlit-loop-copies",
  ...CLEAN_UP,
  "lowlit-rebind-globals",
  "lowlit-localize-globals",
  "lowlit-simplify-cfg",
  "globaldce",
];

/** Takes out what is left after op lowering that the validator would reject. */
const LEGALIZE = [
  "lowlit-remove-unreachable",
  "lowlit-flatten-memory",
  "lowlit-split-values",
  "lowlit-widen-integers",
  "lowlit-mend-ops",
  ...CLEAN_UP,
  "lowlit-flatten-memory",
  "lowlit-fix-irreducible",
  "lowlit-define-values",
  "lowlit-dead-code",
  "lowlit-tidy-module",
  "lowlit-record-flags",
];

/** Our passes, by the pass of the release that they go before. */
const BEFORE: Readonly<Record<string, readonly string[]>> = {
  "dxil-resource-access": ["lowlit-split-resource-choices"],
  "dxil-intrinsic-expansion": ["lowlit-expand-intrinsics"],
  "dxil-data-scalarization": ["lowlit-flatten-memory"],
  "dxil-legalize": ["lowlit-split-values", ...SIMPLIFY, ...CLEAN_UP],
  "dxil-translate-metadata": ["lowlit-mark-comparison-samplers"],
  "dxil-prepare": LEGALIZE,
};

export function fullPipeline(releasePasses: readonly string[]): string[] {
  return [...OPTIMIZER, ...releasePasses.flatMap((name) => [...BEFORE[name] ?? [], name])];
}
