// What matching found, as data. The messages, the input dump and the hints all render it.

import type { Bytes } from "../../support/bytes.ts";
import type { Span } from "../../support/diagnostic.ts";
import type { Fault } from "../faults.ts";
import type { Pattern } from "../pattern/pattern.ts";

export type FindingKind =
  /** A wanted match. */
  | "matched"
  /** A CHECK-NOT rightly found nothing. */
  | "absent"
  /** The CHECK-DAG match just before this finding overlaps an earlier one, at `other`. */
  | "discarded"
  /** A wanted pattern was not found. */
  | "missing"
  /** A CHECK-NOT matched. */
  | "excluded"
  /** The match is not on the right line after the last one; `other` lies between them. */
  | "wrong-line"
  /** A substitution had no value, so nothing was searched. */
  | "unusable";

/** Spans are in the input. */
export interface Finding {
  readonly kind: FindingKind;
  readonly pattern: Pattern;
  /** The match, or else the range that was searched. */
  readonly span: Span;
  readonly other?: Span;
  /** The range that was searched for a match that is a failure. */
  readonly searched?: Span;
  /** Which repeat of a CHECK-COUNT, from 1. */
  readonly repeat?: number;
  /** Each substitution that had a value. */
  readonly values?: readonly { readonly written: Bytes; readonly value: Bytes }[];
  readonly captures?: readonly { readonly name: Bytes; readonly span: Span }[];
  /** The variables that a pattern without a match would have captured. */
  readonly attempted?: readonly Bytes[];
  /** Why the pattern was unusable. */
  readonly faults?: readonly Fault[];
  /** Where a pattern that was not found nearly matches. */
  readonly nearMiss?: number;
}

export function isFailure({ kind }: Finding): boolean {
  return kind !== "matched" && kind !== "absent" && kind !== "discarded";
}
