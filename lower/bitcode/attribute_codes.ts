// The keyword attributes that DXIL has, which are those of LLVM 3.7, with their bitcode numbers.
// deno-fmt-ignore-file

export const ATTRIBUTE_CODES: ReadonlyMap<string, number> = new Map(Object.entries({
  align: 1, alwaysinline: 2, byval: 3, inlinehint: 4, inreg: 5, minsize: 6, naked: 7, nest: 8,
  noalias: 9, nobuiltin: 10, nocapture: 11, noduplicate: 12, noimplicitfloat: 13, noinline: 14,
  nonlazybind: 15, noredzone: 16, noreturn: 17, nounwind: 18, optsize: 19, readnone: 20, readonly: 21, returned: 22,
  returns_twice: 23, signext: 24, alignstack: 25, ssp: 26, sspreq: 27, sspstrong: 28, sret: 29,
  sanitize_address: 30, sanitize_thread: 31, sanitize_memory: 32, uwtable: 33, zeroext: 34,
  builtin: 35, cold: 36, optnone: 37, inalloca: 38, nonnull: 39, jumptable: 40, dereferenceable: 41,
  dereferenceable_or_null: 42, convergent: 43, safestack: 44, argmemonly: 45,
}));

/** How an attribute is stored in a group. */
export const AttributeForm = { keyword: 0, number: 1, string: 3, stringWithValue: 4 } as const;

/** The position of a group that describes the function. The result is 0, and parameters follow. */
export const FUNCTION_POSITION = 0xFFFFFFFF;

/** LLVM 3.7 has these without their type, which it takes from the pointer. */
export const POINTEE_ATTRIBUTES: readonly string[] = ["byval", "sret", "inalloca"];
