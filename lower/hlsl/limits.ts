// The front end's stated limits. docs/limits.md lists them.

/** Brackets, blocks and prefix operators inside one another, in the source or in `#if`. */
export const MAX_NESTING = 256;
/** The depth of one expression's tree, which a chain such as `a + b + …` also adds to. */
export const MAX_EXPRESSION_DEPTH = 1024;
export const MAX_INCLUDE_DEPTH = 200;
/** Tokens that macros and repeated includes may add to one translation unit. */
export const MAX_ADDED_TOKENS = 4_000_000;
export const MAX_TEMPLATE_DEPTH = 128;
export const MAX_TEMPLATE_INSTANCES = 50_000;
/** Scalars in a value that is initialized, cast or copied one scalar at a time. */
export const MAX_FLATTENED_SCALARS = 1 << 18;
/** Instructions that `clang -cc1` adds by inlining. */
export const MAX_INLINED_INSTRUCTIONS = 2_000_000;

/** Of a symbol that is being demangled. */
export const MAX_SYMBOL_NESTING = 256;
export const MAX_DEMANGLED_LENGTH = 65_536;

/** The operations, and the depth of calls, that working out one constant may take. */
export const MAX_CONSTANT_STEPS = 1_000_000;
export const MAX_CONSTANT_CALL_DEPTH = 128;
