// The report of a real run, used as someone would who has to fix its regressions.

import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { PROJECT } from "../../project.ts";
import { runLowlit, text } from "../../lit/run_lit.ts";
import { scratch } from "../../scratch.ts";
import { launchChromium } from "./browser.ts";

const OPT = "; RUN: opt -S %s | FileCheck %s";
const BODY = "define void @f() {\n  ret void\n}\n";
const NUMBERS = Array.from({ length: 9000 }, (_, at) => `line ${at}\n`).join("");

const BROKEN = {
  "s/deep/er/release.test": "RUN: env > %t\nRUN: not grep LOWLIT_LLVM=21.1 %t\n",
  "s/deep/store.ll": `${OPT}\n; CHECK: @dx.op.bufferStore.f32(i32 69\n${BODY}`,
  "s/deep/gap.ll": `; RUN: opt -S -passes=loop-vectorize %s\n${BODY}`,
  "s/panes/not.ll": `${OPT.replace("opt", "not opt")}\n; CHECK: absent\n${BODY}`,
  "s/panes/implicit.ll": `${OPT} --implicit-check-not=ret\n; CHECK: define\n${BODY}`,
  "s/panes/long.test": "RUN: FileCheck %s --dump-input=always < %S/Inputs/long\n" +
    "CHECK: line 4500\nCHECK-NEXT: line 4502\n",
  "s/panes/wide.test": "RUN: FileCheck %s < %S/Inputs/wide\nCHECK: needle\nCHECK-SAME: absent\n",
  "s/panes/wide24.test": "RUN: FileCheck --llvm=24.0 %s < %S/Inputs/wide\n" +
    "CHECK: needle\nCHECK: absent\n",
  "s/values/a_test_whose_name_is_much_too_long_for_one_line_of_a_phone.test": "RUN: compare\n",
};

const OTHERS = {
  "s/deep/fine.test": "RUN: echo\n",
  "s/panes/Inputs/long": NUMBERS,
  "s/panes/Inputs/wide": `${"hay ".repeat(2000)}needle${" hay".repeat(2000)}\n`,
  "s/lit.config.ts": `export default { tools: { compare(call) {
    const expected = Array.from({ length: 64 }, (_, at) => String(at));
    const actual = expected.with(40, "-1");
    call.note({ kind: "values", label: "Out", expected, actual, differing: [40] });
    return 1;
  } } };`,
};

/** Whether the start of an element lies within the box of its pane. */
async function isInView(element: Locator, pane: Locator) {
  const [inner, outer] = [(await element.boundingBox())!, (await pane.boundingBox())!];
  return inner.x >= outer.x && inner.x + 8 < outer.x + outer.width &&
    inner.y >= outer.y && inner.y + 8 < outer.y + outer.height;
}

