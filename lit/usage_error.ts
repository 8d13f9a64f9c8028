/** A fault in what the user asked for. Commands print it, with no stack, and exit with 2. */
export class UsageError extends Error {}
