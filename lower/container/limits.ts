/** The longest semantic name. Many parameters may share one, so it bounds the size of a dump. */
export const MAX_SEMANTIC_BYTES = 1024;
