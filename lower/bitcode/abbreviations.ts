// The numbers of LLVM's bitstream, the layer under bitcode: nested blocks of records.

/** What an entry of a block starts with. Larger numbers name the block's abbreviations. */
export const Entry = {
  endBlock: 0,
  enterBlock: 1,
  defineAbbreviation: 2,
  unabbreviated: 3,
  firstAbbreviation: 4,
} as const;

/** How an abbreviation stores an operand. */
export const Encoding = { fixed: 1, variable: 2, array: 3, char6: 4, blob: 5 } as const;

export const OUTERMOST_ID_WIDTH = 2;
/** The bits in each chunk of a number that no abbreviation describes. */
export const CHUNK_WIDTH = 6;
