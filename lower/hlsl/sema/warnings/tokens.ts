// Spellings of which Clang may complain.

import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Preprocessed } from "../../preprocess/preprocessor.ts";

export function warnOfTokens({ tokens, comments }: Preprocessed, reporter: Reporter): void {
  for (const { source, base } of reporter.sources.files) {
    const start = base + source.text.search(/\\[ \t]+\r?\n/);
    if (start >= base) reporter.mayWarn("backslash-newline-escape", { start, end: start });
  }
  for (const comment of comments) {
    if (/^\/\*[^]*(\/\*(?!\/)|\*\\\r?\n\/)/.test(reporter.sources.textOf(comment))) {
      reporter.mayWarn("comment", comment);
    }
  }
  for (const [index, token] of tokens.entries()) {
    const { kind, text } = token;
    if (kind === "character") reporter.cannotJudge("a character, whose type is 'char'", token);
    if (kind === "string" && /\\[^abfnrtv'"?\\\r\n]|\?\?/.test(text)) {
      reporter.mayReject("this escape in a string", token);
    }
    if (kind === "number" && /'|lL|Ll|^[\d.eE+-]+[fF]\d+$/.test(text)) {
      reporter.mayReject("this spelling of a number", token);
    }
    const next = tokens[index + 1];
    if (
      text === "=" && /^[-+]$/.test(next.text) && !next.followsSpace &&
      tokens[index + 2].followsSpace
    ) {
      reporter.cannotJudge(`'=${next.text}'`, token);
    }
  }
}
