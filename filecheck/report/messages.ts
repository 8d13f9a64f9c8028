// Findings and faults in LLVM's words.

import type { Bytes } from "../../support/bytes.ts";
import { type Diagnostic, renderDiagnostic, type Span } from "../../support/diagnostic.ts";
import type { Source } from "../../support/source.ts";
import type { Fault } from "../faults.ts";
import { type Finding, isFailure } from "../match/findings.ts";
import type { Role } from "../pattern/pattern.ts";
import { afterLineBreak } from "../match/matcher.ts";

const ESCAPES: Readonly<Record<string, string>> = { "\\": "\\", "\t": "t", "\n": "n", '"': '"' };

export function renderFault({ message, place, spaced }: Fault, colour: boolean): Bytes {
  if (place === undefined) return `${message}\n`;
  return renderDiagnostic({ severity: "error", message, ...place }, { colour }) +
    (spaced ? "\n" : "");
}

/** A finding's diagnostics: one at the directive, then notes in the input. */
export function diagnose(finding: Finding, input: Source): Diagnostic[] {
  const { kind, pattern: { source, offset }, span, other, faults, nearMiss } = finding;
  const diagnostics: Diagnostic[] = [];
  const note = (message: Bytes, offset: number, span?: Span): void => {
    diagnostics.push({ severity: "note", message, source: input, offset, span });
  };
  if (kind === "discarded") {
    note("match discarded, overlaps earlier DAG match here", other!.start, other);
    return diagnostics;
  }
  if (faults) {
    for (const { message, place } of faults) {
      diagnostics.push({ severity: "error", message, ...place! });
    }
  } else {
    const severity = isFailure(finding) ? "error" : "remark";
    diagnostics.push({ severity, message: headline(finding, input), source, offset });
  }
  if (kind === "wrong-line") {
    note("'next' match was here", other!.end);
    note("previous match ended here", other!.start);
    const nextLine = afterLineBreak(input.text, other!.start, other!.end);
    const skipsLine = nextLine >= 0 && afterLineBreak(input.text, nextLine, other!.end) >= 0;
    if (skipsLine && finding.pattern.role.kind !== "same") {
      note("non-matching line after previous match is here", nextLine);
    }
  } else if (kind === "matched" || kind === "excluded") note("found here", span.start, span);
  else if (kind !== "unusable") note("scanning from here", span.start);
  for (const detail of details(finding)) note(detail.text, detail.span.start, detail.span);
  if (nearMiss !== undefined) note("possible intended match here", nearMiss);
  return diagnostics;
}

/** What is said about a finding's substitutions and captures. */
export function details(
  { values = [], captures = [], attempted = [], span }: Finding,
): { text: Bytes; span: Span }[] {
  const point = { start: span.start, end: span.start };
  const names = attempted.map((name) => `"${name}"`).join(", ");
  return values.map(({ written, value }) => {
    const shown = /[^ -~]|"/.test(value) ? `"${escape(value)}" (escaped value)` : `"${value}"`;
    return { text: `with "${escape(written)}" equal to ${shown}`, span: point };
  }).concat(
    captures.map(({ name, span }) => ({ text: `captured var "${name}"`, span })),
    names ? [{ text: `pattern attempts to capture variables: ${names}`, span: point }] : [],
  );
}

function headline({ kind, pattern: { role }, other, repeat }: Finding, input: Source): Bytes {
  if (kind === "wrong-line") {
    const name = `${role.prefix}-${role.kind.toUpperCase()}`;
    if (role.kind === "same") return `${name}: is not on the same line as the previous match`;
    return afterLineBreak(input.text, other!.start, other!.end) < 0
      ? `${name}: is on the same line as previous match`
      : `${name}: is not on the line after the previous match`;
  }
  const wanted = role.kind === "not" ? "excluded" : "expected";
  const found = kind === "matched" || kind === "excluded" ? "found" : "not found";
  const tally = role.count > 1 ? ` (${repeat} out of ${role.count})` : "";
  return `${directiveName(role)}: ${wanted} string ${found} in input${tally}`;
}

function directiveName({ kind, prefix, count, literal }: Role): Bytes {
  if (kind === "eof") return "implicit EOF";
  const suffix = count > 1 ? "-COUNT" : kind === "plain" ? "" : `-${kind.toUpperCase()}`;
  return prefix + suffix + (literal ? "{LITERAL}" : "");
}

function escape(text: Bytes): Bytes {
  return text.replace(
    /[^ -~]|["\\]/g,
    (char) => `\\${ESCAPES[char] ?? char.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
}
