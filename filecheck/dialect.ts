/** Where the FileChecks of LLVM's releases differ. Whoever knows the release hands this in. */
export interface Dialect {
  /** The highest group that a pattern can refer back to. Above 9, a regex may write `\g{N}`. */
  readonly maxBackReference: number;
  readonly checkPrefixTakesList: boolean;
  readonly readsFinalDirective: boolean;
  readonly listsAttemptedCaptures: boolean;
  readonly bracesSearchRanges: boolean;
}

export const NEWEST_DIALECT: Dialect = {
  maxBackReference: 20,
  checkPrefixTakesList: true,
  readsFinalDirective: true,
  listsAttemptedCaptures: true,
  bracesSearchRanges: true,
};
