// A pipeline file binds only 2D textures, so the other kinds are bound here.

import assert from "node:assert/strict";
import { compileHlsl, writeContainer } from "../../../../mod.ts";
import { computeEntry, dispatch } from "../../../../lower/device/dispatch.ts";
import { Resource, TexelResource } from "../../../../lower/device/resources/resource.ts";
import { Sampler } from "../../../../lower/device/resources/sampler.ts";
import { loadVerified } from "../../../../lower/tools/load_verified.ts";
import { fromArray } from "../../../../support/bytes.ts";
import { Source } from "../../../../support/source.ts";

const HEADER = "../../run/Inputs/expect.h";
const read = (path) => Deno.readTextFileSync(new URL(path, import.meta.resolve("./Inputs/")));

const point = {
  filter: 0,
  address: [3, 3, 3],
  bias: 0,
  comparison: 1,
  border: 0,
  minLevel: 0,
  maxLevel: 99,
};
const SAMPLERS = [
  point,
  { ...point, filter: 0x15 },
  { ...point, address: [1, 1, 1] },
  { ...point, filter: 0x14, comparison: 2 },
];

/** The shader's first lines say what it holds. */
function textureOf(view) {
  const { kind } = view;
  const [isCube, isArray] = [kind.includes("Cube"), kind.includes("Array")];
  const layers = isCube ? [isArray ? 18 : 6] : isArray ? [3] : [];
  const sizesAt = (mip) => [...Array(isCube ? 2 : Number(kind[7])).fill(4 >> mip), ...layers];
  const [mips, samples] = kind.includes("MS") ? [1, 4] : [3, 1];
  const values = [];
  for (let mip = 0; mip < mips; mip++) {
    const [width, height = 1, depth = 1] = sizesAt(mip);
    for (let at = 0; at < width * height * depth; at++) {
      const place = [at % width, Math.floor(at / width) % height, Math.floor(at / width / height)];
      for (let sample = 0; sample < samples; sample++) values.push(...place, mip + sample);
    }
  }
  const bytes = new Uint8Array(Float32Array.from(values).buffer);
  return new TexelResource(kind, view, bytes, { sizes: sizesAt(0), mips, samples });
}

Deno.test("every kind of texture is loaded, stored, sampled and measured", () => {
  const source = read("textures.hlsl").replace(HEADER, "expect.h");
  const options = { profile: "cs_6_8", includes: { "expect.h": read(HEADER) } };
  const container = fromArray(writeContainer(compileHlsl(source, options)));
  const { module } = loadVerified(new Source("textures.dxo", container));
  const verdict = new Uint32Array(3);
  const bound = new Map();
  const resourceOf = (register, view) =>
    view.kind === "Sampler"
      ? new Sampler("sampler", SAMPLERS[register])
      : view.format
      ? textureOf(view)
      : new Resource("Verdict", view, new Uint8Array(verdict.buffer));
  dispatch(computeEntry(module, "main"), [1, 1, 1], {
    at({ resourceClass, register }, view) {
      const key = resourceClass + register;
      if (!bound.has(key)) bound.set(key, resourceOf(register, view));
      return bound.get(key);
    },
  });
  assert.deepEqual([...verdict], [0, 1, 0], `line ${verdict[0]} of textures.hlsl fails`);
});
