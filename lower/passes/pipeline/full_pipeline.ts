// What `llc` runs on a shader that LLVM's own pipeline cannot turn into valid DXIL, and what
// `clang-dxc` always runs: the optimizer, then the release's passes with some of ours among them.

import type { IrFunction } from "../../ir/globals.ts";
import type { FunctionPass, Pass } from "../../manager/pass.ts";

/** A pass by its name, or function passes of which some run only where others made a change. */
type Entry = string | { readonly ifChanged: readonly string[]; readonly then: readonly Entry[] };

/** The common simplifications. Each pass leaves work for the next. */
const SIMPLIFY: readonly Entry[] = [
  "lowlit-propagate-constants",
  "lowlit-simplify-instructions",
  { ifChanged: ["lowlit-simplify-cfg"], then: ["lowlit-simplify-instructions"] },
];

const CLEAN_UP = ["lowlit-number-values", "lowlit-dead-stores", "lowlit-dead-code"];

/** Leaves one function for each entry, with scalars in SSA values and handles out of memory. */
const OPTIMIZER: readonly Entry[] = [
  "lowlit-internalize",
  "lowlit-promote",
  "lowlit-inline",
  "globaldce",
  "lowlit-dead-code",
  "lowlit-localize-globals",
  "lowlit-split-pointer-choices",
  "lowlit-number-handles",
  "lowlit-sroa",
  "lowlit-remove-space-casts",
  "lowlit-localize-globals",
  "lowlit-sroa",
  ...SIMPLIFY,
  // A slot can be split once its indices are constants, or its address is no longer chosen.
  { ifChanged: ["lowlit-split-pointer-choices", "lowlit-sroa"], then: SIMPLIFY },
  {
    ifChanged: ["lowlit-unroll-for-constants", "lowlit-select-handles", "lowlit-sroa"],
    then: ["lowlit-split-pointer-choices", "lowlit-sroa", ...SIMPLIFY],
  },
  { ifChanged: ["lowlit-loop-copies"], then: ["lowlit-simplify-instructions"] },
  ...CLEAN_UP,
  "lowlit-rebind-globals",
  "lowlit-localize-globals",
  "globaldce",
];

/** Takes out what is left after op lowering that the validator would reject. */
const LEGALIZE: readonly Entry[] = [
  "lowlit-remove-unreachable",
  "lowlit-flatten-memory",
  {
    ifChanged: ["lowlit-split-values", "lowlit-widen-integers", "lowlit-mend-ops"],
    then: ["lowlit-simplify-instructions", "lowlit-dead-stores"],
  },
  "lowlit-number-values",
  "lowlit-flatten-memory",
  "lowlit-fix-irreducible",
  "lowlit-define-values",
  "lowlit-dead-code",
  "lowlit-tidy-module",
  "lowlit-record-flags",
];

/** Our passes, by the pass of the release that they go before. */
const BEFORE: Readonly<Record<string, readonly Entry[]>> = {
  "dxil-resource-access": ["lowlit-split-resource-choices"],
  "dxil-intrinsic-expansion": ["lowlit-expand-intrinsics"],
  "dxil-data-scalarization": ["lowlit-flatten-memory"],
  "dxil-legalize": ["lowlit-split-values", "lowlit-sroa", ...SIMPLIFY, ...CLEAN_UP],
  "dxil-translate-metadata": ["lowlit-mark-comparison-samplers"],
  "dxil-prepare": LEGALIZE,
};

/** The passes for one run, as they remember which functions have changed. */
export function fullPipeline(
  releasePasses: readonly string[],
  passNamed: (name: string) => Pass,
): Pass[] {
  const passesOf = (entry: Entry): Pass[] =>
    typeof entry === "string" ? [passNamed(entry)] : conditional(
      entry.ifChanged.map(passNamed) as FunctionPass[],
      entry.then.flatMap(passesOf) as FunctionPass[],
    );
  const lowering = releasePasses.flatMap((name) => [...BEFORE[name] ?? [], name]);
  return [...OPTIMIZER, ...lowering].flatMap(passesOf);
}

function conditional(
  first: readonly FunctionPass[],
  then: readonly FunctionPass[],
): FunctionPass[] {
  const changed = new Set<IrFunction>();
  const watched = (pass: FunctionPass): FunctionPass => ({
    ...pass,
    runOnFunction(fn, context): boolean {
      const hasChanged = pass.runOnFunction(fn, context) !== false;
      if (hasChanged) changed.add(fn);
      return hasChanged;
    },
  });
  const guarded = (pass: FunctionPass): FunctionPass => ({
    ...pass,
    runOnFunction: (fn, context) => changed.has(fn) && pass.runOnFunction(fn, context),
  });
  return [...first.map(watched), ...then.map(guarded)];
}
