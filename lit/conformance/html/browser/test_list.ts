// The list of tests. It stays quick at any size because it is drawn a batch at a time, and a test's
// details only once it is opened.

import { detailsOf, revealErrors } from "./details.ts";
import type { Element } from "./dom.ts";
import { batches, breakable, byId, make } from "./elements.ts";
import {
  changeView,
  clearFilters,
  currentView,
  facetsIn,
  filtered,
  type Page,
  type Test,
  toggle,
} from "./view.ts";

export function drawTests(page: Page): void {
  const view = currentView();
  const shown = filtered(page.tests);
  const scopes = facetsIn(view).filter((facet) => facet !== "status")
    .map((facet) => `, ${facet}: ${view.getAll(facet).join(" or ")}`);
  byId("count").textContent = `${shown.length} of ${page.tests.length}${scopes.join("")}`;
  byId("clear").hidden = facetsIn(view).length === 0 && !view.has("search");

  // An open test is in the first batch, however far down it would come.
  const open = new Set(view.getAll("open"));
  const parts = Object.groupBy(shown, ({ name }, at) => at < 100 || open.has(name) ? 0 : 1);
  const [first, rest] = [parts[0] ?? [], parts[1] ?? []];
  const body = make("div", {});
  const draw = (test: Test): Element => rowOf(page, test, open.has(test.name));
  byId("tests").replaceChildren(body, batches(body, [...first, ...rest], first.length, draw));
  for (const row of body.querySelectorAll("details[open]")) revealErrors(row);
}

export function rowOf(page: Page, test: Test, isOpen: boolean): Element {
  const row = make("details", {}, summaryOf(page, test));
  page.rows.set(test, row);
  function setOpen(open: boolean): void {
    if (open && !row.querySelector(".body")) row.append(detailsOf(test));
    row.open = open;
  }
  setOpen(isOpen);
  // The browser's own "toggle" comes later, when the list may have been drawn again.
  row.querySelector("summary")!.addEventListener("click", (event) => {
    event.preventDefault();
    changeView((view) => toggle(view, "open", test.name));
    setOpen(!row.open);
    revealErrors(row);
  });
  return row;
}

export function summaryOf({ labels }: Page, { name, entry, change }: Test): Element {
  const { passed = 0, total = 0 } = entry?.runLines ?? {};
  const status = entry ? labels[entry.status] : "not found";
  return make(
    "summary",
    {},
    make("span", { class: `badge ${entry?.status ?? "regression"}` }, status),
    make("code", {}, breakable(name)),
    change && make("span", { class: `tag ${change.kind}` }, change.kind),
    entry?.against?.verdict === "differs" && make("span", { class: "tag" }, "differs"),
    passed > 0 && passed < total &&
      make("span", { class: "tag" }, `${passed} of ${total} RUN lines pass`),
    make("span", { class: "muted" }, entry?.detail),
  );
}

/** Makes a test the only open one, and goes to it. */
export function openTest(page: Page, test: Test): void {
  const isHidden = filtered([test]).length === 0;
  changeView((view) => {
    if (isHidden) clearFilters(view);
    view.set("open", test.name);
  });
  page.draw();
  goToOpenTest(page);
}

export function lastOpened({ tests }: Page): Test | undefined {
  const name = currentView().getAll("open").at(-1);
  return tests.find((test) => test.name === name);
}

export function goToOpenTest(page: Page): void {
  const test = lastOpened(page);
  const row = test && page.rows.get(test);
  row?.scrollIntoView();
  row?.querySelector("summary")?.focus({ preventScroll: true });
}

/** Opens the next regression, or with a `step` of -1 the one before. */
export function stepThroughRegressions(page: Page, step: number): void {
  const all = page.tests.filter(({ change }) => change?.kind === "regression");
  const shown = filtered(all);
  const regressions = shown.length > 0 ? shown : all;
  if (regressions.length === 0) return;
  const at = regressions.indexOf(lastOpened(page)!);
  openTest(page, regressions.at((at < 0 ? Math.min(step, 0) : at + step) % regressions.length)!);
}
