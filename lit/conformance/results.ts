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
  /** The lines of the check file around the failed directives. Line 0 is the command line. */
  readonly checks: readonly { line: number; text: string; failed: boolean }[];
  /** The output that was checked, with FileCheck's annotations. */
  readonly output: string;
}

/** A failed comparison of two buffers. */
export interface Comparison {
  readonly label: string;
  /** How many elements there are, and how many of them differ. */
  readonly elements: number;
  readonly differing: number;
  /** The first elements that differ, with their neighbours. A side that has ended is empty. */
  readonly rows: readonly { index: number; expected: string; actual: string; differs: boolean }[];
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
  /** Absent if it ran none. */
  readonly runLines?: { readonly passed: number; readonly total: number };
  /** What ran for each tool: "bundled", or a path. */
  readonly tools?: Readonly<Record<string, string>>;
  /** A shell command that runs this test again as this run did. */
  readonly command?: string;
  readonly transcript?: string;
  readonly mismatch?: Mismatch;
  readonly comparisons?: readonly Comparison[];
  readonly against?: Likeness;
}

/** One part of a run that was cut into shards. */
export interface Shard {
  /** From 1. */
  readonly number: number;
  readonly count: number;
  /** The tests that fell to the other shards. */
  readonly others: readonly string[];
}

/** A recorded pass whose file is still there, but is no longer found as a test. */
export interface LostTest {
  readonly name: string;
  readonly reason: string;
}

export interface Results {
  /** An LLVM release, "auto" when each test picks its own, or "external" for other tools. */
  readonly release: string;
  /** The files and directories that were searched. Only a test in these can count as removed. */
  readonly searched: readonly string[];
  /** Tests that were found, but that a filter or a shard left out. */
  readonly notRun: readonly string[];
  /** The directory that tests are named from, as a path from where the run was started. */
  readonly root?: string;
  readonly shard?: Shard;
  /** Absent if the run had no baseline. */
  readonly lost?: readonly LostTest[];
  /** Sorted by name. */
  readonly tests: readonly Entry[];
}

/** The detail of a test that is marked XFAIL and failed by an exit code. */
export const EXPECTED_TO_FAIL = "expected to fail";

/** Whether there were tests and none of them ran. An expected failure did run. */
export function isAllSkipped({ tests }: Results): boolean {
  return tests.length > 0 &&
    tests.every(({ status, detail, isWrongTest }) =>
      status === "skipped" && detail !== EXPECTED_TO_FAIL && !isWrongTest
    );
}

export function isFailing(status: Status): boolean {
  return status !== "pass" && status !== "skipped";
}

/** Such as "not implemented: pass licm". */
export function describeStatus({ status, detail }: Pick<Entry, "status" | "detail">): string {
  return detail ? `${LABELS[status]}: ${detail}` : LABELS[status];
}

/** Such as "1 of 2 RUN lines pass". Undefined unless some did and some did not. */
export function describeRunLines({ runLines }: Entry): string | undefined {
  if (!runLines || runLines.passed === 0 || runLines.passed === runLines.total) return undefined;
  return `${runLines.passed} of ${runLines.total} RUN lines pass`;
}
