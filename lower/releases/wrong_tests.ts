// Upstream's tests that only a compiler which writes wrong code can pass. They are reported as
// expected failures. A test is known by its content, so an edited copy gets no such allowance.

/** One test, in every version of it that demands the wrong code. */
interface WrongTest {
  /** Its path below `llvm/test`. */
  readonly name: string;
  /** The hash of each version, as `lowlit conformance --json` gives it. */
  readonly hashes: readonly string[];
  /** What it demands. It is printed after the name, as in "NAME expects ...". */
  readonly reason: string;
}

export const WRONG_TESTS: readonly WrongTest[] = [];
