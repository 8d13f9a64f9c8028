import assert from "node:assert/strict";
import { renderHtml } from "../../../lit/conformance/html/page.ts";
import { makeReport } from "../../../lit/conformance/report.ts";
import { STATUSES } from "../../../lit/conformance/results.ts";
import { scratch } from "../../scratch.ts";
import { launchChromium } from "./browser.ts";

const ODD = `</script><img src=x>"é|`;

Deno.test("a report of 50,000 tests works by keyboard on a phone, and text stays text", async () => {
  const tests = Array.from({ length: 50_000 }, (_, at) => ({
    name: `d${at % 500}/${at === 1 ? ODD : at}.ll`,
    hash: "",
    status: STATUSES[at % 5],
    passes: [],
    ops: [],
    mismatch: at === 1
      ? { checks: [{ line: 1, text: ODD, failed: true }], output: ODD }
      : undefined,
  }));
  using directory = scratch();
  const html = renderHtml(makeReport({ release: ODD, searched: [], notRun: [], tests }));
  Deno.writeTextFileSync(`${directory.path}/r.html`, html);
  await using browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 375, height: 700 } });
  await page.goto(`file://${directory.path}/r.html`);
  assert.equal(await page.locator("details").count(), 100);
  await page.keyboard.type("/<img");
  assert.equal(await page.textContent("#count"), "1 of 50000");
  await page.press("summary", "Enter");
  assert.equal((await page.textContent("mark"))!.trim(), `1  ${ODD}`);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 375);
});
