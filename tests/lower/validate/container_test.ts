import { deepEqual, equal, match, notEqual } from "node:assert/strict";
import type { Part } from "../../../lower/container/layout.ts";
import { packContainer } from "../../../lower/container/pack_container.ts";
import { readContainer } from "../../../lower/container/read_container.ts";
import { packWords } from "../../../lower/container/words.ts";
import { dxv } from "../../../lower/tools/dxv.ts";
import { signed } from "../../../lower/validate/container/signature.ts";
import { callTool } from "../../call_tool.ts";
import { rulesBrokenBy, shaderText } from "./shader.ts";

const container = callTool(dxv, ["-o", "-"], { stdin: shaderText({}) }).stdout;
const { parts, hash } = readContainer(container);

function withPart(name: string, change: (contents: string) => string) {
  return parts.map((part) => part.name === name ? { name, contents: change(part.contents) } : part);
}

/** A root signature of version 1 with one table, whose ranges are a type and a count each. */
function rootSignature(...ranges: [number, number][]) {
  const table = [ranges.length, 44, ...ranges.flatMap(([type, count]) => [type, count, 0, 0, -1])];
  const end = 36 + 4 * table.length;
  const sampler = (register: number) => [0, 1, 1, 1, 0, 1, 1, 0, 0, 0, register, 0, 0];
  const words = [1, 1, 24, 2, end, 0, 0, 0, 36, ...table, ...sampler(0), ...sampler(1)];
  return [...parts, { name: "RTS0", contents: packWords(words) }];
}

Deno.test("text is signed as a container that is valid too", () => {
  deepEqual(rulesBrokenBy(container), []);
  notEqual(hash, "\0".repeat(16));
  equal(signed(packContainer(parts)), container);
});

Deno.test("the parts must be those that the module needs", () => {
  const cases: [string[], readonly Part[]][] = [
    [["CONTAINER.PARTMISSING"], parts.filter(({ name }) => name !== "PSV0")],
    [["CONTAINER.PARTINVALID"], [...parts, { name: "RDAT", contents: "" }]],
    [["CONTAINER.PARTREPEATED"], [...parts, ...new Array(2).fill({ name: "STAT", contents: "" })]],
    [["CONTAINER.PARTMATCHES"], withPart("SFI0", () => packWords([1, 0]))],
    [["CONTAINER.PARTMATCHES"], withPart("ISG1", () => packWords([0, 12]))],
    [["SM.PROGRAMVERSION"], withPart("DXIL", (old) => `\x65${old.slice(1)}`)],
    [["BITCODE.VALID"], withPart("DXIL", (old) => old.slice(0, 200))],
    [
      ["CONTAINER.CONTENTMATCHES", "CONTAINER.PARTMATCHES"],
      withPart("PSV0", (old) => old.replace("main", "mean")),
    ],
    [
      ["CONTAINER.CONTENTINVALID", "CONTAINER.PARTMATCHES"],
      withPart("PSV0", (old) => old.slice(0, 8)),
    ],
    [
      ["CONTAINER.UNUSEDITEMINTABLE", "CONTAINER.PARTMATCHES"],
      withPart("PSV0", (old) => old.slice(0, -4) + packWords([1, 7])),
    ],
    [[], rootSignature([0, 3], [1, 4], [2, 1])],
    [["CONTAINER.ROOTSIGNATUREINCOMPATIBLE"], rootSignature([0, 3], [1, 3], [2, 1])],
    [["CONTAINER.ROOTSIGNATUREINCOMPATIBLE"], rootSignature([0, 3], [1, 4], [2, 1], [2, 1])],
  ];
  deepEqual(
    cases.map(([, changed]) => rulesBrokenBy(packContainer(changed))),
    cases.map(([rules]) => rules),
  );
});

Deno.test("a signature depends on every byte, whichever way the last block ends", () => {
  const signatures = new Set<string>();
  for (let length = 52; length < 68; length++) {
    for (const last of "ab") {
      signatures.add(signed("DXBC".padEnd(20 + length - 1, "\0") + last).slice(4, 20));
    }
  }
  equal(signatures.size, 32);
});

Deno.test("another stage is checked by the general rules, and then gets no verdict", () => {
  const pixel = (body: string) =>
    callTool(dxv, ["-o", "-"], { stdin: shaderText({ body, replace: ['"cs"', '"ps"'] }) });
  equal(pixel("udiv i32 1, 0").code, 1);
  const { code, stdout, stderr } = pixel("");
  deepEqual([code, stdout], [undefined, ""]);
  match(stderr, /not implemented: validation of pixel shaders/);
});
