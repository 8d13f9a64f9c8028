// Containers put together and taken apart without the code under test.

import { fromArray } from "../../../support/bytes.ts";

export const words = (...values: number[]) =>
  fromArray(new Uint8Array(Uint32Array.from(values).buffer));
export const floats = (...values: number[]) =>
  fromArray(new Uint8Array(Float32Array.from(values).buffer));
const bytes = (...values: number[]) => String.fromCharCode(...values);
const wordAt = (data: string, at: number) =>
  [3, 2, 1, 0].reduce((word, byte) => word * 256 + data.charCodeAt(at + byte), 0);

export function container(...parts: [name: string, contents: string][]) {
  const packed = parts.map(([name, contents]) => name + words(contents.length) + contents);
  let end = 32 + 4 * parts.length;
  const offsets = packed.map(({ length }) => (end += length) - length);
  return `DXBC0123456789abcdef${words(1, end, parts.length, ...offsets)}${packed.join("")}`;
}

export function partsOf(file: string) {
  return new Map(Array.from({ length: wordAt(file, 28) }, (_, index) => {
    const at = wordAt(file, 32 + 4 * index);
    return [file.slice(at, at + 4), file.slice(at + 8, at + 8 + wordAt(file, at + 4))];
  }));
}

export function bitcodeIn(file: string) {
  return partsOf(file).get("DXIL")!.slice(24);
}

/** The bitcode that `dxil-embed` left in a printed module. */
export function embeddedBitcode(module: string) {
  return /^@dx\.dxil = .*? c"(.*?)"/m.exec(module)![1].replace(
    /\\(\\|..)/g,
    (_, escape) => escape === "\\" ? escape : bytes(parseInt(escape, 16)),
  );
}

export function program(stage: number): [string, string] {
  return ["DXIL", `${bytes(0x65, 0, stage, 0)}${words(7)}DXIL${words(0x105, 16, 4)}BC\xC0\xDE`];
}

/** Every field differs from its neighbours, and every optional table is there. */
function pipelineState(stage: number, version: number) {
  const info = [
    words(0x01020304, 0x05060708, 0x090A0B0C, 0x0D0E0F10, 16, 64),
    bytes(stage, 1, 9, 2, 1, 2, 1, 2, 9, 1, 0, 3),
    words(7, 8, 9),
    words(4),
  ].slice(0, version + 1).join("");
  const resources = version > 1
    ? words(2, 24, 9, 1, 2, 3, 12, 1, 1, 4, 5, 6, 14, 0)
    : words(2, 16, 9, 1, 2, 3, 1, 4, 5, 6);
  const elements = [0, 1, 2, 3].map((index) =>
    words(index % 2, index % 2) + bytes(2, index, 0x53 >> index, 3 + index, index, 2, 0x15, 0)
  );
  const masks = Array.from({ length: 128 }, (_, index) => 0x1111 * index);
  const signatures = `${words(12)}\0AB\0main\0\0\0\0${words(3, 5, 6, 7, 16)}${elements.join("")}`;
  return words(info.length) + info + resources + (version > 0 ? signatures + words(...masks) : "");
}

function signature(...names: string[]) {
  let end = 8 + 32 * names.length;
  const parameters = names.map(({ length }, index) =>
    words(index, (end += length + 1) - length - 1, 1, 64 + index % 7, 3, 2, 0x0307, 0xF0)
  );
  return words(names.length, 8) + parameters.join("") + names.map((name) => `${name}\0`).join("");
}

function rootSignature(version: number) {
  const flags = (value: number) => version > 1 ? [value] : [];
  const descriptor = words(1, 2, ...flags(0xE));
  const tableAt = 60 + 12 + descriptor.length;
  const table = words(2, tableAt + 8, 0, 1, 2, 3, ...flags(0x1000F), 5) +
    words(3, -1, 7, 8, ...flags(0), -1);
  const samplers = [[1e-7, 123456789, NaN], [-0.5, 100000, Infinity], [15.99, 0.0001, 1e6]].map((
    [bias, least, most],
  ) => words(0x55, 1, 2, 3) + floats(bias) + words(1, 2, 3) + floats(least, most) + words(1, 2, 3));
  return words(version, 3, 24, 3, tableAt + table.length, 0x811) +
    words(1, 0, 60, 3, 1, 72, 0, 7, tableAt, 4, 5, 6) + descriptor + table + samplers.join("");
}

/** Containers that between them have every kind and version of part. */
export function sampleContainers() {
  const samples = new Map([
    ["no parts", container()],
    ["empty flags and hash", container(["SFI0", words(0, 0)], ["HASH", words(0, 0, 0, 0, 0)])],
    ["flags and hash", container(["SFI0", words(0x80000021, 1)], ["HASH", words(1, 2, 3, 4, 5)])],
    ["unknown parts", container(["FKE0", "1234"], ["A:'B", ""], ["1e10", ""], ['a"\n\x01', ""])],
    [
      "signatures",
      container(
        ["ISG1", signature("AAA", "", "-x", "a b", "true", "0x1F", "a/b", "a,b ")],
        ["OSG1", signature()],
        ["PSG1", signature("SV_Target")],
      ),
    ],
    ["root signature 1", container(["RTS0", rootSignature(1)])],
    ["root signature 2", container(["RTS0", rootSignature(2)])],
  ]);
  for (const stage of [0, 1, 2, 3, 4, 5, 6, 13, 14]) {
    for (const version of [0, 1, 2, 3]) {
      const file = container(program(stage), ["PSV0", pipelineState(stage, version)]);
      samples.set(`pipeline state ${version} of stage ${stage}`, file);
    }
  }
  return samples;
}
