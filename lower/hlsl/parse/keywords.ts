const words = (text: string): ReadonlySet<string> => new Set(text.split(" "));

/** The keywords that name a type, alone or together. */
export const TYPE_KEYWORDS = words(
  "void bool int float half double unsigned signed short long auto __hlsl_resource_t",
);

/** The keywords that may stand among a declaration's type. */
export const MODIFIERS = words(
  "const volatile static inline extern groupshared row_major column_major in out inout constexpr typedef",
);

/** Modifiers only where a type follows. Elsewhere they are ordinary names. */
export const CONTEXTUAL_MODIFIERS = words(
  "uniform precise shared globallycoherent reordercoherent snorm unorm nointerpolation linear centroid " +
    "noperspective sample point line triangle lineadj triangleadj indices vertices primitives payload hlsl_constant",
);

/** C++ that Clang takes in HLSL, or answers with a message of its own, and that lowlit lacks. */
export const LACKED_KEYWORDS = words(
  "register virtual friend goto try throw catch new delete mutable explicit typeid reinterpret_cast const_cast " +
    "dynamic_cast nullptr interface asm char concept requires alignas noexcept _Complex _Atomic __int128 _BitInt " +
    "_Float16 __fp16 __bf16 thread_local __extension__ _Pragma wchar_t char16_t char32_t __restrict __restrict__ " +
    "__inline __inline__ __const __const__ __volatile __volatile__ __signed __signed__ __attribute __thread _Thread_local " +
    "_Alignas _Generic _Noreturn __func__ __FUNCTION__ __PRETTY_FUNCTION__ __asm __asm__ __null __real __real__ __imag __imag__ " +
    "__alignof__ __auto_type __float128 __label__",
);

const OTHER_KEYWORDS = words(
  "struct class union enum namespace template typename using cbuffer tbuffer export operator this true false if else for " +
    "while do switch case default break continue return discard sizeof alignof decltype static_cast static_assert " +
    "_Static_assert public private protected __attribute__",
);

const KEYWORDS = new Set([...TYPE_KEYWORDS, ...MODIFIERS, ...OTHER_KEYWORDS, ...LACKED_KEYWORDS]);

export function isKeyword(text: string): boolean {
  return KEYWORDS.has(text);
}

/** Operators that take types as arguments. */
export const TRAITS = words(
  "sizeof alignof _Alignof __alignof __is_same __builtin_vectorelements __builtin_hlsl_is_intangible __builtin_hlsl_is_scalarized_layout_compatible " +
    "__builtin_hlsl_is_typed_resource_element_compatible __builtin_hlsl_is_constant_buffer_element_compatible",
);
