// Upstream's tests that only a compiler which writes wrong code can pass. They are reported as
// expected failures. A test is known by its content, so an edited copy gets no such allowance.

/** One test, in every version of it that demands the wrong code. */
interface WrongTest {
  /** Its path in its suite. */
  readonly name: string;
  /** The hash of each version, as `lowlit conformance --json` gives it. */
  readonly hashes: readonly string[];
  /** What it demands. It is printed after the name, as in "NAME expects ...". */
  readonly reason: string;
  /** An input on which the code that it demands differs from the code that it starts with. */
  readonly shownBy: string;
}

export const WRONG_TESTS: readonly WrongTest[] = [
  {
    name: "CodeGen/DirectX/CBufferAccess/arrays.ll",
    hashes: ["a98afa25bf5ac1bf"],
    reason: "expects a read of an array of arrays from a cbuffer row that holds another element",
    shownBy:
      "with 1.0 at byte 160 of the buffer and zeros elsewhere, @f must store 1.0 as %a3, and stores 0.0",
  },
  {
    name: "CodeGen/DirectX/legalize-i8.ll",
    hashes: ["75864d913bd0c0ed", "5a95b1991a07154b"],
    reason: "expects a zero-extended byte to keep the high bits of a negative number",
    shownBy: "@cast_removal_test(-1) must return 254, and returns -2",
  },
  {
    name: "CodeGen/DirectX/legalize-i8-alloca.ll",
    hashes: ["7b086a3f8a23d357"],
    reason: "expects a store that is wider than its variable",
    shownBy: "@conflicting_cast(0) writes 4 bytes to a variable of 2",
  },
  {
    name: "CodeGen/DirectX/legalize-memset.ll",
    hashes: ["e408b8f5fede31fa"],
    reason: "expects a memset of four bytes to set only the first to its value",
    shownBy: "with the byte 1, the filled word must read back as 16843009, and reads as 1",
  },
  {
    name: "CodeGen/DirectX/MemIntrinsics/memset.ll",
    hashes: ["a5175026a2279fed", "594ce31ba5a4ce23"],
    reason: "expects a memset of four bytes to set only the first to its value",
    shownBy: "with the byte 1, the filled word must read back as 16843009, and reads as 1",
  },
  {
    name: "CodeGen/DirectX/WaveActiveBallot.ll",
    hashes: ["59251596f797d30c"],
    reason: "expects a ballot to get opcode 118, which reads the first lane",
    shownBy:
      "in a wave of 4 threads that all pass true, @wave_ballot_simple must return 15 first, and op 118 gives back the true",
  },
  {
    name: "CodeGen/DirectX/vector_reduce_add.ll",
    hashes: ["19298386e8e0a183", "033410408e5aa131"],
    reason: "expects a sum to leave out its start of +0.0, without the flag nsz",
    shownBy: "@test_length_float2(<-0.0, -0.0>) must return +0.0, and returns -0.0",
  },
  {
    name: "Feature/HLSLLib/countbits.16.test",
    hashes: ["8517013a80c89620"],
    reason: "expects three set bits in an input that is 0",
    shownBy: "its InIntWarp[0] is (0, 0x0f0f, -1), which counts as (0, 8, 16), not (3, 0, 8)",
  },
];
