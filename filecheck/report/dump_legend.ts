// What `--dump-input=help` prints. Tests match this text, so it is LLVM's, but for the line on braces.

import type { Bytes } from "../../support/bytes.ts";
import { paint, type Style } from "../../support/colour.ts";
import type { Dialect } from "../dialect.ts";

export function dumpLegend(colour: boolean, { bracesSearchRanges }: Dialect): Bytes {
  const key = (text: Bytes, style: Style): Bytes => paint(text, style, colour);
  const range = bracesSearchRanges
    ? `${key("{ }", "bold")}    marks the exclusive bounds of a search range, such as when:`
    : `${key("X~~", "bold")}    marks search range when no match is found, such as:`;
  return `The following description was requested by -dump-input=help to
explain the input dump printed by FileCheck.

Related command-line options:

  - -dump-input=<value> enables or disables the input dump
  - -dump-input-filter=<value> filters the input lines
  - -dump-input-context=<N> adjusts the context of filtered lines
  - -v and -vv add more annotations
  - -color forces colors to be enabled both in the dump and below
  - -help documents the above options in more detail

These options can also be set via FILECHECK_OPTS.  For example, for
maximum debugging output on failures:

  $ FILECHECK_OPTS='-dump-input-filter=all -vv -color' ninja check

Input dump annotation format:

  - ${key("L:", "bold")}     labels line number L of the input file
           An extra space is added after each input line to represent the
           newline character
  - ${key("T:L", "bold")}    labels the only match result for either (1) a pattern of type T from
           line L of the check file if L is an integer or (2) the I-th implicit
           pattern if L is "imp" followed by an integer I (index origin one)
  - ${key("T:L'N", "bold")}  labels the Nth match result for such a pattern
  - ${key("^~~", "bold")}    marks good match (reported if -v)
  - ${key("!~~", "bold")}    marks bad match, such as:
           - CHECK-NEXT on same line as previous match (error)
           - CHECK-NOT found (error)
           - CHECK-DAG overlapping match (discarded, reported if -vv)
  - ${range}
           - CHECK-NEXT not found (error)
           - CHECK-NOT not found (success, reported if -vv)
           - CHECK-DAG not found after discarded matches (error)
  - ${key("?", "bold")}      marks fuzzy match when no match is found
  - ${key("...", "bold")}    indicates elided input lines and annotations, as specified by
           -dump-input-filter and -dump-input-context
  - colors ${
    [
      key("success", "green"),
      key("error", "red"),
      key("fuzzy match", "magenta"),
      key("discarded match", "cyan"),
      key("unmatched input", "onCyan"),
    ].join(", ")
  }
`;
}
