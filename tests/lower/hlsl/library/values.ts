// Runs the library's functions on the device, in four threads, and compares with their definitions.

import assert from "node:assert/strict";
import { clangDxc } from "../../../../lower/tools/hlsl/dxc.ts";
import { offloader } from "../../../../lower/tools/offloader.ts";
import { callTool } from "../../../call_tool.ts";
import { scratch } from "../../../scratch.ts";
import { ACROSS_THREADS, LANEWISE, MATRICES, VECTORS, WHOLE } from "./definitions.ts";

/** The name and the width of each letter's scalar. */
export const SCALARS = {
  b: ["bool", 1],
  h: ["half", 16],
  f: ["float", 32],
  d: ["double", 64],
  s: ["int16_t", 16],
  i: ["int", 32],
  l: ["int64_t", 64],
  S: ["uint16_t", 16],
  I: ["uint", 32],
  L: ["uint64_t", 64],
};

const TOLERANCES = { h: 0.02, f: 1e-5, d: 1e-15 };
const THREADS = [0, 1, 2, 3];
const SHAPES = [...VECTORS, ...MATRICES];

/** A value as that scalar holds it. */
function held(letter, value) {
  if (letter in TOLERANCES) return Number(value);
  return BigInt[/[sil]/.test(letter) ? "asIntN" : "asUintN"](SCALARS[letter][1], BigInt(value));
}

/** Floats are small multiples of a quarter and never zero. Integers use all their bits. */
function sample(letter, index) {
  const mixed = BigInt.asUintN(64, BigInt(index + 1) ** 3n * 0x9E3779B97F4A7C15n);
  if (letter in TOLERANCES) return (Number((mixed >> 40n) % 23n) - 11 || 12) / 4;
  return held(
    letter,
    index % 11 === 5
      ? 0
      : mixed >> BigInt(64 - SCALARS[letter][1] + index % 3 * 7 % SCALARS[letter][1]),
  );
}

/** Each call on one scalar, in the shapes that `pick` keeps, with what each thread should get. */
function callsOn(letter, pick) {
  const lanewise = (args, compute) =>
    args[0].map((_, lane) => compute(args.map((arg) => arg[lane])));
  return [
    ...LANEWISE.map(([call, letters, compute, result]) => [
      call,
      letters,
      SHAPES,
      (all, thread) => lanewise(all[thread], (args) => compute(args, SCALARS[letter][1])),
      result,
    ]),
    ...ACROSS_THREADS.map(([call, letters, compute, result]) => [
      call,
      letters,
      SHAPES,
      (all, thread) => lanewise(all.map(([a]) => a), (lanes) => compute(lanes, thread)),
      result,
    ]),
    ...WHOLE.map(([call, letters, shapes, compute, result]) => [
      call,
      letters,
      shapes,
      (all, thread, rows) => compute(all[thread], rows),
      result,
    ]),
  ].filter(([, letters]) => letters.includes(letter)).flatMap((
    [call, , shapes, compute, result = letter],
    index,
  ) =>
    pick(shapes, index).map((shape) => {
      const [rows, columns = 1] = shape.split("x").map((size) => Number(size || 1));
      const argument = (first) =>
        Array.from({ length: rows * columns }, (_, lane) => sample(letter, first + lane));
      const all = THREADS.map((thread) =>
        [0, 16, 32].map((first) => argument(thread * 48 + first))
      );
      const expected = THREADS.map((thread) =>
        compute(all, thread, rows).map((value) => held(result, value))
      );
      return { call, type: SCALARS[letter][0] + shape, lanes: rows * columns, result, expected };
    })
  );
}

function shaderFor(letter, calls) {
  const [scalar] = SCALARS[letter];
  const suffix = letter in TOLERANCES ? "" : "ll";
  const samples = Array.from({ length: 192 }, (_, index) => `${sample(letter, index)}${suffix}`);
  const blocks = calls.map(({ call, type, lanes, result, expected }, index) => {
    const load = (first) => Array.from({ length: lanes }, (_, lane) => `x[${first + lane}]`);
    const stored = result in TOLERANCES ? "double" : "int64_t";
    const stores = expected[0].map((_, lane) =>
      `Out.Store<${stored}>(base + ${index * 512 + lane * 8}, r[${lane}]);`
    );
    return `{ ${type} a = {${load(0)}}, b = {${load(16)}}, c = {${load(32)}};
      ${SCALARS[result][0]} r[] = {${call}}; ${stores.join(" ")} }`;
  });
  return `RWByteAddressBuffer Out : register(u0);
    static const ${scalar} SAMPLES[4][48] = {${samples}};
    [numthreads(4, 1, 1)] void main(uint thread : SV_GroupIndex) {
      ${scalar} x[48] = SAMPLES[thread];
      uint base = thread * 128;
      ${blocks.join("\n")}
    }`;
}

function run(shader, size, flags) {
  using directory = scratch({
    "a.hlsl": shader,
    "a.yaml": JSON.stringify({
      Shaders: [{ Stage: "Compute", Entry: "main" }],
      Buffers: [{ Name: "Out", Format: "Hex64", FillSize: size }],
      DescriptorSets: [{
        Resources: [{
          Name: "Out",
          Kind: "RWByteAddressBuffer",
          DirectXBinding: { Register: 0, Space: 0 },
        }],
      }],
    }),
  });
  const [, { stdout }] = [
    [clangDxc, ["-Tcs_6_6", "-enable-16bit-types", "-w", ...flags, "-Fo", "a.dxo", "a.hlsl"]],
    [offloader, ["a.yaml", "a.dxo"]],
  ].map(([tool, args]) => {
    const result = callTool(tool, args, { cwd: directory.path });
    assert.equal(result.code, 0, result.stderr + (result.outcome.message ?? ""));
    return result;
  });
  return BigUint64Array.from(/Data: +\[([^\]]*)/.exec(stdout)[1].split(","), BigInt);
}

/** Describes each call on this scalar that gives a wrong value. */
export function wrongCalls(letter, pick, flags = []) {
  const calls = callsOn(letter, pick);
  const words = run(shaderFor(letter, calls), calls.length * 512, flags);
  const floats = new Float64Array(words.buffer);
  return calls.flatMap(({ call, type, result, expected }, index) => {
    const isFloat = result in TOLERANCES;
    const actual = expected.map((lanes, thread) =>
      lanes.map((_, lane) =>
        held(result, (isFloat ? floats : words)[index * 64 + thread * 16 + lane])
      )
    );
    const isRight = actual.flat().every((value, at) => {
      const wanted = expected.flat()[at];
      return isFloat
        ? Math.abs(value - wanted) <= TOLERANCES[result] * Math.max(1, Math.abs(wanted))
        : value === wanted;
    });
    return isRight ? [] : `${call} of ${type} gives ${actual}, not ${expected}`;
  });
}
