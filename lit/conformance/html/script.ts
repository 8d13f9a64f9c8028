// A string and not a file, since a built package holds only modules. The page stays quick at any
// size because it draws lists a batch at a time, and a test's details only when they are opened.

export const SCRIPT: string = String.raw`
const byId = (id) => document.getElementById(id);
const { report, headlines, LABELS, CHANGE_HEADINGS } = JSON.parse(byId("data").textContent);
const STATUSES = Object.keys(LABELS);
const changes = report.baseline?.changes ?? [];
const changeOf = new Map(changes.map((change) => [change.name, change]));
const GROUPINGS = [
  ["Directory", report.directories, ({ name }) => [name.replace(/\/?[^/]*$/, "") || "."]],
  ["Pass", report.passes, (test) => test.passes],
  ["DXIL op", report.ops, (test) => test.ops],
];
const filter = { statuses: new Set(), scope: undefined };

const urgency = ({ name, status }) =>
  changeOf.get(name)?.kind === "regression" ? 0 : { skipped: 2, pass: 3 }[status] ?? 1;
const tests = report.tests.map((test) => {
  const words = [test.name, test.detail, ...test.passes, ...test.ops].join(" ").toLowerCase();
  return { ...test, words, urgency: urgency(test) };
}).sort((a, b) => a.urgency - b.urgency);

function make(tag, { onclick, ...attributes }, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.onclick = onclick;
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** Draws a batch of items into the parent, and returns the button that draws the next. */
function batches(parent, items, size, draw) {
  let drawn = 0;
  const more = make("button", { onclick: () => next()[0].querySelector("summary, button")?.focus() });
  function next() {
    const batch = items.slice(drawn, drawn += drawn ? 200 : size).map(draw);
    parent.append(...batch);
    more.textContent = "Show more (" + (items.length - drawn) + " left)";
    more.hidden = drawn >= items.length;
    return batch;
  }
  next();
  return more;
}

function bar(counts) {
  const parts = Object.entries(counts).filter(([, count]) => count > 0);
  const spans = parts.map(([tone, count]) => make("span", { class: tone, style: "flex:" + count }));
  return make("div", { class: "bar", "aria-hidden": true }, spans);
}

function drawScores() {
  const { totals, against } = report;
  const bars = [bar(totals)];
  if (against) bars.push(bar({ identical: against.identical, rest: against.compared - against.identical }));
  byId("release").textContent = "release: " + report.release;
  byId("scores").append(...headlines.flatMap((line, at) =>
    bars[at] ? [make("p", { class: "score" }, line), bars[at]] : [make("p", { class: "muted" }, line)]
  ));
}

function narrow(label, holds, status) {
  filter.scope = { label, holds };
  filter.statuses = new Set(status ? [status] : []);
  byId("search").value = "";
  drawTests();
  (byId("tests").querySelector("summary") ?? byId("clear")).focus();
}

function link(label, holds, status) {
  return make("button", { class: "link", onclick: () => narrow(label, holds, status) }, label);
}

function mapRow({ name, counts }, namesOf) {
  const total = STATUSES.reduce((sum, status) => sum + counts[status], 0);
  const holds = (test) => namesOf(test).includes(name);
  const cell = (status) =>
    make("button", {
      class: status,
      style: "--heat:" + (14 + 30 * counts[status] / total) + "%",
      "aria-label": name + ", " + LABELS[status] + ": " + counts[status],
      onclick: () => narrow(name, holds, status),
    }, String(counts[status]));
  return make("tr", {},
    make("th", { scope: "row" }, link(name, holds)),
    make("td", { class: "wide" }, bar(counts)),
    STATUSES.map((status) => make("td", {}, counts[status] && cell(status))));
}

function drawMap([heading, groups, namesOf]) {
  for (const button of byId("groupings").children) {
    button.setAttribute("aria-pressed", button.textContent === heading);
  }
  const failing = ({ counts }) => counts["wrong-output"] + counts["not-implemented"] + counts.crash;
  const head = make("tr", {},
    make("th", {}, heading),
    make("th", { class: "wide" }, "score"),
    STATUSES.map((status) => make("th", {}, LABELS[status])));
  const body = make("tbody", {});
  const worstFirst = groups.toSorted((a, b) => failing(b) - failing(a));
  const more = batches(body, worstFirst, 8, (group) => mapRow(group, namesOf));
  byId("map").replaceChildren(make("table", {}, make("thead", {}, head), body), more);
}

function drawList(heading, tone, items, draw) {
  if (items.length === 0) return;
  const list = make("div", {});
  const more = batches(list, items, 5, (item) => make("div", { class: "item" }, draw(item)));
  byId("lists").append(make("section", { class: tone }, make("h2", {}, heading), list, more));
}

function drawLists() {
  const counted = (count) => make("span", { class: "muted" }, count + (count === 1 ? " test" : " tests"));
  const ofKind = (kind) => changes.filter((change) => change.kind === kind);
  drawList("Regressions", "regression", ofKind("regression"), ({ name }) =>
    link(name, (test) => test.name === name));
  const kinds = ["fixed", "moved", "added", "changed"].filter((kind) => ofKind(kind).length > 0);
  drawList("Since the baseline", "", kinds, (kind) => [
    link(CHANGE_HEADINGS[kind], (test) => changeOf.get(test.name)?.kind === kind),
    counted(ofKind(kind).length),
  ]);
  drawList(CHANGE_HEADINGS.removed, "", ofKind("removed"), ({ name }) => name);
  const verdicts = Map.groupBy(tests.filter((test) => test.against), (test) => test.against.verdict);
  drawList("Against the real tools", "", [...verdicts], ([verdict, members]) => [
    link(verdict.replace("-", " "), (test) => test.against?.verdict === verdict),
    counted(members.length),
  ]);
  drawList("Missing features", "", report.missing, ({ name, tests }) => [
    link(name, (test) => test.detail === name, "not-implemented"),
    counted(tests),
  ]);
}

function pane(heading, lines) {
  return make("div", {}, make("h3", {}, heading), make("pre", { tabindex: 0 }, lines));
}

function sides({ checks, output }) {
  const line = (text, isMarked) => make(isMarked ? "mark" : "span", {}, text + "\n");
  const checkLines = checks.map((check) =>
    line(String(check.line).padStart(4) + "  " + check.text, check.failed));
  const outputLines = output.trimEnd().split("\n").map((text) =>
    line(text, /^\S+:\S+ +[X!]~* +error: /.test(text)));
  return make("div", { class: "sides" }, pane("Checks", checkLines), pane("Output", outputLines));
}

function body({ name, passes, ops, mismatch, against, transcript }) {
  const fact = (label, text) => text && make("p", { class: "muted" }, label + ": " + text);
  return make("div", { class: "body" },
    fact("Since the baseline", changeOf.get(name)?.detail),
    mismatch && sides(mismatch),
    against?.verdict === "differs"
      ? pane("First difference from the real tools", against.detail)
      : fact("Against the real tools", against?.detail ?? against?.verdict),
    transcript && pane("Commands", transcript),
    fact("Passes", passes.join(", ") || "none noted"),
    fact("DXIL ops", ops.join(", ")));
}

function testRow(test) {
  const kind = changeOf.get(test.name)?.kind;
  const row = make("details", {}, make("summary", {},
    make("span", { class: "badge " + test.status }, LABELS[test.status]),
    make("code", {}, test.name),
    kind && make("span", { class: "tag " + kind }, kind),
    test.against?.verdict === "differs" && make("span", { class: "tag" }, "differs"),
    make("span", { class: "muted" }, test.detail)));
  row.addEventListener("toggle", () => {
    row.append(body(test));
    for (const pre of row.querySelectorAll(".sides pre")) {
      pre.scrollTop = (pre.querySelector("mark")?.offsetTop ?? 0) - pre.clientHeight / 2;
    }
  }, { once: true });
  return row;
}

function drawTests() {
  const { statuses, scope } = filter;
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const shown = tests.filter((test) =>
    (statuses.size === 0 || statuses.has(test.status)) && (scope?.holds(test) ?? true) &&
    words.every((word) => test.words.includes(word)));
  for (const button of byId("statuses").children) {
    button.setAttribute("aria-pressed", statuses.has(button.className));
  }
  byId("count").textContent = shown.length + " of " + tests.length + (scope ? ": " + scope.label : "");
  byId("clear").hidden = !scope && statuses.size + words.length === 0;
  const list = make("div", {});
  byId("tests").replaceChildren(list, batches(list, shown, 100, testRow));
}

function drawControls() {
  const groupings = GROUPINGS.filter(([, groups]) => groups.length > 0);
  byId("groupings").append(...groupings.map((grouping) =>
    make("button", { onclick: () => drawMap(grouping) }, grouping[0])));
  byId("statuses").append(...STATUSES.map((status) => {
    function onclick() {
      if (!filter.statuses.delete(status)) filter.statuses.add(status);
      drawTests();
    }
    return make("button", { class: status, onclick }, LABELS[status] + " " + report.totals[status]);
  }));
  byId("search").oninput = drawTests;
  byId("clear").onclick = () => {
    Object.assign(filter, { statuses: new Set(), scope: undefined });
    byId("search").value = "";
    byId("search").focus();
    drawTests();
  };
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === byId("search")) return;
    event.preventDefault();
    byId("search").focus();
  });
}

drawScores();
drawControls();
drawMap(GROUPINGS[0]);
drawLists();
drawTests();
`;
