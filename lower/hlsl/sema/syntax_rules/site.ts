import type { Reporter } from "../../diagnostics/reporter.ts";
import type { RecordSyntax } from "../../parse/syntax.ts";

/** Where a piece of syntax stands. */
export interface RuleSite {
  readonly reporter: Reporter;
  readonly level: "file" | "record" | "block" | "parameter";
  /** The struct of which it is a member. */
  readonly record?: RecordSyntax;
  /** Whether a function is around it, however far out. */
  readonly isLocal?: boolean;
  readonly isInTemplate?: boolean;
  /** The parameters of all the templates around it. */
  readonly templateParameters: readonly string[];
}
