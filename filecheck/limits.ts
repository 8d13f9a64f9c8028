/** How deep parentheses nest in a regex, and operations in a numeric expression. */
export const MAX_NESTING = 500;

/** The states of one pattern once its counted repeats are written out. */
export const MAX_REGEX_STATES = 200_000;

/** The separate stretches of input in which one repeat or choice can end. */
export const MAX_ENDS = 4_000_000;

/** The memory with which one search remembers where it has been. */
export const MAX_SEARCH_BYTES = 256 * 2 ** 20;

/** The steps that back-references may take at one place. Each byte passed earns some back. */
export const BACKTRACK_STEPS = 10_000_000;
export const BACKTRACK_STEPS_PER_BYTE = 50;

/** The digits of one number, whether written, captured or computed. */
export const MAX_DIGITS = 100_000;

/** The matches of one CHECK-COUNT that consume no input. */
export const MAX_EMPTY_REPEATS = 100_000;

/** What `--dump-input-label-width` may ask for. */
export const MAX_LABEL_WIDTH = 1000;
