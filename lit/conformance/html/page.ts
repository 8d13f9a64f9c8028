// The report as one page. Users' text reaches it only as JSON, which the script turns into text
// nodes, and the page's policy lets it load nothing.

import { CHANGE_HEADINGS } from "../changes.ts";
import { headlines, type Report } from "../report.ts";
import { LABELS } from "../results.ts";
import type { Data } from "./browser/view.ts";
import { pageScript } from "./script.ts";
import { STYLE } from "./style.ts";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

export function renderHtml(report: Report): string {
  const data: Data = {
    report,
    headlines: headlines(report),
    labels: LABELS,
    changeHeadings: CHANGE_HEADINGS,
  };
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Conformance report</title>
<style>${STYLE}</style>
<main>
  <header><h1>Conformance</h1><span id="release" class="muted"></span></header>
  <noscript>This report needs JavaScript.</noscript>
  <section id="scores" aria-label="Scores"></section>
  <div id="overview">
    <section>
      <div id="groupings" class="row" role="group" aria-label="Totals by"></div>
      <div id="totals"></div>
    </section>
    <aside id="lists"></aside>
  </div>
  <section>
    <div class="row">
      <h2>Tests</h2>
      <input id="search" type="search" aria-label="Search tests"
        placeholder="Search names, causes, passes and ops  ( / )">
    </div>
    <div id="statuses" class="row" role="group" aria-label="Filter by status"></div>
    <div class="row">
      <span id="count" class="muted" role="status"></span>
      <button id="clear" hidden>Clear filters</button>
    </div>
    <div id="tests"></div>
  </section>
</main>
<script id="data" type="application/json">${
    JSON.stringify(data).replaceAll("<", "\\u003c")
  }</script>
<script type="module">${pageScript()}</script>
</html>
`;
}
