// What an opened test shows: how to run it again, and where it went wrong.

import type { Comparison, Mismatch } from "../../results.ts";
import type { Child, Element } from "./dom.ts";
import { breakable, browser, button, make } from "./elements.ts";
import type { Test } from "./view.ts";

export function detailsOf({ entry, change }: Test): Element {
  const { command, mismatch, comparisons = [], against, transcript, passes, ops } = entry ?? {};
  return make(
    "div",
    { class: "body" },
    fact("Since the baseline", change?.detail),
    command !== undefined && copyable(command),
    comparisons.map(valuesTable),
    mismatch && sides(mismatch),
    against?.verdict === "differs"
      ? pane("First difference from the real tools", "", [against.detail])
      : fact("Against the real tools", against?.detail ?? against?.verdict),
    transcript && pane("Log", "log", logLines(transcript)),
    fact(
      "Tools",
      Object.entries(entry?.tools ?? {}).map(([name, ran]) => `${name} (${ran})`).join(", "),
    ),
    fact("Passes", passes?.join(", ")),
    fact("DXIL ops", ops?.join(", ")),
  );
}

export function fact(label: string, text: string | undefined): Child {
  return text && make("p", { class: "muted" }, `${label}: ${text}`);
}

export function copyable(command: string): Element {
  const code = make("code", {}, breakable(command));
  const copy = button({}, async () => {
    try {
      await browser().navigator.clipboard!.writeText(command);
      copy.textContent = "Copied";
    } catch {
      browser().getSelection().selectAllChildren(code);
      copy.textContent = "Press Ctrl-C";
    }
  }, "Copy");
  return make("div", { class: "command" }, code, copy);
}

export function pane(heading: string, kind: string, lines: Child[]): Element {
  const text = make("pre", { class: kind, tabindex: 0 }, make("div", {}, lines));
  return make("div", {}, make("h3", {}, heading), text);
}

export function line(text: string, isMarked: boolean): Element {
  return make(isMarked ? "mark" : "span", {}, `${text}\n`);
}

export function logLines(log: string): Element[] {
  return log.trimEnd().split("\n").map((text) => line(text, text.startsWith("# failed (")));
}

export function sides({ checks, output }: Mismatch): Element {
  const checkLines = checks.map((check) =>
    line(`${`${check.line || ""}`.padStart(4)}  ${check.text}`, check.failed)
  );
  return make(
    "div",
    { class: "sides" },
    pane("Checks", "checks", checkLines),
    pane("Output", "output", output.trimEnd().split("\n").map(outputLine)),
  );
}

/** An error's message gets a line of its own, which stays in view however far off its place is. */
export function outputLine(text: string, at: number, lines: string[]): Element {
  const [, label, rest] = /^([a-z]+:\S+ +)(.*)/.exec(text) ?? [];
  if (!label) return line(text, false);
  const error = rest.indexOf("error: ");
  if (error < 0) {
    const opensSearch = rest.includes(" search range ") && lines[at + 1]?.includes(" error: ");
    return opensSearch ? make("mark", {}, label, make("b", {}, rest)) : line(text, false);
  }
  const place = error > 0 && [label, make("b", {}, rest.slice(0, error).trimEnd())];
  return make("mark", {}, place, make("strong", {}, rest.slice(error)));
}

/** Scrolls each pane of an open test to its first error. */
export function revealErrors(row: Element): void {
  for (const pre of row.querySelectorAll("pre, .values")) {
    const mark = pre.querySelector("mark");
    if (!mark) continue;
    pre.scrollTop = mark.offsetTop - pre.clientHeight / 2;
    const place = mark.querySelector("b")?.offsetLeft ?? 0;
    pre.scrollLeft = place < pre.clientWidth * 0.8 ? 0 : place - pre.clientWidth / 2;
  }
}

export function valuesTable({ label, elements, differing, rows }: Comparison): Element {
  const cells = (tag: string, texts: Child[]): Element =>
    make("tr", {}, texts.map((text) => make(tag, {}, text)));
  const body = rows.flatMap(({ index, expected, actual, differs }, at) => [
    index > (rows[at - 1]?.index ?? -1) + 1 && cells("td", ["...", "", ""]),
    cells("td", [
      `${index}`,
      ...[expected, actual].map((value) => differs ? make("mark", {}, value || "none") : value),
    ]),
  ]);
  const head = make("thead", {}, cells("th", ["Element", "Expected", "Actual"]));
  return make(
    "div",
    {},
    make("h3", {}, `${label}: ${differing} of ${elements} values differ`),
    make("div", { class: "values", tabindex: 0 }, make("table", {}, head, make("tbody", {}, body))),
  );
}
