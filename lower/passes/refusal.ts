/**
 * Thrown from deep inside the rewriting of one instruction. The pass, which knows the instruction,
 * catches it and hands the message to `ErrorSink.refuse`.
 */
export class Refusal extends Error {}
