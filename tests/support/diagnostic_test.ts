import { equal } from "node:assert/strict";
import { renderDiagnostic, type Span } from "../../support/diagnostic.ts";
import { Source } from "../../support/source.ts";

function render(text: string, offset: number, span?: Span, colour = false) {
  const source = new Source("f", text);
  return renderDiagnostic({ severity: "error", message: "bad", source, offset, span }, { colour });
}

Deno.test("a diagnostic underlines its span as far as the line goes", () => {
  equal(render("a\nbc de\nf", 5, { start: 5, end: 9 }), "f:2:4: error: bad\nbc de\n   ^~\n");
});

Deno.test("tabs widen the line and the marks alike", () => {
  equal(render("a\tb", 0, { start: 0, end: 3 }), "f:1:1: error: bad\na       b\n^~~~~~~~~\n");
});

Deno.test("a line that is not ASCII gets no caret", () => {
  equal(render("\xC3\xA9 a", 3), "f:1:4: error: bad\n\xC3\xA9 a\n");
});

Deno.test("a lone carriage return restarts the column but not the line", () => {
  equal(render("ab\rcd", 4), "f:1:2: error: bad\ncd\n ^\n");
});

Deno.test("colour uses LLVM's escape sequences", () => {
  equal(
    render("a", 0, undefined, true),
    "\x1B[1mf:1:1: \x1B[0m\x1B[0;1;31merror: \x1B[0m\x1B[1mbad\n\x1B[0ma\n\x1B[0;1;32m^\n\x1B[0m",
  );
});
