// The keywords that the parser and the printer both know, in the orders that LLVM prints them in.

/** `keyword:places`, where a place is a function, a parameter or a result. */
const ATTRIBUTE_ROWS = `allocalign:p allocptr:p alwaysinline:f builtin:f cold:f convergent:f
coro_only_destroy_when_complete:f coro_elide_safe:f dead_on_return:p dead_on_unwind:p
disable_sanitizer_instrumentation:f flatten:f fn_ret_thunk_extern:f hot:f hybrid_patchable:f
immarg:p inreg:pr inlinehint:f jumptable:f minsize:f mustprogress:f naked:f nest:p noalias:pr
nobuiltin:f nocallback:f nocf_check:f nocreateundeforpoison:f nodivergencesource:f noduplicate:f
noext:pr nofree:fp noipa:f noimplicitfloat:f noinline:f nomerge:f nooutline:f noprofile:f
norecurse:f noredzone:f noreturn:f nosanitize_bounds:f nosanitize_coverage:f nosync:f noundef:pr
nounwind:f nonlazybind:f nonnull:pr null_pointer_is_valid:f optforfuzzing:f optdebug:f optsize:f
optnone:f presplitcoroutine:f readnone:p readonly:p returned:p returns_twice:f signext:pr
safestack:f sanitize_address:f sanitize_alloc_token:f sanitize_hwaddress:f sanitize_memtag:f
sanitize_memory:f sanitize_numerical_stability:f sanitize_realtime:f sanitize_realtime_blocking:f
sanitize_thread:f sanitize_type:f shadowcallstack:f skipprofile:f speculatable:f
speculative_load_hardening:f ssp:f sspreq:f sspstrong:f strictfp:f swiftasync:p swifterror:p
swiftself:p willreturn:f writable:p writeonly:p zeroext:pr
byref:p byval:p elementtype:p inalloca:p preallocated:fp sret:p
align:fpr allockind:f allocsize:f captures:p denormal_fpenv:f dereferenceable:pr
dereferenceable_or_null:pr memory:f nofpclass:pr alignstack:fpr uwtable:f vscale_range:f
range:pr initializes:p`;

/** Where a keyword attribute may stand, and its rank in a printed set. */
export interface AttributeKind {
  readonly places: string;
  readonly rank: number;
}

export const ATTRIBUTE_KINDS: ReadonlyMap<string, AttributeKind> = new Map(
  ATTRIBUTE_ROWS.split(/\s/).map((row, rank) => {
    const colon = row.indexOf(":");
    return [row.slice(0, colon), { places: row.slice(colon + 1), rank }];
  }),
);

const CONVENTION_ROWS = `fastcc:8 coldcc:9 ghccc:10 anyregcc:13 preserve_mostcc:14 preserve_allcc:15
swiftcc:16 cxx_fast_tlscc:17 tailcc:18 cfguard_checkcc:19 swifttailcc:20 preserve_nonecc:21
x86_stdcallcc:64 x86_fastcallcc:65 arm_apcscc:66 arm_aapcscc:67 arm_aapcs_vfpcc:68 msp430_intrcc:69
x86_thiscallcc:70 ptx_kernel:71 ptx_device:72 spir_func:75 spir_kernel:76 intel_ocl_bicc:77
x86_64_sysvcc:78 win64cc:79 x86_vectorcallcc:80 hhvmcc:81 hhvm_ccc:82 x86_intrcc:83 avr_intrcc:84
avr_signalcc:85 amdgpu_vs:87 amdgpu_gs:88 amdgpu_ps:89 amdgpu_cs:90 amdgpu_kernel:91
x86_regcallcc:92 amdgpu_hs:93 amdgpu_ls:95 amdgpu_es:96 aarch64_vector_pcs:97
aarch64_sve_vector_pcs:98 amdgpu_gfx:100 aarch64_sme_preservemost_from_x0:102
aarch64_sme_preservemost_from_x2:103 amdgpu_cs_chain:104 amdgpu_cs_chain_preserve:105
m68k_rtdcc:106 graalcc:107 riscv_vector_cc:110 aarch64_sme_preservemost_from_x1:111`;

/** The codes of the calling conventions that have a keyword. */
export const CALLING_CONVENTIONS: ReadonlyMap<string, number> = new Map(
  CONVENTION_ROWS.split(/\s/).map((row) => {
    const colon = row.indexOf(":");
    return [row.slice(0, colon), Number(row.slice(colon + 1))];
  }),
);

/** The attachment kinds that LLVM knows, in the order of their codes. */
export const FIXED_ATTACHMENT_KINDS: readonly string[] = `dbg tbaa prof fpmath range tbaa.struct
invariant.load alias.scope noalias nontemporal llvm.mem.parallel_loop_access nonnull dereferenceable
dereferenceable_or_null make.implicit unpredictable invariant.group align llvm.loop type
section_prefix absolute_symbol associated callees irr_loop llvm.access.group callback
llvm.preserve.access.index vcall_visibility noundef annotation nosanitize func_sanitize exclude
memprof callsite kcfi_type pcsections DIAssignID coro.outside.frame mmra noalias.addrspace`
  .split(/\s/);

/** The sanitizer keywords of a global variable. */
export const SANITIZER_KEYWORDS: readonly string[] = [
  "no_sanitize_address",
  "no_sanitize_hwaddress",
  "sanitize_memtag",
  "sanitize_address_dyninit",
];
