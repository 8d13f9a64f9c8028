/** The longest semantic name. Many parameters may share one, so it bounds the size of a dump. */
export const MAX_SEMANTIC_BYTES = 1024;

/** How many zeros a description may ask for, between its parts and at their ends. */
export const MAX_PADDING_BYTES = 16 * 2 ** 20;
