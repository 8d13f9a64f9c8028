// Starts the page, and wires its controls to the view.

import type { Status } from "../../results.ts";
import { browser, button, byId } from "./elements.ts";
import { drawLists, drawSummary, drawTotals, statusCounts } from "./overview.ts";
import { drawTests, goToOpenTest, stepThroughRegressions } from "./test_list.ts";
import {
  changeView,
  clearFilters,
  currentView,
  type Data,
  filtered,
  type Page,
  testsOf,
  toggle,
} from "./view.ts";

export function start(): void {
  const data: Data = JSON.parse(byId("data").textContent);
  const page: Page = {
    ...data,
    tests: testsOf(data.report),
    rows: new Map(),
    draw: () => drawView(page),
  };
  drawSummary(page);
  addButtons(page);
  addKeys(page);
  browser().addEventListener("popstate", page.draw);
  page.draw();
  goToOpenTest(page);
}

export function drawView(page: Page): void {
  const view = currentView();
  const counts = statusCounts(page, filtered(page.tests, "status"));
  for (const control of byId("statuses").children) {
    const status = control.dataset.status as Status;
    control.textContent = `${page.labels[status]} ${counts[status]}`;
    control.setAttribute("aria-pressed", `${view.has("status", status)}`);
  }
  byId("scores").querySelector("#regressions")
    ?.setAttribute("aria-pressed", `${view.has("change", "regression")}`);
  const search = view.get("search") ?? "";
  if (byId("search").value !== search) byId("search").value = search;
  drawTotals(page);
  drawLists(page);
  drawTests(page);
}

export function addButtons(page: Page): void {
  const changing = (change: (view: URLSearchParams) => void) => (): void => {
    changeView(change);
    page.draw();
  };
  const groupings = [["directory", "Directory"], ["pass", "Pass"], ["op", "DXIL op"]] as const;
  for (const [by, label] of groupings) {
    if (!page.tests.some(({ facets }) => facets[by].length > 0)) continue;
    const onClick = changing((view) => view.set("by", by));
    byId("groupings").append(button({ "data-by": by }, onClick, label));
  }
  for (const status of Object.keys(page.labels)) {
    const onClick = changing((view) => toggle(view, "status", status));
    byId("statuses").append(button({ class: status, "data-status": status }, onClick));
  }
  byId("clear").addEventListener("click", changing(clearFilters));
  byId("clear").addEventListener("click", () => byId("search").focus());
}

export function addKeys(page: Page): void {
  const search = byId("search");
  search.addEventListener("input", () => {
    const text = search.value;
    // One search is one step of the history, and not a step for each letter.
    const amends = currentView().has("search") && text !== "";
    changeView((view) => text ? view.set("search", text) : view.delete("search"), amends);
    page.draw();
  });
  browser().addEventListener("keydown", (event) => {
    if (event.target === search || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "/") search.focus();
    else if (event.key === "n") stepThroughRegressions(page, 1);
    else if (event.key === "p") stepThroughRegressions(page, -1);
    else return;
    event.preventDefault();
  });
}
