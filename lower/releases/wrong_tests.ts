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

export const WRONG_TESTS: readonly WrongTest[] = [
  {
    name: "CodeGen/DirectX/CBufferAccess/arrays.ll",
    hashes: ["a98afa25bf5ac1bf"],
    reason: "expects a read of an array of arrays from a cbuffer row that holds another element",
  },
  {
    name: "CodeGen/DirectX/legalize-i8.ll",
    hashes: ["75864d913bd0c0ed", "5a95b1991a07154b"],
    reason: "expects a zero-extended byte to keep the high bits of a negative number",
  },
  {
    name: "CodeGen/DirectX/legalize-i8-alloca.ll",
    hashes: ["7b086a3f8a23d357"],
    reason: "expects a store that is wider than its variable",
  },
  {
    name: "CodeGen/DirectX/legalize-memset.ll",
    hashes: ["e408b8f5fede31fa"],
    reason: "expects a memset of four bytes to set only the first to its value",
  },
  {
    name: "CodeGen/DirectX/MemIntrinsics/memset.ll",
    hashes: ["a5175026a2279fed", "594ce31ba5a4ce23"],
    reason: "expects a memset of four bytes to set only the first to its value",
  },
  {
    name: "CodeGen/DirectX/scalar-bug-117273.ll",
    hashes: ["9acee49ac9961011"],
    reason: "expects a load that claims an alignment of 16 at byte 12 of its array",
  },
  {
    name: "CodeGen/DirectX/WaveActiveBallot.ll",
    hashes: ["59251596f797d30c"],
    reason: "expects a ballot to get opcode 118, which reads the first lane",
  },
];
