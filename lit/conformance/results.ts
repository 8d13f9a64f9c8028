// A scored run as plain data, in text and not bytes, since it is stored as JSON and read back.

export const STATUSES = ["pass", "wrong-output", "not-implemented", "crash", "skipped"] as const;

export type Status = typeof STATUSES[number];

export const LABELS: Readonly<Record<Status, string>> = {
  "pass": "passes",
  "wrong-output": "wrong output",
  "not-implemented": "not implemented",
  "crash": "crashed",
  "skipped": "skipped",
};

export const LIKENESSES = ["identical", "differs", "not-compared"] as const;

/** How a test's tools compare with the real ones. */
export interface Likeness {
  readonly verdict: typeof LIKENESSES[number];
  /** The first stage that differs and how, or why nothing was compared. */
  readonly detail?: string;
}

/** A failed FileCheck. */
export interface Mismatch {
  /** The lines of the check file around the failed directives. */
  readonly checks: readonly { line: number; text: string; failed: boolean }[];
  /** The output that was checked, with FileCheck's annotations. */
  readonly output: string;
}

/** One test. */
export interface Entry {
  /** Its path from the root of the run, which holds nothing of the machine. */
  readonly name: string;
  readonly hash: string;
  readonly status: Status;
  /** What is missing, why it was skipped, or what failed. */
  readonly detail?: string;
  /** It is one of upstream's that demand wrong code, and so counts as skipped. */
  readonly isWrongTest?: boolean;
  readonly passes: readonly string[];
  readonly ops: readonly string[];
  readonly transcript?: string;
  readonly mismatch?: Mismatch;
  readonly against?: Likeness;
}

export interface Results {
  /** An LLVM release, "auto" when each test picks its own, or "external" for other tools. */
  readonly release: string;
  /** The files and directories that were searched. Only a test in these can count as removed. */
  readonly searched: readonly string[];
  /** Tests that were found, but that a filter or a shard left out. */
  readonly notRun: readonly string[];
  /** Sorted by name. */
  readonly tests: readonly Entry[];
}

export function isFailing(status: Status): boolean {
  return status !== "pass" && status !== "skipped";
}

/** Such as "not implemented: pass licm". */
export function describeStatus({ status, detail }: Pick<Entry, "status" | "detail">): string {
  return detail ? `${LABELS[status]}: ${detail}` : LABELS[status];
}
