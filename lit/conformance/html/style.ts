// A string and not a file, since a built package holds only modules.

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0f1217);
  --card: light-dark(#fff, #181c23);
  --line: light-dark(#dde1e7, #2e3540);
  --text: light-dark(#1b212b, #e4e8ee);
  --muted: light-dark(#5a6473, #9ba6b5);
  --accent: light-dark(#1f5fd0, #7cb0ff);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
.pass { --tone: light-dark(#187a45, #4cc580); }
.wrong-output, .regression { --tone: light-dark(#c62f35, #ff7b7b); }
.not-implemented { --tone: light-dark(#9a6400, #e8b339); }
.crash { --tone: light-dark(#8339c4, #c792ff); }
.skipped { --tone: var(--muted); }
.identical { --tone: var(--accent); }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 14px/1.45 system-ui, sans-serif; }
main { max-width: 1200px; margin: auto; padding: 16px; display: flex; flex-direction: column; gap: 12px; }
header { display: flex; gap: 12px; align-items: baseline; }
h1 { margin: 0; font-size: 22px; }
h2, h3 { margin: 0; font-size: 14px; }
p { margin: 0; }
section { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 12px 14px; }
section, aside { display: flex; flex-direction: column; gap: 8px; min-width: 0; overflow-wrap: break-word; }
aside { flex: 2 1 300px; gap: 12px; }
aside:empty { display: none; }
#overview { display: flex; flex-wrap: wrap; gap: 12px; }
#overview > section { flex: 5 1 620px; }
aside > section { flex: 1; }
.row { display: flex; flex-wrap: wrap; gap: 6px 8px; align-items: center; }
.muted { color: var(--muted); }
.score { font-size: 16px; font-weight: 600; }
.verdict { font-size: 20px; font-weight: 700; color: var(--tone); border-color: var(--tone); }
kbd { font: 12px var(--mono); border: 1px solid var(--line); border-radius: 4px; padding: 0 5px; }
.bar { display: flex; gap: 1px; height: 8px; border-radius: 4px; overflow: hidden; background: var(--line); }
#scores .bar { height: 14px; }
.bar span { background: var(--tone, none); min-width: 3px; }
button, input { font: inherit; color: inherit; background: none; border: 1px solid var(--line); border-radius: 6px; padding: 4px 10px; }
button { cursor: pointer; }
button:hover, summary:hover { background: color-mix(in srgb, var(--accent) 10%, transparent); }
button[aria-pressed=true] { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 18%, transparent); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -1px; }
input { flex: 1 1 200px; min-width: 0; }
#statuses button::before { content: "● "; color: var(--tone, var(--accent)); }
.link { border: 0; padding: 2px 0; text-align: left; min-width: 0; max-width: 100%; overflow-wrap: break-word; }
.link:hover { background: none; text-decoration: underline; }
.item { display: flex; justify-content: space-between; gap: 12px; align-items: baseline; }
.item span { white-space: nowrap; }
section.regression { border-color: var(--tone); }
section.regression h2 { color: var(--tone); }
table { border-collapse: collapse; }
#totals table { width: 100%; table-layout: fixed; }
th { font-weight: normal; text-align: left; padding: 0 8px 0 0; }
thead th { font-size: 12px; line-height: 1.2; color: var(--muted); overflow-wrap: normal; vertical-align: bottom; }
#totals thead th + th { text-align: center; padding: 0 2px 4px; width: 5em; }
#totals thead th.wide { width: 14%; }
#totals thead th:nth-child(5) { width: 7.5em; }
td { padding: 1px; }
#totals > button { margin-top: 8px; }
td button { width: 100%; border: 0; border-radius: 4px; padding: 2px; white-space: nowrap; background: color-mix(in srgb, var(--tone) var(--heat), transparent); }
td .bar { margin-right: 8px; }
details { border-top: 1px solid var(--line); }
summary { cursor: pointer; padding: 5px 2px; display: flex; flex-wrap: wrap; gap: 0 10px; align-items: baseline; }
summary::before { content: "▸"; width: 6px; }
details[open] > summary::before { content: "▾"; }
summary > * { min-width: 0; }
.command { display: flex; gap: 10px; align-items: start; padding: 8px; background: var(--page); border-radius: 6px; }
.command code { flex: 1; min-width: 0; align-self: center; }
.values { margin-top: 4px; max-height: 22em; overflow: auto; position: relative; font: 12px/1.5 var(--mono); }
.values th, .values td { padding: 0 24px 0 0; text-align: right; }
.values th { position: sticky; top: 0; background: var(--card); }
.values mark { padding: 1px 4px; margin-right: -4px; font-weight: 700; }
.badge { display: inline-block; min-width: 9.5em; color: var(--tone); font-size: 12px; font-weight: 600; }
.tag { border: 1px solid; border-radius: 9px; padding: 0 7px; font-size: 12px; white-space: nowrap; color: var(--tone, var(--accent)); }
.body { display: flex; flex-direction: column; gap: 8px; padding: 4px 0 12px; }
.sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 10px; }
code, pre { font: 12px/1.5 var(--mono); }
pre { margin: 4px 0 0; padding: 8px; max-height: 26em; overflow: auto; background: var(--page); border-radius: 6px; position: relative; }
pre > div > * { display: block; }
pre:not(.output) { white-space: pre-wrap; }
.checks > div > * { padding-left: 6ch; text-indent: -6ch; }
.output > div { width: max-content; min-width: 100%; }
.output strong { display: block; position: sticky; left: 0; width: fit-content; max-width: min(75vw, 44em); white-space: pre-wrap; }
mark { color: inherit; background: light-dark(#ffdcdc, #55242a); }
@media (max-width: 700px) {
  main { padding: 8px; }
  section { padding: 10px; }
  .sides { grid-template-columns: minmax(0, 1fr); }
  .wide, .keys, #totals thead th:first-child { display: none; }
  .badge { min-width: 0; }
  #totals tr { display: grid; grid-template-columns: 1fr 1fr 1.6fr 1fr 1fr; align-items: end; }
  #totals thead th:nth-child(n) { width: auto; padding: 0 0 4px; }
  #totals tbody th { grid-column: 1 / -1; min-width: 0; }
}
`;
