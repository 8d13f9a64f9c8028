/** The optional keywords of instructions and constant expressions, one bit each. */
export const Flag = {
  nuw: 1 << 0,
  nsw: 1 << 1,
  exact: 1 << 2,
  disjoint: 1 << 3,
  nneg: 1 << 4,
  samesign: 1 << 5,
  /** Always set together with `nusw`: use {@link IN_BOUNDS}. */
  inbounds: 1 << 6,
  nusw: 1 << 7,
  reassoc: 1 << 8,
  nnan: 1 << 9,
  ninf: 1 << 10,
  nsz: 1 << 11,
  arcp: 1 << 12,
  contract: 1 << 13,
  afn: 1 << 14,
  volatile: 1 << 15,
  weak: 1 << 16,
  inalloca: 1 << 17,
  swifterror: 1 << 18,
  cleanup: 1 << 19,
  /** The last operand of a `catchswitch` is where it unwinds to. */
  unwind: 1 << 20,
} as const;

/** What the keyword `inbounds` sets. */
export const IN_BOUNDS: number = Flag.inbounds | Flag.nusw;

/** What the keyword `fast` sets. */
export const FAST_MATH: number = Flag.reassoc | Flag.nnan | Flag.ninf | Flag.nsz | Flag.arcp |
  Flag.contract | Flag.afn;
