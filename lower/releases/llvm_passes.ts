// The names of the passes of LLVM 21.1 and 22.1. Asking for one that lowlit lacks is "not
// implemented", while a name that LLVM lacks too is an ordinary error, which a test may expect.

import type { Bytes } from "../../support/bytes.ts";

/** Each target has many passes and flags, and any name with its prefix may be one. */
const TARGET_PREFIX =
  /^(aarch64|amdgpu|amdgcn|arm|avr|bpf|dxil|hexagon|lanai|loongarch|mips|msp430|nvptx|nvvm|ppc|r600|riscv|si|sparc|spirv|systemz|wasm|x86)-/;

/** Whether a name is among the words of a table. */
export function isListed(name: Bytes, table: string): boolean {
  return table.split(/\s/).includes(name) && name !== "";
}

export function isLlvmPass(name: Bytes): boolean {
  return TARGET_PREFIX.test(name) || isListed(name, PASS_NAMES);
}

const PASS_NAMES = `
Arm64ECCallLowering aa aa-eval access-info adce add-discriminators aggressive-instcombine
alignment-from-assumptions alloc-token alloca-hoisting always-inline amdgpustructurizer amode-opt
annotation-remarks annotation2metadata argpromotion asan assign-guid assume-builder assume-simplify
assumption-cache-tracker assumptions atomic-expand attributor attributor-cgscc attributor-light
attributor-light-cgscc barrier basic-aa basiccg bb-sections-profile-reader bbsections-profile-reader
bdce block-freq block-placement-stats bounds-checking branch-prob branch-relaxation break-crit-edges
callbr-prepare callbrprepare called-value-propagation callgraph callsite-splitting canon-freeze
canonicalize-aliases cfguard cg-profile cgscc check-debugify check-debugify-function chr
codegenprepare collector-metadata complex-deinterleaving consthoist constmerge
constraint-elimination convergence-region coro-annotation-elide coro-cleanup coro-cond coro-early
coro-elide coro-split correlated-propagation count-visits cross-dso-cfi cseinfo ctx-instr-gen
ctx-instr-lower ctx-prof-analysis ctx-prof-flatten ctx-prof-flatten-prethinlink cycles da dce ddg
dead-mi-elimination deadargelim deadarghaX0r debug-ata debugify debugify-function
declare-runtime-libcalls declare-to-assign default demanded-bits detect-dead-lanes devirt
dfa-jump-threading dfsan div-rem-pairs domfrontier domtree dot-callgraph dot-cfg dot-cfg-only
dot-ddg dot-dom dot-dom-only dot-post-dom dot-post-dom-only dot-postdom dot-postdom-only dot-regions
dot-regions-only drop-unnecessary-assumes dse dwarf-eh-prepare early-cse early-cse-memssa
early-ifcvt early-machinelicm early-tailduplication edge-bundles ee-instrument elim-avail-extern
embed-bitcode emit-intrinsics emitclausemarkers ephemerals errata-workaround evl-iv-simplify
expand-condsets expand-fp expand-ir-insts expand-large-div-rem expand-memcmp expand-reductions
expand-variadics external-aa extra-simple-loop-unswitch-passes extra-vector-passes extract-blocks
fam-proxy fastpretileconfig fasttileconfig fatlto-cleanup fatlto-pre-link fentry-insert
finalize-isel finalizebundle-test fix-irreducible fixup-statepoint-caller-saved flatten-cfg
flattencfg float2int forceattrs free-machine-function func-properties func-properties-stats
function-attrs function-import function-simplification gc-empty-basic-blocks gc-function gc-lowering
gcn-create-vopd gcn-dpp-combine generic-to-nvvm gisel-known-bits gisel-value-tracking global-merge
global-merge-func globaldce globalopt globals-aa globalsplit guard-widening gvn gvn-hoist gvn-sink
hardware-loops hcommgep helloworld hexinsert hextract hipstdpar-interpose-alloc hipstdpar-math-fixup
hipstdpar-select-accelerator-code hotcoldsplit hwasan hwloops hwloopsfixup indirectbr-expand indvars
infer-address-spaces infer-alignment inferattrs init-undef inject-tli-mappings inline inline-advisor
inliner-ml-advisor-release inliner-size-estimator inliner-wrapper inliner-wrapper-no-mandatory-first
insert-gcov-profiling instcombine instcount instnamer instrprof instruction-select instsimplify
interleaved-access interleaved-load-combine internalize invalidate ipsccp ir-similarity
ir-similarity-identifier ir2vec-vocab irce iroutliner irtranslator iv-users jmc-instrumenter
jump-table-to-switch jump-threading kcfi kernel-info last-run-tracking lazy-block-freq
lazy-branch-prob lazy-value-info lcg lcssa lcssa-verification legalizer libcall-lowering-info
libcalls-shrinkwrap licm lint live-intervals live-reg-matrix live-stacks live-vars livedebugvars
liveintervals liveregmatrix livestacks livevars lnicm load-store-vectorizer loadstore-opt localizer
localstackalloc loop loop-bound-split loop-data-prefetch loop-deletion loop-distribute loop-extract
loop-extract-single loop-flatten loop-fusion loop-idiom loop-idiom-vectorize loop-instsimplify
loop-interchange loop-load-elim loop-mssa loop-predication loop-reduce loop-rotate loop-simplify
loop-simplifycfg loop-sink loop-term-fold loop-unroll loop-unroll-and-jam loop-unroll-full
loop-vectorize loop-versioning loop-versioning-licm loops lower-allow-check lower-amx-intrinsics
lower-amx-type lower-atomic lower-constant-intrinsics lower-emutls lower-expect lower-global-dtors
lower-guard-intrinsic lower-ifunc lower-invoke lower-matrix-intrinsics lower-switch
lower-widenable-condition loweratomic lowerinvoke lowerswitch lowertilecopy lowertypetests lto
lto-pre-link machine-block-freq machine-branch-prob machine-cp machine-cse machine-cycles
machine-dom-tree machine-domfrontier machine-function machine-function-info machine-latecleanup
machine-loops machine-opt-remark-emitter machine-post-dom-tree machine-sanmd machine-scheduler
machine-trace-metrics machine-uniformity machinedomtree machinelicm machinepostdomtree
make-guards-explicit mem2reg memcpyopt memdep memoryssa memprof memprof-context-disambiguation
memprof-module memprof-remove-attributes memprof-use mergefunc mergeicmps mergereturn metarenamer
micromips-reduce-size mldst-motion module-inline module-summary module-summary-analysis
module-summary-info move-auto-init msan mve-laneinterleave mve-tail-predication name-anon-globals
nary-reassociate newgvn no-op-cgscc no-op-function no-op-loop no-op-loopnest no-op-machine-function
no-op-module noinline-nonprevailing norecurse-lto-inference normalize nsan objc-arc objc-arc-aa
objc-arc-apelim objc-arc-contract objc-arc-expand openmp-opt openmp-opt-cgscc openmp-opt-postlink
opt-phis opt-remark-emit opt-remark-emitter pa-eval packets partial-inliner
partially-inline-libcalls pass-instrumentation patchable-function peephole-opt
pgo-force-function-attrs pgo-icall-prom pgo-instr-gen pgo-instr-use pgo-memop-opt
phi-node-elimination phi-values place-backedge-safepoints-impl place-safepoints post-RA-hazard-rec
post-RA-sched post-inline-ee-instrument post-ra-pseudos postdomtree postmisched postra-machine-sink
pre-isel-intrinsic-lowering prepare-functions prepare-globals print print-alias-sets print-callgraph
print-callgraph-sccs print-cfg-sccs print-function print-ir-similarity print-lcg print-lcg-dot
print-memderefs print-module print-must-be-executed-contexts print-mustexecute print-predicateinfo
print-profile-summary print-stack-safety process-imp-defs prof-inject prof-verify profile-summary
profile-summary-info prolog-epilog pseudo-probe pseudo-probe-inserter pseudo-probe-update r600cf
r600mergeclause reaching-def reaching-defs-analysis reargs reassociate recompute-globalsaa
redundant-dbg-inst-elim reg-usage reg-usage-collector reg-usage-propagation reg2mem regalloc-evict
regalloc-priority regbankselect regions register-coalescer rel-lookup-table-converter
remove-loads-into-fake-uses remove-redundant-debug-values rename-independent-subregs repeat
replace-with-veclib require require-all-machine-function-properties rewrite-partial-reg-uses
rewrite-statepoints-for-gc rewrite-symbols rpo-function-attrs rtsan runtime-libcall-info
runtime-library-info safe-stack sample-profile sancov-module sandbox-vectorizer sanmd-module
scalar-evolution scalarize-masked-mem-intrin scalarizer scc-oz-module-inliner sccp scev-aa
scoped-noalias-aa select-optimize separate-const-offset-from-gep shadow-stack-gc-lowering
should-not-run-function-passes should-run-extra-simple-loop-unswitch should-run-extra-vector-passes
shrink-wrap simple-loop-unswitch simplify-type-tests simplifycfg sink sjlj-eh-prepare slot-indexes
slotindexes slp-vectorizer slsr speculative-execution spill-code-placement split-const-for-sdata
split-region-exit-blocks sroa ssp-layout stack-coloring stack-frame-layout stack-protector
stack-safety stack-safety-local stack-slot-coloring static-data-profile-info strip
strip-convergent-intrinsics strip-dead-cg-profile strip-dead-debug-info strip-dead-prototypes
strip-debug-declare strip-gc-relocates strip-nondebug strip-nonlinetable-debuginfo structurizecfg
tailcallelim tailduplication target-ir target-lib-info targetlibinfo targetpassconfig tbaa
tfr-cleanup thinlto thinlto-pre-link thumb2-reduce-size tileconfig tilepreconfig transform-warning
trigger-crash-function trigger-crash-module trigger-verifier-error tsan tsan-module tti
two-address-instruction typepromotion tysan uniformity unify-loop-exits unreachable-mbb-elimination
unreachableblockelim ve-asm-printer ve-isel vec-merger vector-combine verify verify-safepoint-ir
view-callgraph view-cfg view-cfg-only view-dom view-dom-only view-post-dom view-post-dom-only
view-postdom view-postdom-only view-regions view-regions-only virtregmap webassembly-asm-printer
wholeprogramdevirt win-eh-prepare write-bitcode x86argumentstackrebase xcore-asm-printer xcore-isel
xcore-lower-thread-local xray-instrumentation
`;
