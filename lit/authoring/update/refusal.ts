/** Why a test was left as it is. The message is a byte string. */
export class Refusal extends Error {}
