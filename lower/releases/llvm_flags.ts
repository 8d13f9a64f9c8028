// The names of the flags that `opt` and `llc` of LLVM 21.1 and 22.1 take, beside the passes.

import type { Bytes } from "../../support/bytes.ts";
import { isListed, isLlvmPass } from "./llvm_passes.ts";

/** For a flag that LLVM has, what to report as not implemented. */
export function lackedFlag(name: Bytes): Bytes | undefined {
  if (isLlvmPass(name)) return `pass ${name}`;
  return isListed(name, FLAG_NAMES) ? `flag -${name}` : undefined;
}

const FLAG_NAMES = `
I M O O0 O1 O2 O3 Os Oz S W aa-pipeline aarch64o0prelegalizercombiner-disable-rule
aarch64o0prelegalizercombiner-only-enable-rule aarch64postlegalizercombiner-disable-rule
aarch64postlegalizercombiner-only-enable-rule aarch64postlegalizerlowering-disable-rule
aarch64postlegalizerlowering-only-enable-rule aarch64prelegalizercombiner-disable-rule
aarch64prelegalizercombiner-only-enable-rule abort-on-max-devirt-iterations-reached acc-max-width
acc-min-depth acc-reassoc accel-tables adce-remove-control-flow adce-remove-loops
add-linkage-names-to-declaration-call-origins addr-sink-combine-base-gv addr-sink-combine-base-offs
addr-sink-combine-base-reg addr-sink-combine-scaled-reg addr-sink-new-phis addr-sink-new-select
addr-sink-using-gep addrsig agg-antidep-debugdiv agg-antidep-debugmod aggregate-extracted-args
aggressive-ext-opt aggressive-instcombine-max-scan-instrs aggressive-machine-cse aix-ssp-tb-bit
alias-set-saturation-threshold align-all-blocks align-all-functions align-all-nofallthru-blocks
align-loops align-neon-spills alloc-token-cover-replaceable-new alloc-token-extended
alloc-token-fallback alloc-token-fast-abi alloc-token-max alloc-token-prefix allow-arm-wlsloops
allow-ginsert-as-artifact allow-incomplete-ir allow-unroll-and-jam ambiguous-new-hint-value
amdgpupostlegalizercombiner-disable-rule amdgpupostlegalizercombiner-only-enable-rule
amdgpuprelegalizercombiner-disable-rule amdgpuprelegalizercombiner-only-enable-rule
amdgpuregbankcombiner-disable-rule amdgpuregbankcombiner-only-enable-rule amdhsa-code-object-version
annotate-inline-phase annotate-sample-profile-inline-phase append-content-hash-outlined-name
apply-ext-tsp-for-size arc-contract-use-objc-claim-rv arc-opt-max-ptr-states argext-abi-check
arm64ec-generate-thunks arm64ec-lower-direct-to-indirect as-secure-log-file asan-always-slow-path
asan-constructor-kind asan-debug asan-debug-func asan-debug-max asan-debug-min asan-debug-stack
asan-destructor-kind asan-detect-invalid-pointer-cmp asan-detect-invalid-pointer-pair
asan-detect-invalid-pointer-sub asan-force-dynamic-shadow asan-force-experiment asan-globals
asan-globals-live-support asan-guard-against-version-mismatch asan-initialization-order
asan-instrument-address-spaces asan-instrument-atomics asan-instrument-byval
asan-instrument-dynamic-allocas asan-instrument-reads asan-instrument-writes
asan-instrumentation-with-call-threshold asan-kernel asan-kernel-mem-intrinsic-prefix
asan-mapping-offset asan-mapping-scale asan-max-inline-poisoning-size asan-max-ins-per-bb
asan-memory-access-callback-prefix asan-opt asan-opt-globals asan-opt-same-temp asan-opt-stack
asan-optimize-callbacks asan-realign-stack asan-recover asan-redzone-byval-args
asan-shadow-addr-space asan-skip-promotable-allocas asan-stack asan-stack-dynamic-alloca
asan-use-after-return asan-use-after-scope asan-use-odr-indicator asan-use-private-alias
asan-use-stack-safety asan-with-comdat asan-with-ifunc asan-with-ifunc-suppress-remat
asm-macro-max-nesting-depth asm-print-latency asm-show-inst asm-verbose assume-preserve-all
atomic-counter-update-promoted atomic-first-counter attributor-allow-deep-wrappers
attributor-allow-shallow-wrappers attributor-annotate-decl-cs attributor-assume-closed-world
attributor-depgraph-dot-filename-prefix attributor-dump-dep-graph attributor-enable
attributor-enable-call-site-specific-deduction attributor-manifest-internal
attributor-max-initialization-chain-length attributor-max-iterations attributor-max-potential-values
attributor-max-potential-values-iterations attributor-max-specializations-per-call-base
attributor-print-call-graph attributor-print-dep attributor-simplify-all-loads
attributor-view-dep-graph avail-extern-gv-in-addrspace-to-local avail-extern-to-local
available-load-scan-limit avoid-speculation avoid-spirv-capabilities basic-aa-recphi
basic-aa-separate-storage basic-block-address-map basic-block-address-map-skip-bb-entries
basic-block-section-match-infer basic-block-sections bbsections-cold-text-prefix
bbsections-detect-source-drift bbsections-guided-section-prefix
big-basic-block-instruction-threshold binutils-version bitcode-flush-threshold
bitcode-mdindex-threshold block-freq-ratio-threshold block-placement-exit-block-bias
block-placement-predecessor-limit bonus-inst-threshold bounds-checking-single-trap
branch-fold-placement branch-hint-probability-threshold branch-relax-asm-large
branch-relax-safety-buffer break-anti-dependencies bugpoint-enable-legacy-pm cache-line-size
call-graph-section call-penalty-sm-change call-with-many-arguments-threshold
callgraph-dot-filename-prefix callgraph-heat-colors callgraph-multigraph callgraph-show-weights
callsite-splitting-duplication-threshold canon-nth-function capture-tracking-max-uses-to-explore
cfg-dot-filename-prefix cfg-func-name cfg-heat-colors cfg-hide-cold-paths cfg-hide-deoptimize-paths
cfg-hide-unreachable-paths cfg-raw-weights cfg-weights cgp-freq-ratio-to-skip-merge
cgp-icmp-eq2icmp-st cgp-max-address-users-to-scan cgp-optimize-phi-types cgp-split-large-offset-gep
cgp-type-promotion-merge cgp-verify-bfi-updates cgpp-huge-func cgscc-inline-replay
cgscc-inline-replay-fallback cgscc-inline-replay-format cgscc-inline-replay-scope
check-bfi-unknown-block-queries check-early-avail check-functions-filter chr-bias-threshold
chr-dup-threshold chr-function-list chr-merge-threshold chr-module-list code-model
codegen-data-generate codegen-data-thinlto-two-rounds codegen-data-use-path codegen-opt-level
cold-branch-ratio cold-callsite-rel-freq cold-new-hint-value cold-operand-max-cost-multiplier
cold-operand-threshold coldcc-rel-freq color combined-index-memprof-context combiner-disabled
combiner-global-alias-analysis combiner-reduce-load-op-store-width
combiner-reduce-load-op-store-width-force-narrowing-profitable
combiner-shrink-load-replace-store-with-store combiner-split-load-index
combiner-store-merge-dependence-limit combiner-store-merging combiner-stress-load-slicing
combiner-tokenfactor-inline-limit combiner-use-tbaa commgep-const commgep-inv commgep-speculate
compile-time-mem-idiom-threshold compile-twice compute-dead conditional-counter-update
constant-loads-to-imm consthoist-gep consthoist-min-num-to-rebase consthoist-with-block-frequency
constraint-elimination-dump-reproducers constraint-elimination-max-rows coro-elide-branch-ratio
cost-kind costmodel-reduxcost cphoistfn crash-diagnostics-dir crash-on-ppc-vsx-self-copy crel
cs-profile-generate cs-profile-path cs-profilegen-file cspgo-kind csuses-threshold
ctx-prof-include-empty ctx-prof-promote-alwaysinline ctx-prof-skip-callsite-instr
ctx-profile-force-is-specialized ctx-profile-printer-level cvp-max-functions-per-value
da-delinearize da-disable-delinearization-checks da-dump-monotonicity-report
da-enable-monotonicity-check da-miv-max-level-threshold dag-dump-verbose dag-maps-huge-region
dag-maps-reduction-size data-layout data-sections dataflow-edge-limit ddg-pi-blocks ddg-simplify
debug debug-ata-coalesce-frags debug-ata-max-blocks debug-buffer-size debug-counter
debug-counter-break-on-last debug-entry-values debug-info-correlate debug-info-for-profiling
debug-only debug-pass debug-pass-manager debugger-tune debugify-and-strip-all-safe debugify-atoms
debugify-check-and-strip-all-safe debugify-each debugify-export debugify-func-limit debugify-level
debugify-quiet default-gcov-version default-trip-count delinearize-use-fixed-size-array-heuristic
demote-catchswitch-only denormal-fp-math denormal-fp-math-f32 devirtualize-speculatively
dfa-cost-threshold dfa-early-exit-heuristic dfa-hazard-rec dfa-instr-limit dfa-jump-view-cfg-before
dfa-max-cloned-rate dfa-max-num-paths dfa-max-num-visited-paths dfa-max-out-use-blocks
dfa-max-path-length dfa-sched-reg-pressure-threshold dfsan-abilist dfsan-add-global-name-suffix
dfsan-combine-offset-labels-on-gep dfsan-combine-pointer-labels-on-load
dfsan-combine-pointer-labels-on-store dfsan-combine-taint-lookup-table dfsan-conditional-callbacks
dfsan-debug-nonzero-labels dfsan-event-callbacks dfsan-ignore-personality-routine
dfsan-instrument-with-call-threshold dfsan-preserve-alignment dfsan-reaches-function-callbacks
dfsan-track-origins dfsan-track-select-control-flow disable-2addr-hack disable-a15-sd-optimization
disable-adv-copy-opt disable-advanced-peeling disable-arm-loloops disable-arm-parallel-dsp
disable-atexit-based-global-dtor-lowering disable-auto-paired-vec-st disable-auto-upgrade-debug-info
disable-basic-aa disable-binop-extract-shuffle disable-bitcode-version-upgrade
disable-block-placement disable-bpf-peephole disable-branch-fold disable-bswap disable-builtin
disable-cfi-fixup disable-cgdata-for-merging disable-cgp disable-cgp-branch-opts
disable-cgp-delete-phis disable-cgp-ext-ld-promotion disable-cgp-gc-opts disable-cgp-select2branch
disable-cgp-store-extract disable-check-noreturn-call disable-chr disable-cleanups
disable-complex-addr-modes disable-const64 disable-constant-hoisting disable-copyprop
disable-debug-info-type-map disable-demotion disable-dfa-sched disable-early-ifcvt
disable-early-taildup disable-expand-reductions disable-fp-call-folding disable-gep-const-evaluation
disable-gisel-legality-check disable-global-outlining disable-gotol disable-gotox disable-hcp
disable-hexagon-amodeopt disable-hexagon-cfgopt disable-hexagon-dealloc-ret disable-hexagon-hwloops
disable-hexagon-loop-align disable-hexagon-misched disable-hexagon-nv-schedule
disable-hexagon-opt-ext-to-64 disable-hexagon-optszext disable-hexagon-peephole
disable-hexagon-pnotp disable-hexagon-shuffle disable-hexagon-volatile-memcpy
disable-hoisting-to-hotter-blocks disable-hsdr disable-i2p-p2i-opt disable-icp disable-ifcvt-diamond
disable-ifcvt-forked-diamond disable-ifcvt-simple disable-ifcvt-simple-false disable-ifcvt-triangle
disable-ifcvt-triangle-false disable-ifcvt-triangle-rev disable-interleaved-load-combine
disable-lanai-mem-alu-combiner disable-last-run-tracking disable-layout-fsprofile-loader
disable-ldsx disable-lftr disable-licm-promotion disable-load-acq-store-rel disable-load-widen
disable-loop-idiom-vectorize-all disable-loop-idiom-vectorize-bytecmp
disable-loop-idiom-vectorize-find-first-byte disable-loop-level-heuristics disable-loop-unrolling
disable-lsr disable-machine-cse disable-machine-dce disable-machine-licm disable-machine-sink
disable-mask disable-memcpy-idiom disable-memmove-idiom disable-memop-opt
disable-merge-into-combines disable-mergeicmps disable-mips-delay-filler
disable-mips-df-backward-search disable-mips-df-forward-search disable-mips-df-succbb-search
disable-movsx disable-mr-partial-inlining disable-nofree-inference
disable-non-allocatable-phys-copy-opt disable-nounwind-inference disable-nvjump
disable-nvptx-ir-peephole disable-nvptx-load-store-vectorizer disable-nvptx-require-structured-cfg
disable-ondemand-mds-loading disable-output disable-p10-store-forward disable-packetizer
disable-partial-inlining disable-partial-libcall-inlining disable-peephole
disable-phi-elim-edge-splitting disable-pipeline-verification disable-post-ra
disable-postra-machine-licm disable-postra-machine-sink disable-ppc-cmp-opt
disable-ppc-constant-hoisting disable-ppc-ctrloop-analysis disable-ppc-ctrloops disable-ppc-ilp-pref
disable-ppc-innermost-loop-align32 disable-ppc-instr-form-prep disable-ppc-peephole
disable-ppc-preinc disable-ppc-sched-addi-load disable-ppc-sco disable-ppc-unaligned
disable-ppc-vsx-fma-mutation disable-ppc-vsx-swap-removal disable-preheader-prot disable-preinline
disable-promote-alloca-to-lds disable-promote-alloca-to-vector disable-qfp-opt disable-qfp-opt-mul
disable-ra-fsprofile-loader disable-replace-with-vec-lib disable-riscv-zilsd-opt
disable-sample-loader-inlining disable-sched-critical-path disable-sched-cycles disable-sched-hazard
disable-sched-height disable-sched-live-uses disable-sched-physreg-join disable-sched-reg-pressure
disable-sched-stalls disable-sched-vrcycle disable-sdiv-smod disable-select-optimize
disable-separate-const-offset-from-gep disable-shifter-op disable-simplify-libcalls
disable-sparc-delay-filler disable-sparc-leaf-proc disable-spill-fusing disable-ssc
disable-store-widen disable-storeimm disable-strictnode-mutation disable-symbolication
disable-tail-calls disable-tail-duplicate disable-thinlto-funcattrs disable-type-promotion
disable-vecdbl-nv-stores disable-vector-combine disable-verify disable-vp
disable-wasm-fallthrough-return-opt disable-whole-program-visibility disable-x86-domain-reassignment
disable-x86-lea-opt discard-value-names dmb-lookahead-threshold do-comdat-renaming
do-counter-promotion dom-conditions-max-uses dom-tree-reachability-max-bbs-to-explore
dot-cfg-after-color dot-cfg-before-color dot-cfg-common-color dot-cfg-dir dot-cfg-mssa
dot-ddg-filename-prefix dot-ddg-only dot-mcfg-only dropped-variable-stats dropped-variable-stats-mir
dse-memoryssa-defs-per-block-limit dse-memoryssa-otherbb-cost dse-memoryssa-partial-store-limit
dse-memoryssa-path-check-limit dse-memoryssa-samebb-cost dse-memoryssa-scanlimit
dse-memoryssa-walklimit dse-optimize-memoryssa dump-thin-cg-sccs dwarf-directory dwarf-extended-loc
dwarf-inlined-strings dwarf-linkage-names dwarf-op-convert dwarf-sections-as-references
dwarf-use-key-instructions dwarf-version dwarf64 eagerly-invalidate-analyses early-ifcvt-limit
early-live-intervals earlycse-debug-hash earlycse-mssa-optimization-cap eif-limit eif-no-loop-exit
elide-all-zero-branch-weights emit-bb-hash emit-call-site-info emit-compact-unwind-non-canonical
emit-dwarf-unwind emit-func-debug-line-table-offsets emit-gnuas-syntax-on-zos
emit-jump-table-sizes-section emscripten-cxx-exceptions-allowed emulate-old-livedebugvalues
emulated-tls enable-aa-sched-mi enable-aarch64-lsr-cost-opt enable-aarch64-or-like-select
enable-aarch64-sme-peephole-opt enable-acc-forwarding enable-alu-forwarding enable-amdgpu-aa
enable-andcmp-sinking enable-approx-func-fp-math enable-arm-gisel-bigendian enable-arm-maskedgatscat
enable-arm-maskedldst enable-block-placement-stats enable-branch-hint enable-bsb-sched
enable-builtin enable-chr enable-cold-section enable-coldcc-stress-test
enable-complex-deinterleaving enable-cond-stores-vec enable-constraint-elimination
enable-cse-in-irtranslator enable-cse-in-legalizer enable-cur-sched enable-debugify
enable-detailed-function-properties enable-devirtualize-speculatively enable-dfa-jump-thread
enable-double-float-shrink enable-dse-initializes-attr-improvement
enable-dse-partial-overwrite-tracking enable-dse-partial-store-merging
enable-early-exit-vectorization enable-emscripten-cxx-exceptions enable-emscripten-sjlj
enable-epilogue-vectorization enable-evl-indvar-simplify enable-ext-tsp-block-placement
enable-falkor-hwpf-unroll-fix enable-fixedwidth-autovec-in-streaming-mode enable-fs-discriminator
enable-gen-insn enable-global-analyses enable-global-merge enable-global-merge-func enable-gvn-hoist
enable-gvn-memdep enable-gvn-memoryssa enable-gvn-sink enable-heap-to-stack-conversion
enable-hexagon-br-prob enable-hexagon-sdnode-sched enable-hexagon-vector-print
enable-histogram-loop-vectorization enable-if-conversion enable-implicit-null-checks
enable-import-metadata enable-ind-var-reg-heur enable-interleaved-mem-accesses enable-ipra
enable-jmc-instrument enable-jump-table-to-switch enable-knowledge-retention
enable-legalize-types-checking enable-linkonceodr-ir-outlining enable-linkonceodr-outlining
enable-load-in-loop-pre enable-load-pre enable-loadstore-runtime-interleave enable-local-reassign
enable-loop-distribute enable-loop-flatten enable-loop-header-duplication
enable-loop-simplifycfg-term-folding enable-loop-versioning-licm enable-loopfusion
enable-loopinterchange enable-lsr-phielim enable-lto-internalization enable-machine-outliner
enable-masked-interleaved-mem-accesses enable-matrix enable-mem-access-versioning
enable-memcpy-dag-opt enable-memcpyopt-without-libcalls enable-memprof-context-disambiguation
enable-memprof-indirect-call-support enable-merge-functions enable-misched enable-ml-inliner
enable-module-inliner enable-mve-interleave enable-name-compression enable-new-pm enable-newgvn
enable-no-infs-fp-math enable-no-nans-fp-math enable-no-signed-zeros-fp-math
enable-no-trapping-fp-math enable-noalias-to-md-conversion enable-nonnull-arg-prop
enable-nontrivial-unswitch enable-npm-pgo-inline-deferral enable-objc-arc-opts
enable-partial-inlining enable-patchpoint-liveness enable-peeling-for-iv enable-phi-of-ops
enable-pipeliner enable-pipeliner-opt-size enable-poison-reuse-guard enable-post-misched
enable-post-pgo-loop-rotation enable-ppc-branch-coalesce enable-ppc-extra-toc-reg-deps
enable-ppc-gen-scalar-mass enable-ppc-prefetching enable-pre enable-profcheck
enable-sampled-instrumentation enable-save-restore-long enable-scalable-autovec-in-streaming-mode
enable-scc-inline-advisor-printing enable-scoped-noalias enable-selectiondag-sp enable-shrink-wrap
enable-shrink-wrap-region-split enable-sign-dependent-rounding-fp-math enable-spill-copy-elim
enable-split-backedge-in-load-pre enable-split-loopiv-heuristic enable-split-machine-functions
enable-stackovf-sanitizer enable-store-refinement enable-subreg-liveness enable-tail-merge
enable-tbaa enable-tc-latency-sched enable-timing-class-latency enable-tlsdesc enable-unroll-and-jam
enable-unsafe-fp-math enable-unsafe-globalsmodref-alias-results enable-unswitch-cost-multiplier
enable-vfe enable-vplan-native-path enable-vtable-profile-use enable-vtable-value-profiling
enable-wide-lane-mask enable-x86-scalar-amx epilogue-vectorization-force-VF
epilogue-vectorization-minimum-VF exception-model exec-on-ir-change exhaustive-register-search
expand-all-fp-mlx expand-condsets-coa-limit expand-condsets-tfr-limit expand-constant-exprs
expand-div-rem-bits expand-fp-convert-bits expand-limit expand-variadics-override
expandvp-override-evl-transform expandvp-override-mask-transform
experimental-debug-variable-locations expose-ppc-andi-glue-bug ext-tsp-apply-without-profile
ext-tsp-block-placement-max-blocks extbinary-write-vtable-type-prof extra-vectorizer-passes
extract-blocks-erase-funcs extract-blocks-file extract-cutoff extract-nosr0 f fast-cluster-threshold
fast-isel fast-isel-abort fast-isel-report-on-fallback fatal-warnings fdpic filetype filter-passes
filter-print-funcs fixup-allow-gcptr-in-csr fixup-byte-word-insts fixup-max-csr-statepoints
fixup-scs-enable-copy-propagation fixup-scs-extend-slot-size flat-loop-tripcount-threshold
flattened-profile-used float-abi float2int-max-integer-bw force-attribute force-chr
force-dwarf-frame-section force-fast-cluster force-fuse-matrix force-hardware-loop-guard
force-hardware-loop-phi force-hardware-loops force-hvx-float force-import-all
force-instr-ref-livedebugvalues force-legal-indexing force-loop-cold-block force-mips-long-branch
force-nested-hardware-loop force-ordered-reductions force-pgso force-precise-rotation-cost
force-remove-attribute force-specialization force-split-store force-streaming
force-streaming-compatible force-summary-edges-cold force-tail-folding-style
force-target-instruction-cost force-target-max-scalar-interleave force-target-max-vector-interleave
force-target-num-scalar-regs force-target-num-vector-regs force-target-supports-scalable-vectors
force-vector-interleave force-vector-width force-widen-divrem-via-safe-divisor forceattrs-csv-path
forget-scev-loop-unroll forward-switch-cond fp-contract frame-helper-size-threshold frame-pointer
freeze-loop-unswitch-cond fs-profile-debug-bw-threshold fs-profile-debug-prob-diff-threshold
fs-profile-file fs-remapping-file fs-viewbfi-after fs-viewbfi-before
func-profile-similarity-threshold funcspec-for-literal-constant funcspec-max-block-predecessors
funcspec-max-clones funcspec-max-codesize-growth funcspec-max-discovery-iterations
funcspec-max-incoming-phi-values funcspec-max-iters funcspec-min-codesize-savings
funcspec-min-function-size funcspec-min-inlining-bonus funcspec-min-latency-savings
funcspec-on-address function-sections fuse-matrix fuse-matrix-tile-size fuse-matrix-use-loops
gc-empty-basic-blocks gcov-atomic-counter generate-arange-section generate-merged-base-profiles
generate-type-units global-isel global-isel-abort global-merge-all-const global-merge-group-by-use
global-merge-ignore-single-use global-merge-max-offset global-merge-min-data-size
global-merge-on-const global-merge-on-external global-merging-call-overhead
global-merging-extra-threshold global-merging-inst-overhead global-merging-max-params
global-merging-min-instrs global-merging-min-merges global-merging-param-overhead
global-merging-skip-no-params gotol-abs-low-bound gpsize greedy-regclass-priority-trumps-globalness
greedy-reverse-local-assignment grow-region-complexity-budget gsframe
guard-widening-widen-branch-guards guards-predicate-pass-branch-weight gvn-add-phi-translation
gvn-hoist-max-bbs gvn-hoist-max-chain-length gvn-hoist-max-depth gvn-max-block-speculations
gvn-max-hoisted gvn-max-num-deps gvn-max-num-insns gvn-max-num-visited-insts h
hardware-loop-counter-bitwidth hardware-loop-decrement has-predecessor-max-steps
hash-based-counter-split help help-hidden help-list help-list-hidden hexbit-bitsplit hexbit-extract
hexbit-keep-tied hexbit-max-bitsplit hexbit-max-extract hexbit-registerset-limit
hints-allow-reordering hlir-simplify-limit hoist-cheap-insts hoist-common-insts hoist-const-loads
hoist-const-stores hoist-loads-stores-with-cond-faulting
hoist-loads-stores-with-cond-faulting-threshold hoist-runtime-checks homogeneous-prolog-epilog
hot-callsite-rel-freq hot-callsite-threshold hot-cold-split hot-cold-static-analysis
hot-func-cutoff-for-staleness-error hot-new-hint-value hotcoldsplit-cold-probability-denom
hotcoldsplit-cold-section-name hotcoldsplit-max-params hotcoldsplit-threshold hsdr-no-mem
hsdr-split-all huge-size-for-split hvc-dump-module hvc-va hvc-va-full-stores
hvc-va-group-count-limit hvc-va-group-size-limit hvc-vi hwasan-all-globals
hwasan-experimental-use-page-aliases hwasan-generate-tags-with-calls hwasan-globals
hwasan-inline-all-checks hwasan-inline-fast-path-checks hwasan-instrument-atomics
hwasan-instrument-byval hwasan-instrument-landing-pads hwasan-instrument-mem-intrinsics
hwasan-instrument-personality-functions hwasan-instrument-reads hwasan-instrument-stack
hwasan-instrument-with-calls hwasan-instrument-writes hwasan-kernel
hwasan-kernel-mem-intrinsic-prefix hwasan-mapping-offset hwasan-mapping-offset-dynamic
hwasan-match-all-tag hwasan-memory-access-callback-prefix hwasan-percentile-cutoff-hot
hwasan-random-rate hwasan-record-stack-history hwasan-recover hwasan-static-linking
hwasan-use-after-scope hwasan-use-short-granules hwasan-use-stack-safety hwasan-with-frame-record
hwloop-spec-preheader icp-allow-candidate-skip icp-allow-decls icp-allow-hot-only icp-call-only
icp-csskip icp-cutoff icp-dumpafter icp-ignored-base-types icp-invoke-only icp-lto
icp-max-annotations icp-max-num-vtable-last-candidate icp-max-num-vtables icp-max-prom
icp-minimum-count-threshold icp-remaining-percent-threshold icp-samplepgo
icp-total-percent-threshold icp-vtable-percentage-threshold ifcvt-branch-fold ifcvt-fn-start
ifcvt-fn-stop ifcvt-limit ignore-bb-reg-pressure ignore-redundant-instrumentation
ignore-tti-inline-compatible ignore-xcoff-visibility imp-null-check-page-size
imp-null-max-insts-to-consider implicit-mapsyms import-all-index import-cold-multiplier
import-constants-with-refs import-critical-multiplier import-cutoff import-declaration
import-full-type-definitions import-hot-evolution-factor import-hot-multiplier
import-instr-evolution-factor import-instr-limit improved-fs-discriminator
incremental-linker-compatible indexed-codegen-data-lazy-loading
indexed-codegen-data-read-function-map-names indvars-post-increment-ranges
indvars-predicate-loop-traps indvars-predicate-loops indvars-widen-indvars info-output-file
inline-all-viable-calls inline-asm-instr-cost inline-call-penalty inline-call-penalty-sm-change
inline-caller-superset-nobuiltin inline-cold-callsite-threshold inline-cost-full inline-deferral
inline-deferral-scale inline-enable-cost-benefit-analysis inline-instr-cost inline-max-stacksize
inline-memaccess-cost inline-priority-mode inline-remark-attribute inline-savings-multiplier
inline-savings-profitable-multiplier inline-size-allowance inline-threshold inlinecold-threshold
inlinedefault-threshold inlinehint-threshold inliner-function-import-stats
inliner-interactive-channel-base inliner-interactive-include-default insert-all0 insert-const
insert-dist-cutoff insert-has0 insert-max-ifmap insert-max-orl insert-timing insert-timing-detail
insert-vreg-cutoff instcombine-code-sinking instcombine-guard-widening-window
instcombine-lower-dbg-declare instcombine-max-copied-from-constant-users instcombine-max-num-phis
instcombine-max-sink-users instcombine-maxarray-size instcombine-negator-enabled
instcombine-negator-max-depth instcombine-simplify-vector-elts-depth instcombine-verify-known-bits
instrprof-atomic-counter-update-all instrument-cold-function-only-path
interactive-model-runner-echo-reply interleave-loops internalize-public-api-file
internalize-public-api-list interpreter-print-volatile intra-scc-cost-multiplier
intrinsic-cost-strategy ir-dump-directory ir-outliner ir2vec-arg-weight ir2vec-kind
ir2vec-opc-weight ir2vec-type-weight ir2vec-vocab-path irce-allow-narrow-latch
irce-allow-unsigned-latch irce-loop-size-cutoff irce-max-type-size-for-overflow-check
irce-min-eliminated-checks irce-print-changed-loops irce-print-range-checks
irce-print-scaled-boundary-range-checks irce-skip-profitability-checks isel-rebalance-addr
iterative-bfi-max-iterations-per-block iterative-bfi-precision iterative-counter-promotion
join-globalcopies join-liveintervals join-splitedges jump-inst-cost jump-is-expensive
jump-table-density jump-table-to-switch-function-size-threshold jump-table-to-switch-size-threshold
jump-threading-across-loop-headers jump-threading-implication-search-threshold
jump-threading-phi-threshold jump-threading-threshold jumptable-in-function-section
keep-inline-advisor-for-printing keep-loops laa-speculate-unit-stride large-data-threshold
large-interval-freq-threshold large-interval-size-threshold late-remat-update-threshold
lcr-max-depth lcr-max-interf ldstmemcpy-glue-max licm-control-flow-hoisting
licm-force-thread-model-single licm-max-num-fp-reassociations licm-max-num-int-reassociations
licm-max-num-uses-traversed licm-mssa-max-acc-promotion licm-mssa-optimization-cap
licm-versioning-invariant-threshold licm-versioning-max-depth-threshold likely-branch-weight
limit-float-precision live-debug-variables livedebugvalues-input-bb-limit
livedebugvalues-input-dbg-value-limit livedebugvalues-max-stack-slots load
load-func-profile-for-cg-matching load-pass-plugin locally-hot-callsite-threshold
loop-deletion-enable-symbolic-execution loop-distribute-non-if-convertible
loop-distribute-scev-check-threshold loop-distribute-scev-check-threshold-with-pragma
loop-distribute-verify loop-flatten-assume-no-overflow loop-flatten-cost-threshold
loop-flatten-version-loops loop-flatten-widen-iv loop-fusion-dependence-analysis
loop-fusion-peel-max-count loop-idiom-force-memset-pattern-intrinsic loop-idiom-vectorize-bytecmp-vf
loop-idiom-vectorize-style loop-idiom-vectorize-verify loop-interchange-max-loop-nest-depth
loop-interchange-max-meminstr-count loop-interchange-min-loop-nest-depth
loop-interchange-profitabilities loop-interchange-threshold
loop-load-elimination-scev-check-threshold loop-predication-enable-count-down-loop
loop-predication-enable-iv-truncation
loop-predication-insert-assumes-of-predicated-guards-conditions
loop-predication-latch-probability-scale loop-predication-predicate-widenable-branches-to-deopt
loop-predication-skip-profitability-checks loop-prefetch-writes loop-rotate-multi
loop-to-cold-block-ratio loop-vectorize-with-block-frequency loop-version-annotate-no-alias
lower-allow-check-percentile-cutoff-hot lower-allow-check-random-rate lower-interleaved-accesses
lowertypetests-avoid-reuse lowertypetests-drop-type-tests lowertypetests-read-summary
lowertypetests-summary-action lowertypetests-write-summary lsr-complexity-limit
lsr-drop-scaled-reg-for-vscale lsr-drop-solution lsr-enable-vscale-immediates lsr-exp-narrow
lsr-filter-same-scaled-reg lsr-insns-cost lsr-preferred-addressing-mode lsr-setupcost-depth-limit
lto-aix-system-assembler lto-discard-value-names lto-embed-bitcode lto-keep-symbol-copies
lto-pass-remarks-filter lto-pass-remarks-format lto-pass-remarks-hotness-threshold
lto-pass-remarks-output lto-pass-remarks-with-hotness lto-stats-file lv-strided-pointer-ivs
lvi-per-pred-ranges machine-combiner-dump-subst-intrs machine-combiner-inc-threshold
machine-combiner-verify-pattern-order machine-outliner-reruns machine-sink-bfi
machine-sink-cycle-limit machine-sink-load-blocks-threshold machine-sink-load-instrs-threshold
machine-sink-split machine-sink-split-probability-threshold mandatory-inlining-first march
mark-data-regions matrix-allow-contract matrix-default-layout matrix-print-after-transpose-opt
matrix-split-matmul-remainder-over-threshold mattr max-bb-size-for-load-store-widening
max-booleans-in-control-flow-hub max-bytes-for-alignment max-counter-promotions
max-counter-promotions-per-loop max-deopt-or-unreachable-succ-check-depth max-dependences
max-forked-scev-depth max-heap-to-stack-size max-hsdr max-ifunc-versions
max-inst-checked-for-throw-during-inlining max-interleave-group-factor max-jump-table-size
max-jump-threading-live-blocks max-loads-per-memcmp max-loads-per-memcmp-opt-size
max-nested-scalar-reduction-interleave max-num-inline-blocks max-num-inst-between-tfr-and-nv-store
max-partial-inlining max-phi-entries-increase-after-removing-empty-block max-prefetch-iters-ahead
max-registers-for-gc-values max-sched-reorder max-speculation-depth max-store-memcpy
max-store-memcpy-Os max-store-memmove max-store-memmove-Os max-store-memset max-store-memset-Os
max-switch-cases-per-result max-uses-for-sinking mc-relax-all mcabac mcfg-dot-filename-prefix
mcfg-func-name mcp-use-is-copy-instr mcpu meabi medium-basic-block-instruction-threshold
mem-intrinsic-expand-size mem-loc-frag-fill membedded-data memchr-inline-threshold
memcmp-num-loads-per-block memdep-block-number-limit memdep-block-scan-limit
memdep-cache-global-limit memop-max-annotations memop-value-prof-max-opt-size
memory-check-merge-threshold memory-profile-file memprof-allow-recursive-callsites
memprof-allow-recursive-contexts memprof-ambiguous-attributes memprof-annotate-static-data-prefix
memprof-attach-calleeguids memprof-ave-lifetime-cold-threshold memprof-callsite-cold-threshold
memprof-clone-recursive-contexts memprof-cloning-cold-threshold memprof-debug memprof-debug-func
memprof-debug-max memprof-debug-min memprof-dot-alloc-id memprof-dot-context-id
memprof-dot-file-path-prefix memprof-dot-scope memprof-dump-ccg memprof-export-to-dot
memprof-fixup-important memprof-guard-against-version-mismatch memprof-histogram
memprof-icp-noinline-threshold memprof-import-summary memprof-instrument-atomics
memprof-instrument-reads memprof-instrument-stack memprof-instrument-writes
memprof-keep-all-not-cold-contexts memprof-lifetime-access-density-cold-threshold
memprof-mapping-granularity memprof-mapping-scale memprof-match-hot-cold-new
memprof-matching-cold-threshold memprof-memory-access-callback-prefix memprof-merge-clones
memprof-merge-iteration memprof-min-ave-lifetime-access-density-hot-threshold
memprof-min-percent-max-cold-size memprof-print-function-guids memprof-print-match-info
memprof-print-matched-alloc-stack memprof-report-hinted-sizes
memprof-require-definition-for-promotion memprof-runtime-default-options
memprof-salvage-stale-profile memprof-tail-call-search-depth memprof-top-n-important
memprof-use-callbacks memprof-use-hot-hints memprof-verify-ccg memprof-verify-nodes
memssa-check-limit mergefunc-preserve-debug-info mergefunc-use-aliases mergefunc-verify
merror-missing-parenthesis merror-noncontigious-register mextern-sdata mfix4300 mfs-count-threshold
mfs-psi-cutoff mfs-split-ehcode mgpopt mhvx mhvx-ieee-fp mhwmult min-bit-test-cmps
min-block-execution min-call-count-for-cg-matching min-ctr-loop-threshold
min-func-count-for-cg-matching min-functions-for-staleness-error min-jump-table-entries
min-page-size min-prefetch-stride min-region-size-ratio minimize-addr-in-v5 minimum-jump-tables
mips16-constant-islands mips16-dont-expand-cond-pseudo mips16-hard-float mips32-function-mask
mipspostlegalizercombiner-disable-rule mipspostlegalizercombiner-only-enable-rule mir-debug-loc
mir-strip-debugify-only mir-vreg-namer-use-stable-hash mir2vec-common-operand-weight mir2vec-kind
mir2vec-opc-weight mir2vec-reg-operand-weight mir2vec-vocab-path misched misched-cluster
misched-cyclicpath misched-dcpl misched-dump-schedule-trace
misched-dump-schedule-trace-col-header-width misched-dump-schedule-trace-col-width misched-fusion
misched-limit misched-postra misched-postra-direction misched-prera-direction misched-regpressure
misched-resource-cutoff misched-sort-resources-in-trace misched-verbose-level misexpect-tolerance
misfetch-cost mispredict-default-rate ml-advisor-keep-fpi-cache ml-advisor-size-increase-threshold
ml-inliner-ir2vec-vocab-file ml-inliner-model-selector ml-inliner-skip-policy
ml-inliner-stop-immediately mlocal-sdata mlregalloc-max-eviction-count mno-check-zero-division
mno-compound mno-fixup mno-hvx mno-ldc1-sdc1 mno-pairing mno-sort-sda module-hash
module-inliner-top-priority-threshold module-summary-dot-file module-summary-max-indirect-edges
move-auto-init-threshold ms-secure-hotpatch-functions-file ms-secure-hotpatch-functions-list
msan-and-mask msan-check-access-address msan-check-constant-shadow msan-disable-checks
msan-disambiguate-warning-threshold msan-dump-heuristic-instructions msan-dump-strict-instructions
msan-eager-checks msan-handle-asm-conservative msan-handle-icmp msan-handle-icmp-exact
msan-handle-lifetime-intrinsics msan-instrumentation-with-call-threshold msan-keep-going msan-kernel
msan-origin-base msan-poison-stack msan-poison-stack-pattern msan-poison-stack-with-call
msan-poison-undef msan-poison-undef-vectors msan-precise-disjoint-or msan-print-stack-names
msan-shadow-base msan-track-origins msan-with-comdat msan-xor-mask mtriple mul-constant-optimization
mv5 mv55 mv60 mv62 mv65 mv66 mv67 mv67t mv68 mv69 mv71 mv71t mv73 mv75 mv79 mv81
mve-max-interleave-factor mwarn-missing-parenthesis mwarn-noncontigious-register mwarn-sign-mismatch
mxcoff-roptr neon-nonconst-stride-overhead new-reg-bank-select no-deprecated-warn no-discriminators
no-dwarf-ranges-section no-integrated-as no-kernel-info-end-lto no-pgo-warn-mismatch
no-pgo-warn-mismatch-comdat-weak no-phi-elim-live-out-early-exit no-stack-coloring
no-stack-slot-sharing no-trap-after-noreturn no-type-check no-warn no-warn-sample-unused
no-x86-call-frame-opt non-global-value-max-name-size notcold-new-hint-value
nozero-initialized-in-bss nsan-check-loads nsan-check-ret nsan-check-stores nsan-instrument-fcmp
nsan-propagate-non-ft-const-stores-as-ft nsan-shadow-type-mapping nsan-truncate-fcmp-eq
number-scavenger-slots nvj-count o object-size-offset-visitor-max-visit-instructions
old-thumb2-ifcvt only-nonnested-memmove-idiom only-simple-regions openmp-deduce-icv-values
openmp-hide-memory-transfer-latency openmp-ir-builder-optimistic-attributes
openmp-ir-builder-unroll-threshold-factor openmp-opt-disable openmp-opt-disable-barrier-elimination
openmp-opt-disable-deglobalization openmp-opt-disable-folding openmp-opt-disable-internalization
openmp-opt-disable-spmdization openmp-opt-disable-state-machine-rewrite openmp-opt-enable-merging
openmp-opt-inline-device openmp-opt-max-iterations openmp-opt-print-module-after
openmp-opt-print-module-before openmp-opt-shared-limit openmp-opt-verbose-remarks
openmp-print-gpu-kernels openmp-print-icv-values opt-bisect opt-bisect-limit
opt-bisect-print-ir-path opt-bisect-verbose opt-disable opt-disable-enable-verbosity
optimize-existing-hot-cold-new optimize-hot-cold-new optimize-nobuiltin-hot-cold-new-new
optimize-non-fmv-callers optimize-regalloc optsize-jump-table-density outline-region-freq-percent
outliner-benefit-threshold outliner-leaf-descendants output-asm-variant overwrite-existing-weights p
partial-inlining-extra-penalty partial-profile partial-reg-update-clearance
partial-sample-profile-working-set-size-scale-factor partial-unrolling-threshold
partition-static-data-sections pass-remarks pass-remarks-analysis pass-remarks-filter
pass-remarks-format pass-remarks-hotness-threshold pass-remarks-missed pass-remarks-output
pass-remarks-with-hotness passes passes-ep-cgscc-optimizer-late
passes-ep-full-link-time-optimization-early passes-ep-full-link-time-optimization-last
passes-ep-late-loop-optimizations passes-ep-loop-optimizer-end passes-ep-optimizer-early
passes-ep-optimizer-last passes-ep-peephole passes-ep-pipeline-early-simplification
passes-ep-pipeline-start passes-ep-scalar-optimizer-late passes-ep-vectorizer-end
passes-ep-vectorizer-start pbqp-coalescing persist-profile-staleness pgo-analysis-map
pgo-analysis-map-emit-bb-sections-cfg pgo-block-coverage pgo-cold-func-opt
pgo-cold-instrument-entry-threshold pgo-critical-edge-threshold pgo-emit-branch-prob
pgo-fix-entry-count pgo-function-entry-coverage pgo-function-size-threshold pgo-instr-memop
pgo-instr-select pgo-instrument-cold-function-only pgo-instrument-entry pgo-instrument-loop-entries
pgo-kind pgo-memop-count-threshold pgo-memop-max-version pgo-memop-optimize-memcmp-bcmp
pgo-memop-percent-threshold pgo-memop-scale-count pgo-temporal-instrumentation pgo-test-profile-file
pgo-test-profile-remapping-file pgo-trace-func-hash pgo-treat-unknown-as-cold pgo-verify-bfi
pgo-verify-bfi-cutoff pgo-verify-bfi-ratio pgo-verify-hot-bfi pgo-view-block-coverage-graph
pgo-view-counts pgo-view-raw-counts pgo-warn-misexpect pgo-warn-missing-function pgso
pgso-cold-code-only pgso-cold-code-only-for-instr-pgo pgso-cold-code-only-for-partial-sample-pgo
pgso-cold-code-only-for-sample-pgo pgso-cutoff-instr-prof pgso-cutoff-sample-prof pgso-lwss-only
phi-elim-split-all-critical-edges phi-node-folding-threshold phicse-debug-hash
phicse-num-phi-smallsize pi-force-live-exit-outline pi-mark-coldcc pick-merged-source-locations
pipeliner-annotate-for-testing pipeliner-dbg-res pipeliner-experimental-cg pipeliner-force-ii
pipeliner-force-issue-width pipeliner-ii-search-range pipeliner-max-mii pipeliner-max-num-stores
pipeliner-max-stages pipeliner-mve-cg pipeliner-prune-deps pipeliner-prune-loop-carried
pipeliner-register-pressure pipeliner-register-pressure-margin pipeliner-show-mask
pipeliner-swap-branch-targets-mve post-RA-scheduler post-index-use-threshold postra-sched-debugdiv
postra-sched-debugmod pragma-unroll-and-jam-threshold pragma-unroll-full-max-iterations
pragma-unroll-threshold pragma-vectorize-scev-check-threshold pre-RA-sched
precent-mismatch-for-staleness-error precise-rotation-cost predictable-branch-threshold
prefer-inloop-reductions prefer-no-csel prefer-predicate-over-epilogue
prefer-predicated-reduction-select prefetch-distance prefetch-hints-file preinline-threshold
preserve-alignment-assumptions-during-inlining preserve-as-comments preserve-bc-uselistorder
preserve-ll-uselistorder print-addrspace-name print-after print-after-all print-after-isel
print-after-pass-number print-all-options print-all-reaching-defs print-before print-before-all
print-before-changed print-before-pass-number print-bfi print-bfi-func-name print-bpi
print-bpi-func-name print-changed print-changed-diff-path print-changed-dot-path print-debug-ata
print-debug-counter print-debug-counter-queries print-failed-fuse-candidates print-import-failures
print-imports print-inst-addrs print-inst-debug-locs print-instruction-comments print-isel-input
print-loop-func-scope print-machine-bfi print-mi-addrs print-mir2vec print-mir2vec-vocab
print-module-scope print-on-crash print-on-crash-path print-options print-pass-numbers print-passes
print-pipeline-passes print-prof-data print-region-style print-regmask-num-regs print-regusage
print-slotindexes print-summary-global-ids procres-cost-lim profcheck-annotate-select
profcheck-default-function-entry-count profcheck-default-select-false-weight
profcheck-default-select-true-weight profcheck-disable-metadata-fixes profcheck-weights-for-test
profile-accurate-for-symsinlist profile-context-root profile-correlate profile-file
profile-guided-section-prefix profile-isfs profile-likely-prob profile-remapping-file
profile-sample-accurate profile-sample-block-accurate profile-summary-contextless
profile-summary-cutoff-cold profile-summary-cutoff-hot
profile-summary-huge-working-set-size-threshold profile-summary-large-working-set-size-threshold
profile-symbol-list-cutoff profile-unknown-in-special-section promote-alloca-vector-loop-user-weight
propagate-attrs propeller-infer-threshold protect-from-escaped-allocas pseudo-probe-for-profiling
rafast-ignore-missing-defs rdf-bb-limit rdf-liveness-max-rec rdf-opt reassoc-shl-addi-add
reassociate-geps-verify-no-dead-code reassociate-use-cse-local rebalance-only-imbal
rebalance-only-opt recurrence-chain-limit recursive-inline-max-stacksize regalloc
regalloc-cheap-remat-weight regalloc-copy-weight regalloc-csr-first-time-cost
regalloc-enable-advisor regalloc-enable-priority-advisor regalloc-evict-interactive-channel-base
regalloc-eviction-max-interference-cutoff regalloc-expensive-remat-weight regalloc-load-weight
regalloc-npm regalloc-priority-interactive-channel-base regalloc-store-weight regbankselect-fast
regbankselect-greedy relax-nv-checks relocation-model remarks-section remat-pic-stub-load
rename-exclude-alias-prefixes rename-exclude-function-prefixes rename-exclude-global-prefixes
rename-exclude-struct-prefixes rename-only-inst renumber-blocks-before-view replexitval
report-profile-staleness reserve-regs-for-regalloc restrict-statepoint-remat rewrite-map-file
rewrite-phi-limit riscvo0prelegalizercombiner-disable-rule
riscvo0prelegalizercombiner-only-enable-rule riscvpostlegalizercombiner-disable-rule
riscvpostlegalizercombiner-only-enable-rule riscvprelegalizercombiner-disable-rule
riscvprelegalizercombiner-only-enable-rule rng-seed rotation-max-header-size
rotation-prepare-for-lto rs4gc-allow-statepoint-with-no-deopt-info rs4gc-clobber-non-live
rs4gc-remat-derived-at-uses run-pass run-twice runtime-check-per-loop-load-elim
runtime-counter-relocation runtime-mem-idiom-threshold runtime-memory-check-threshold
safe-stack-coloring safe-stack-layout safepoint-ir-verifier-print-only safestack-use-pointer-address
salvage-stale-profile salvage-stale-profile-max-callsites salvage-unused-profile
sample-profile-check-record-coverage sample-profile-check-sample-coverage
sample-profile-cold-inline-threshold sample-profile-even-flow-distribution sample-profile-file
sample-profile-hot-inline-threshold sample-profile-icp-max-prom sample-profile-icp-relative-hotness
sample-profile-icp-relative-hotness-skip sample-profile-inline-growth-limit
sample-profile-inline-limit-max sample-profile-inline-limit-min sample-profile-inline-replay
sample-profile-inline-replay-fallback sample-profile-inline-replay-format
sample-profile-inline-replay-scope sample-profile-inline-size sample-profile-join-islands
sample-profile-max-propagate-iterations sample-profile-merge-inlinee
sample-profile-prioritized-inline sample-profile-profi-cost-block-dec
sample-profile-profi-cost-block-entry-dec sample-profile-profi-cost-block-entry-inc
sample-profile-profi-cost-block-inc sample-profile-profi-cost-block-unknown-inc
sample-profile-profi-cost-block-zero-inc sample-profile-rebalance-unknown
sample-profile-recursive-inline sample-profile-remapping-file sample-profile-remove-probe
sample-profile-top-down-load sample-profile-use-preinliner sample-profile-use-profi
sampled-instr-burst-duration sampled-instr-period sampled-instrumentation
sanitizer-coverage-control-flow sanitizer-coverage-drop-ctors
sanitizer-coverage-gated-trace-callbacks sanitizer-coverage-inline-8bit-counters
sanitizer-coverage-inline-bool-flag sanitizer-coverage-level sanitizer-coverage-pc-table
sanitizer-coverage-prune-blocks sanitizer-coverage-stack-depth
sanitizer-coverage-stack-depth-callback-min sanitizer-coverage-trace-compares
sanitizer-coverage-trace-divs sanitizer-coverage-trace-geps sanitizer-coverage-trace-loads
sanitizer-coverage-trace-pc sanitizer-coverage-trace-pc-guard sanitizer-coverage-trace-stores
sanitizer-metadata-atomics sanitizer-metadata-covered sanitizer-metadata-nosanitize-attr
sanitizer-metadata-uar sanitizer-metadata-weak-callbacks save-stats save-temp-labels
sbvec-allow-files sbvec-allow-non-pow2 sbvec-collect-seeds sbvec-cost-threshold sbvec-passes
sbvec-print-pass-pipeline sbvec-seed-bundle-size-limit sbvec-seed-groups-limit sbvec-stop-at
sbvec-stop-bndl sbvec-vec-reg-bits scalable-vectorization scalar-evolution-classify-expressions
scalar-evolution-finite-loop scalar-evolution-huge-expr-threshold scalar-evolution-max-add-rec-size
scalar-evolution-max-arith-depth scalar-evolution-max-cast-depth
scalar-evolution-max-constant-evolving-depth scalar-evolution-max-loop-guard-collection-depth
scalar-evolution-max-scc-analysis-depth scalar-evolution-max-scev-compare-depth
scalar-evolution-max-scev-operations-implication-depth scalar-evolution-max-value-compare-depth
scalar-evolution-use-context-for-no-wrap-flag-strenghening
scalar-evolution-use-expensive-range-sharpening scale-partial-sample-profile-working-set-size
scev-addops-inline-threshold scev-cheap-expansion-budget scev-mulops-inline-threshold
scev-range-iter-threshold scev-verify-ir sched-avg-ipc sched-high-latency-cycles
sched-model-force-enable-intervals sched-preds-closer sched-print-cycles sched-retval-optimization
scheditins schedmodel schedule-ppc-vsx-fma-mutation-early select-opti-loop-cycle-gain-threshold
select-opti-loop-gradient-gain-threshold select-opti-loop-relative-gain-threshold
separate-named-sections sgpr-regalloc show-fs-branchprob show-mc-encoding shrink-frame-limit
simple-loop-unswitch-drop-non-trivial-implicit-null-checks simple-loop-unswitch-estimate-profile
simple-loop-unswitch-guards simple-loop-unswitch-inject-invariant-condition-hotness-threshold
simple-loop-unswitch-inject-invariant-conditions simple-loop-unswitch-memoryssa-threshold
simplify-mir simplifycfg-branch-fold-common-dest-vector-multiplier simplifycfg-branch-fold-threshold
simplifycfg-hoist-common simplifycfg-hoist-common-skip-limit simplifycfg-hoist-cond-stores
simplifycfg-hoist-loads-with-cond-faulting simplifycfg-hoist-stores-with-cond-faulting
simplifycfg-max-small-block-size simplifycfg-merge-compatible-invokes simplifycfg-merge-cond-stores
simplifycfg-merge-cond-stores-aggressively simplifycfg-require-and-preserve-domtree
simplifycfg-sink-common sink-common-insts sink-freq-percent-threshold sink-insts-to-avoid-spills
skip-mips-long-branch skip-ret-exit-block slot1-store-slot0-load slp-copyable-elements
slp-disable-tree-reorder slp-force-strided-loads slp-max-look-ahead-depth slp-max-reg-size
slp-max-root-look-ahead-depth slp-max-stride slp-max-vf slp-min-reg-size slp-min-strided-loads
slp-min-tree-size slp-recursion-max-depth slp-revec slp-schedule-budget
slp-skip-early-profitability-check slp-split-alternate-instructions slp-threshold slp-vectorize-hor
slp-vectorize-hor-store slp-vectorize-non-power-of-2 small-loop-cost sort-profiled-scc-member
sort-timers spec-exec-max-not-hoisted spec-exec-max-speculation-cost
spec-exec-only-if-divergent-target speculate-one-expensive-inst speculate-unpredictables
speculative-counter-promotion-max-exiting speculative-counter-promotion-to-loop spill-func-threshold
spill-func-threshold-Os spirvprelegalizercombiner-disable-rule
spirvprelegalizercombiner-only-enable-rule split-dwarf-cross-cu-references split-dwarf-file
split-dwarf-output split-machine-functions split-spill-mode split-static-data
split-threshold-for-reg-with-hint spp-all-backedges spp-counted-loop-trip-width spp-no-backedge
spp-no-call spp-no-entry spp-print-base-pointers spp-print-liveset spp-print-liveset-size
spp-rematerialization-threshold spp-split-backedge spv-allow-unknown-intrinsics spv-dump-deps
spv-emit-nonsemantic-debug-info sroa-skip-mem2reg ssc-dce-limit stack-safety-max-iterations
stack-safety-print stack-safety-run stack-size-section stack-symbol-ordering
stack-tagging-first-slot-opt stack-tagging-merge-init stack-tagging-merge-init-scan-limit
stack-tagging-merge-init-size-limit stack-tagging-merge-settag stack-tagging-record-stack-history
stack-tagging-unchecked-ld-st stack-tagging-use-stack-safety
stackcoloring-lifetime-start-on-first-use stackmap-version stackrealign start-after start-before
static-func-full-module-prefix static-func-strip-dirname-prefix static-likely-prob stats stats-json
stop-after stop-before store-to-load-forwarding-conflict-detection stress-cgp-ext-ld-promotion
stress-cgp-store-extract stress-early-ifcvt stress-regalloc strict-dwarf strip-debug
strip-global-constants strip-named-metadata strncmp-inline-threshold
structurizecfg-relaxed-uniform-regions structurizecfg-skip-uniform-regions summary-file
supports-hot-cold-new sve-gather-overhead sve-prefer-fixed-over-scalable-if-equal
sve-scatter-overhead sve-tail-folding sve-tail-folding-insn-threshold sve-use-scalar-inc-vl
sve-vscale-for-tuning swift-async-fp switch-peel-threshold switch-range-to-icmp switch-to-lookup
t2-reduce-limit t2-reduce-limit2 t2-reduce-limit3 tail-dup-indirect-size tail-dup-limit
tail-dup-placement tail-dup-placement-aggressive-threshold tail-dup-placement-penalty
tail-dup-placement-threshold tail-dup-pred-size tail-dup-profile-percent-threshold tail-dup-size
tail-dup-succ-size tail-dup-verify tail-merge-size tail-merge-threshold tail-predication tailcallopt
target-abi temporal-reuse-threshold terminal-rule thin-link-bitcode-file thinlto-assume-merged
thinlto-bc thinlto-move-ctxprof-trees thinlto-move-symbols thinlto-split-lto-unit
thinlto-workload-def thread-model threads time-compilations time-passes time-passes-per-run
time-trace time-trace-file time-trace-granularity tls-size trace-gv-placement
trace-hex-vector-stores-only track-memory translator-compatibility-mode trap-func trap-unreachable
tre-disable-entrycount-recompute treat-scalable-fixed-error-as-warning triangle-chain-count
trim-var-locs tsan-compound-read-before-write tsan-distinguish-volatile tsan-handle-cxx-exceptions
tsan-instrument-atomics tsan-instrument-func-entry-exit tsan-instrument-memintrinsics
tsan-instrument-memory-accesses tsan-instrument-read-before-write tsan-omit-by-pointer-capturing
two-entry-phi-node-folding-threshold twoaddr-reschedule tysan-outline-instrumentation
tysan-verify-outlined-instrumentation tysan-writes-always-set-type undef-reg-clearance unified-lto
unique-basic-block-section-names unique-section-names unlikely-branch-weight
unroll-add-parallel-reductions unroll-allow-loop-nests-peeling unroll-allow-partial
unroll-allow-peeling unroll-allow-remainder unroll-and-jam-count unroll-and-jam-threshold
unroll-count unroll-force-peel-count unroll-full-max-count unroll-max-count
unroll-max-iteration-count-to-analyze unroll-max-percent-threshold-boost unroll-max-upperbound
unroll-optsize-threshold unroll-partial-threshold unroll-peel-count unroll-peel-max-count
unroll-remainder unroll-revisit-child-loops unroll-runtime unroll-runtime-epilog
unroll-runtime-multi-exit unroll-runtime-other-exit-predictable unroll-threshold
unroll-threshold-aggressive unroll-threshold-default unroll-verify-domtree unroll-verify-loopinfo
unswitch-num-initial-unscaled-candidates unswitch-parent-blocks-div unswitch-siblings-toplevel-div
unswitch-threshold update-pseudo-probe use-constant-fp-for-fixed-length-splat
use-constant-fp-for-scalable-splat use-constant-int-for-fixed-length-splat
use-constant-int-for-scalable-splat use-ctors use-ctx-profile use-dereferenceable-at-point-semantics
use-dwarf-ranges-base-address-specifier use-gnu-debug-macro use-iterative-bfi-inference
use-leb128-directives use-lir-code-size-heurs use-mbpi use-newer-candidate
use-noalias-intrinsic-during-inlining use-profiled-call-graph use-registers-for-deopt-values
use-registers-for-gc-values-in-landing-pad use-riscv-ccmov use-riscv-mips-ccmov
use-riscv-mips-load-store-pairs use-segment-set-for-physregs use-source-filename-for-promoted-locals
use-tbaa-in-sched-mi use-undef use-unknown-locations vec-extabi vector-combine-max-scan-instrs
vector-library vectorize-loops vectorize-memory-check-threshold vectorize-num-stores-pred
vectorize-scev-check-threshold vectorize-slp vectorizer-consider-reg-pressure
vectorizer-maximize-bandwidth vectorizer-maximize-bandwidth-for-vector-calls
vectorizer-min-trip-count verbose-gisel-verify-legalizer-info verify-analysis-invalidation
verify-arm-pseudo-expand verify-assumption-cache verify-cfiinstrs verify-coalescing
verify-debuginfo-preserve verify-di-preserve-export verify-dom-info verify-each
verify-each-debuginfo-preserve verify-loop-info verify-loop-lcssa verify-machine-dom-info
verify-machineinstrs verify-matrix-shapes verify-memoryssa verify-misched
verify-noalias-scope-decl-dom verify-predicateinfo verify-pseudo-probe verify-pseudo-probe-funcs
verify-regalloc verify-region-info verify-scev verify-scev-strict version vgpr-regalloc
view-bfi-func-name view-block-freq-propagation-dags view-block-layout-with-bfi view-edge-bundles
view-hot-freq-percent view-machine-block-freq-propagation-dags view-slp-tree
vliw-misched-reg-pressure vp-counters-per-site vp-static-alloc vplan-build-stress-test
vplan-print-in-dot-format vplan-verify-each whole-program-visibility
wholeprogramdevirt-branch-funnel-threshold wholeprogramdevirt-check wholeprogramdevirt-cutoff
wholeprogramdevirt-keep-unreachable-function wholeprogramdevirt-print-index-based
wholeprogramdevirt-read-summary wholeprogramdevirt-skip wholeprogramdevirt-summary-action
wholeprogramdevirt-write-summary widen-global-strings window-diff-limit window-ii-coeff
window-ii-limit window-region-limit window-sched window-search-num window-search-ratio
write-relbf-to-summary wwm-regalloc x x86prelegalizercombiner-disable-rule
x86prelegalizercombiner-only-enable-rule xcoff-traceback-table xcore-max-threads xray-function-index
`;