Deno.test("a report leads to the fix", async (t) => {
  const passing = Object.keys(BROKEN).map((name) => [name, "RUN: echo\n"]);
  using dir = scratch({
    ...OTHERS,
    ...Object.fromEntries(passing),
    "bin/lowlit": `#!/bin/sh\nexec "${Deno.execPath()}" run -A "${PROJECT}/cli.ts" "$@"\n`,
  });
  Deno.chmodSync(`${dir.path}/bin/lowlit`, 0o755);
  const run = (flag: string) =>
    runLowlit(dir.path, "conformance", "s", "--llvm=21.1", "--baseline=b.json", flag);
  run("--update");
  for (const [name, text] of Object.entries(BROKEN)) {
    Deno.writeTextFileSync(`${dir.path}/${name}`, text);
  }
  run("--html=r.html");

  await using browser = await launchChromium();
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  page.setDefaultTimeout(10_000);
  const visit = async (view = "", width = 1280) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto("about:blank");
    await page.goto(`file://${dir.path}/r.html#${view}`);
  };
  const press = (name: string) => page.getByRole("button", { name, exact: true }).first().click();
  const opened = () => page.locator("details[open] > summary code").allTextContents();
  const count = async () => parseInt((await page.textContent("#count"))!);

  await t.step("the view survives a reload, and Back undoes it", async () => {
    await visit();
    await press("deep");
    await page.click("summary:has-text('store.ll')");
    await page.reload();
    assert.deepEqual([await count(), await opened()], [4, ["deep/store.ll"]]);
    await page.goBack();
    assert.deepEqual([await count(), await opened()], [4, []]);
    await page.goBack();
    assert.equal(await count(), 10);
  });

  await t.step("the copied command fails as the run did", async () => {
    await visit("open=deep/er/release.test");
    await press("Copy");
    const command: string = await page.evaluate("navigator.clipboard.readText()");
    const env = { PATH: `${dir.path}/bin:${Deno.env.get("PATH")}`, TMPDIR: dir.path };
    const pasted = new Deno.Command("sh", { args: ["-c", command], cwd: "/", env }).outputSync();
    assert.match(text(pasted.stdout), /^FAIL: [^]*not grep exited with 1/m);
  });

  await t.step("a test counts under the pass and the op that it asks for", async () => {
    await visit();
    await press("DXIL op");
    assert.equal(await page.getByLabel("BufferStore, wrong output: 1").count(), 1);
    await press("Pass");
    assert.equal(await page.getByLabel("loop-vectorize, not implemented: 1").count(), 1);
  });

  await t.step("each error is in view in both panes, at any width", async () => {
    for (const width of [1280, 375]) {
      for (const name of Object.keys(BROKEN).filter((name) => name.includes("panes"))) {
        await visit(`open=${name.slice(2)}`, width);
        for (const [pane, part] of [[".checks", "mark"], [".output", "b"], [".output", "strong"]]) {
          const box = page.locator(`pre${pane}`);
          assert.ok(await isInView(box.locator(part).first(), box), `${name} ${part} ${width}`);
        }
      }
    }
    await visit("open=panes/long.test");
    assert.match((await page.textContent(".output"))!, /left out[^]*line 4501[^]*left out/);
  });

  await t.step("regressions come first, filter, and open by a click or a key", async () => {
    await visit();
    assert.match((await page.textContent("#scores"))!, /^Regressions: 9/);
    await press("Regressions: 9");
    assert.equal(await count(), 9);
    await page.locator("section.regression .link").first().click();
    assert.deepEqual(await opened(), ["deep/er/release.test"]);
    await page.keyboard.press("n");
    assert.deepEqual(await opened(), ["deep/gap.ll"]);
  });

  await t.step("counts follow the filter, and a directory holds those below it", async () => {
    await visit("search=deep");
    assert.equal(await page.textContent("#statuses .wrong-output"), "wrong output 2");
    assert.equal(await page.getByLabel("deep, wrong output: 2").count(), 1);
    assert.equal(await page.getByLabel("panes,").count(), 0);
  });

  await t.step("typing closes no test", async () => {
    await visit("open=deep/store.ll");
    await page.keyboard.type("/store");
    assert.deepEqual([await count(), await opened()], [1, ["deep/store.ll"]]);
  });

  await t.step("on a phone, no word of a name breaks and no text is tiny", async () => {
    await visit("", 375);
    const [broken, smallest] = await page.evaluate<number[]>(`[
      [...document.querySelectorAll("summary code, .link")].flatMap((name) => [...name.childNodes])
        .filter((word) => {
          const range = new Range();
          range.selectNode(word);
          return !/[ -]/.test(word.textContent) && range.getClientRects().length > 1;
        }).length,
      Math.min(...[...document.querySelectorAll("main *")]
        .map((element) => parseFloat(getComputedStyle(element).fontSize))),
    ]`);
    assert.deepEqual([broken, smallest], [0, 12]);
  });

  await t.step("values stand side by side, and those that differ are marked", async () => {
    await visit("search=values");
    await page.click("summary");
    assert.deepEqual(await page.locator(".values mark").allTextContents(), ["40", "-1"]);
    assert.match((await page.textContent(".body h3"))!, /Out: 1 of 64 values differ/);
  });
});
