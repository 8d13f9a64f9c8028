import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { filesUnder, PROJECT } from "./project.ts";

const README = join(PROJECT, "README.md");
const MANUAL = filesUnder(join(PROJECT, "docs"), /\.md$/);

function prose(page: string) {
  return Deno.readTextFileSync(page).replace(/^```[^]*?^```/gm, "");
}

/** The page's relative links, each with the file that it leads to. */
function linksOf(page: string) {
  return [...prose(page).replace(/`[^`]*`/g, "").matchAll(/\]\((?!https?:)([^)]*)\)/g)].map(
    ([, link]) => {
      const [path, anchor] = link.split("#");
      return { link, anchor, file: path ? resolve(dirname(page), path) : page };
    },
  );
}

/** The anchors that GitHub makes of the page's headings. */
function anchorsOf(page: string) {
  return [...prose(page).matchAll(/^#+ (.*)/gm)]
    .map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

Deno.test("every relative link and anchor in the docs resolves", () => {
  const broken = [README, join(PROJECT, "CHANGELOG.md"), ...MANUAL].flatMap((page) =>
    linksOf(page)
      .filter(({ file, anchor }) =>
        !existsSync(file) || anchor && !anchorsOf(file).includes(anchor)
      )
      .map(({ link }) => `${relative(PROJECT, page)}: ${link}`)
  );
  assert.deepEqual(broken, []);
});

Deno.test("the README links to every page of the manual", () => {
  const linked = new Set(linksOf(README).map(({ file }) => file));
  assert.deepEqual(MANUAL.filter((page) => !linked.has(page)), []);
});
