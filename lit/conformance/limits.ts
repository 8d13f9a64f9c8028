/** How deep a baseline or a results file may nest. */
export const MAX_JSON_NESTING = 32;

/** How much of a failed test's commands, and of its annotated output, a report keeps. */
export const MAX_EXCERPT_BYTES = 16_384;

/** How much of one line of those it keeps. */
export const MAX_EXCERPT_COLUMNS = 1000;

/** How many elements of a failed comparison of buffers it keeps. */
export const MAX_COMPARED_ROWS = 200;
