/** A root signature's element or range as its metadata has it: a kind, then its numbers. */
export interface RootElement {
  readonly kind: string;
  /** A `bigint` is an `i32`, and a `number` a `float`. */
  readonly values: readonly (bigint | number)[];
  readonly ranges?: readonly RootElement[];
}
