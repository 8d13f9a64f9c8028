/** How deep a baseline or a results file may nest. */
export const MAX_JSON_NESTING = 32;

/** How much of a failed test's commands, and of its annotated output, a report keeps. */
export const MAX_EXCERPT_BYTES = 16_384;
