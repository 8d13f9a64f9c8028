// The top of the page: the summary, the table of totals, and the lists beside it.

import type { Change } from "../../changes.ts";
import type { Status } from "../../results.ts";
import type { Child, Element } from "./dom.ts";
import { bar, batches, breakable, button, byId, make } from "./elements.ts";
import { openTest } from "./test_list.ts";
import {
  changeView,
  clearFilters,
  currentView,
  type Facet,
  filtered,
  groupedBy,
  type Page,
  type Test,
} from "./view.ts";

/** The whole run, whatever the filters. */
export function drawSummary(page: Page): void {
  const { totals, against, release, baseline } = page.report;
  const bars = [bar(totals)];
  if (against) {
    bars.push(bar({ identical: against.identical, rest: against.compared - against.identical }));
  }
  const lines = page.headlines.flatMap((line, at) =>
    bars[at] ? [make("p", { class: "score" }, line), bars[at]] : [make("p", {}, line)]
  );
  byId("release").textContent = `release: ${release}`;
  byId("scores").append(...baseline ? [regressionCount(page)] : [], ...lines);
}

export function regressionCount(page: Page): Element {
  const count = page.tests.filter(({ change }) => change?.kind === "regression").length;
  if (count === 0) return make("p", { class: "verdict pass" }, "Regressions: none");
  function onClick(): void {
    const wasOn = currentView().has("change", "regression");
    changeView((view) => {
      clearFilters(view);
      if (!wasOn) view.set("change", "regression");
    });
    page.draw();
  }
  const attributes = { id: "regressions", class: "verdict regression" };
  const keys = ["Press ", make("kbd", {}, "n"), " for the next and ", make("kbd", {}, "p")];
  return make(
    "div",
    { class: "row" },
    button(attributes, onClick, `Regressions: ${count}`),
    make("span", { class: "muted keys" }, keys, " for the one before"),
  );
}

export function narrow(page: Page, facet: Facet, value: string, status?: Status): void {
  changeView((view) => {
    view.set(facet, value);
    if (status) view.set("status", status);
  });
  page.draw();
  (byId("tests").querySelector("summary") ?? byId("clear")).focus();
}

export function link(label: string, onClick: () => void): Element {
  return button({ class: "link" }, onClick, breakable(label));
}

export function drawTotals(page: Page): void {
  const chosen = currentView().get("by");
  const facet = chosen === "pass" || chosen === "op" ? chosen : "directory";
  let heading = "";
  for (const control of byId("groupings").children) {
    control.setAttribute("aria-pressed", `${control.dataset.by === facet}`);
    if (control.dataset.by === facet) heading = control.textContent;
  }
  const groups = groupedBy(page.tests, facet);
  if (page.tests.every(({ name }) => name.includes("/"))) groups.delete(".");
  const rows = [...groups].map(([name, tests]) => ({ name, counts: statusCounts(page, tests) }));
  const failing = ({ counts }: typeof rows[number]): number =>
    counts["wrong-output"] + counts["not-implemented"] + counts.crash;
  rows.sort((a, b) => failing(b) - failing(a) || (a.name < b.name ? -1 : 1));
  const head = make(
    "tr",
    {},
    make("th", {}, heading),
    make("th", { class: "wide" }, "score"),
    Object.values(page.labels).map((label) => make("th", {}, label)),
  );
  const body = make("tbody", {});
  const more = batches(body, rows, 8, ({ name, counts }) => totalsRow(page, facet, name, counts));
  byId("totals").replaceChildren(make("table", {}, make("thead", {}, head), body), more);
}

export function statusCounts({ labels }: Page, tests: readonly Test[]): Record<Status, number> {
  const counts = Object.fromEntries(Object.keys(labels).map((status) => [status, 0]));
  for (const { entry } of tests) if (entry) counts[entry.status]++;
  return counts as Record<Status, number>;
}

export function totalsRow(
  page: Page,
  facet: Facet,
  name: string,
  counts: Record<Status, number>,
): Element {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  const cells = (Object.entries(counts) as [Status, number][]).map(([status, count]) => {
    const attributes = {
      class: status,
      style: `--heat:${14 + 30 * count / total}%`,
      "aria-label": `${name}, ${page.labels[status]}: ${count}`,
    };
    const onClick = (): void => narrow(page, facet, name, status);
    return make("td", {}, count > 0 && button(attributes, onClick, `${count}`));
  });
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, link(name, () => narrow(page, facet, name))),
    make("td", { class: "wide" }, bar(counts)),
    cells,
  );
}

export function drawLists(page: Page): void {
  const { report, changeHeadings: headings } = page;
  const regressions = filtered(page.tests).filter(({ change }) => change?.kind === "regression");
  const removed = report.baseline?.changes.filter(({ kind }) => kind === "removed") ?? [];
  const lists = [
    list(headings.regression, regressions, (test) => [link(test.name, () => openTest(page, test))]),
    facetList(page, "Since the baseline", "change", (kind) => headings[kind as Change["kind"]]),
    list(headings.removed, removed, ({ name }) => [make("div", {}, breakable(name))]),
    facetList(page, "Against the real tools", "against", (verdict) => verdict.replace("-", " ")),
    facetList(page, "Missing features", "missing", (name) => name),
  ];
  lists[0]?.setAttribute("class", "regression");
  byId("lists").replaceChildren(...lists.flatMap((section) => section ?? []));
}

export function facetList(
  page: Page,
  heading: string,
  facet: Facet,
  labelOf: (value: string) => string,
): Element | undefined {
  // Regressions have a list of their own.
  const groups = [...groupedBy(page.tests, facet)].filter(([value]) => value !== "regression")
    .sort((a, b) => b[1].length - a[1].length);
  return list(heading, groups, ([value, { length }]) => [
    link(labelOf(value), () => narrow(page, facet, value)),
    make("span", { class: "muted" }, `${length} ${length === 1 ? "test" : "tests"}`),
  ]);
}

export function list<Item>(
  heading: string,
  items: readonly Item[],
  draw: (item: Item) => Child[],
): Element | undefined {
  if (items.length === 0) return undefined;
  const body = make("div", {});
  const more = batches(body, items, 5, (item) => make("div", { class: "item" }, draw(item)));
  return make("section", {}, make("h2", {}, heading), body, more);
}
