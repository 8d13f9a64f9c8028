// Diagnostics as Clang prints them: the place and the message, then the numbered line and a caret.

import type { Bytes } from "../../../support/bytes.ts";
import { renderDiagnostic } from "../../../support/diagnostic.ts";
import { caretOf, type SourceMap } from "./location.ts";
import type { HlslDiagnostic } from "./reporter.ts";

/** All of them, and the closing count. */
export function renderDiagnostics(
  diagnostics: readonly HlslDiagnostic[],
  sources: SourceMap,
): Bytes {
  const counts = ["warning", "error"].flatMap((kind) => {
    const count = diagnostics.filter(({ severity }) => severity === kind).length;
    return count > 0 ? `${count} ${kind}${count > 1 ? "s" : ""}` : [];
  });
  const summary = counts.length > 0 ? `${counts.join(" and ")} generated.\n` : "";
  return diagnostics.flatMap(withExpansion).map((diagnostic) => renderOne(diagnostic, sources))
    .join("") + summary;
}

function withExpansion(diagnostic: HlslDiagnostic): HlslDiagnostic[] {
  if (!diagnostic.where.expansion) return [diagnostic];
  const { macro, start } = diagnostic.where.expansion;
  return [diagnostic, {
    id: diagnostic.id,
    severity: "note",
    text: `expanded from macro '${macro}'`,
    where: { start, end: start + 1 },
  }];
}

function renderOne({ severity, text, where, flag }: HlslDiagnostic, sources: SourceMap): Bytes {
  const message = flag === undefined ? text : `${text} [-W${flag}]`;
  const file = sources.fileAt(caretOf(where));
  if (!file) return `${severity}: ${message}\n`;
  const { source, base } = file;
  const span = { start: where.start - base, end: where.end - base };
  const offset = caretOf(where) - base;
  const [heading, line, marks] = renderDiagnostic({ severity, message, source, offset, span })
    .split("\n");
  const number = String(source.position(offset).line).padStart(5);
  return `${heading}\n${number} | ${line}\n${marks && `${" ".repeat(number.length)} | ${marks}\n`}`;
}
