// Tokens that draw one of Clang's default warnings that lowlit lacks.

import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Token } from "../../preprocess/lexer.ts";
import type { Preprocessed } from "../../preprocess/preprocessor.ts";

export function warnOfTokens({ tokens, comments }: Preprocessed, reporter: Reporter): void {
  for (const comment of comments) {
    if (/^\/\*[^]*\/\*(?!\/)/.test(reporter.sources.textOf(comment))) {
      reporter.mayWarn("comment", comment);
    }
  }
  for (const [index, token] of tokens.entries()) {
    const { kind, text } = token;
    const [next, last]: (Token | undefined)[] = [tokens[index + 1], tokens[index + 2]];
    if (kind === "character" && /^'[^\\].+'$/.test(text)) reporter.mayWarn("multichar", token);
    if (/^(const|static|inline|extern)$/.test(text) && next?.text === text) {
      reporter.mayWarn("duplicate-decl-specifier", token);
    }
    if (
      text === "=" && /^[-+]$/.test(next?.text ?? "") && !next.followsSpace && last?.followsSpace
    ) {
      reporter.cannotJudge(`'=${next.text}'`, token);
    }
  }
}
