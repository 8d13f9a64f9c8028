// What the library's functions compute, written from their definitions and apart from the compiler.
// A float is a number, and an integer or a bool a bigint. Letters name scalars as the library's rows do.

const FLOATS = "hf";
const INTEGERS = "silSIL";
const NUMBERS = `hfd${INTEGERS}`;
const ANY = `b${NUMBERS}`;

const sum = (values) => values.reduce((a, b) => a + b);
const product = (values) => values.reduce((a, b) => a * b);
const min = (values) => values.reduce((a, b) => b < a ? b : a);
const max = (values) => values.reduce((a, b) => b > a ? b : a);
const dot = (a, b) => sum(a.map((x, lane) => x * b[lane]));
const length = (a) => Math.hypot(...a);
const saturate = (x) => min([max([x, 0]), 1]);
const like = (x, value) => typeof x === "bigint" ? BigInt(value) : value;
const digits = (x, bits) => [...BigInt.asUintN(bits, x).toString(2).padStart(bits, "0")].reverse();
const BITWISE = { And: (a, b) => a & b, Or: (a, b) => a | b, Xor: (a, b) => a ^ b };

/** `[call, scalars, function of one lane of each argument and the width, the result's scalar]` */
export const LANEWISE = [
  ..."atan ceil cos cosh exp floor sin sinh tan tanh trunc".split(" ")
    .map((name) => [`${name}(a)`, FLOATS, ([a]) => Math[name](a)]),
  ...["acos", "asin"].map((name) => [`${name}(a / 4)`, FLOATS, ([a]) => Math[name](a / 4)]),
  ..."log log2 log10 sqrt".split(" ")
    .map((name) => [`${name}(a + 4)`, FLOATS, ([a]) => Math[name](a + 4)]),
  ["rsqrt(a + 4)", FLOATS, ([a]) => (a + 4) ** -0.5],
  ["pow(a + 4, b)", FLOATS, ([a, b]) => (a + 4) ** b],
  ["exp2(a)", FLOATS, ([a]) => 2 ** a],
  ["ldexp(a, b)", FLOATS, ([a, b]) => a * 2 ** b],
  ["atan2(a, b)", FLOATS, ([a, b]) => Math.atan2(a, b)],
  ["degrees(a)", FLOATS, ([a]) => a * 180 / Math.PI],
  ["radians(a)", FLOATS, ([a]) => a * Math.PI / 180],
  ["round(a)", FLOATS, ([a]) => Math.abs(a % 1) === 0.5 ? 2 * Math.round(a / 2) : Math.round(a)],
  ["frac(a)", FLOATS, ([a]) => a - Math.floor(a)],
  ["fmod(a * 3, b / 2 + 4.03125)", "f", ([a, b]) => a * 3 % (b / 2 + 4.03125)],
  ["fmod(a, 2)", FLOATS, ([a]) => a % 2],
  ["modf(a, b)", FLOATS, ([a]) => a % 1],
  ["(modf(a, b), b)", FLOATS, ([a]) => Math.trunc(a)],
  ["(frexp(a, b), b)", "f", ([a]) => Math.floor(Math.log2(Math.abs(a))) + 1],
  ["frexp(a + 4, b)", "f", ([a]) => (a + 4) / 2 ** (Math.floor(Math.log2(a + 4)) + 1)],
  ["(sincos(a, b, c), b + 2 * c)", FLOATS, ([a]) => Math.sin(a) + 2 * Math.cos(a)],
  ["lerp(a, b, c)", FLOATS, ([a, b, c]) => a + (b - a) * c],
  ["step(a, b)", FLOATS, ([a, b]) => Number(b >= a)],
  ["smoothstep(-2, 2, a)", FLOATS, ([a]) => ((t) => t * t * (3 - 2 * t))(saturate((a + 2) / 4))],
  ["isinf(a / max(b, 0))", FLOATS, ([, b]) => b < 0, "b"],
  ["isfinite(a / max(b, 0))", FLOATS, ([, b]) => b > 0, "b"],
  ["isnormal(a / max(b, 0))", FLOATS, ([, b]) => b > 0, "b"],
  ["isnan(sqrt(a))", FLOATS, ([a]) => a < 0, "b"],
  ["saturate(a)", "hfd", ([a]) => saturate(a)],
  ["rcp(a)", "hfd", ([a]) => 1 / a],
  ["fma(a, b, c)", "d", ([a, b, c]) => a * b + c],
  ["mad(a, b, c)", NUMBERS, ([a, b, c]) => a * b + c],
  ["mul(a, 3)", NUMBERS, ([a]) => a * like(a, 3)],
  ["abs(a)", NUMBERS, ([a]) => a < 0 ? -a : a],
  ["sign(a)", NUMBERS, ([a]) => Math.sign(Number(a)), "i"],
  ["min(a, b)", NUMBERS, ([a, b]) => min([a, b])],
  ["max(a, b)", NUMBERS, ([a, b]) => max([a, b])],
  ["clamp(a, min(b, c), c)", NUMBERS, ([a, b, c]) => min([max([a, min([b, c])]), c])],
  ["select(a < b, b, c)", ANY, ([a, b, c]) => a < b ? b : c],
  ["and(a, b)", "b", ([a, b]) => a & b],
  ["or(a, b)", "b", ([a, b]) => a | b],
  ["countbits(a)", INTEGERS, ([a], bits) => sum(digits(a, bits).map(Number)), "I"],
  ["reversebits(a)", INTEGERS, ([a], bits) => BigInt(`0b${digits(a, bits).join("")}`)],
  ["firstbitlow(a)", INTEGERS, ([a], bits) => digits(a, bits).indexOf("1"), "I"],
  ["firstbithigh(a)", INTEGERS, ([a], bits) => digits(a, bits).lastIndexOf(a < 0 ? "0" : "1"), "I"],
  ["asuint(a)", "f", ([a]) => new Uint32Array(Float32Array.of(a).buffer)[0], "I"],
  ["asfloat(asint(a))", "f", ([a]) => a],
  ["asuint16(a)", "h", ([a]) => new Uint16Array(Float16Array.of(a).buffer)[0], "S"],
  ["asfloat16(asint16(a))", "h", ([a]) => a],
  ["f32tof16(a)", "f", ([a]) => new Uint16Array(Float16Array.of(a).buffer)[0], "I"],
  ["f16tof32(f32tof16(a))", "f", ([a]) => a],
  ["asdouble(a, b & 0 | 0x43300000)", "I", ([a]) => 2 ** 52 + Number(a), "d"],
  ["NonUniformResourceIndex(a)", ANY, ([a]) => a],
];

/** `[call, scalars, function of one lane in all four threads and of the thread, the result's scalar]` */
export const ACROSS_THREADS = [
  ["WaveActiveSum(a)", NUMBERS, sum],
  ["WaveActiveProduct(a)", NUMBERS, product],
  ["WaveActiveMin(a)", NUMBERS, min],
  ["WaveActiveMax(a)", NUMBERS, max],
  ["WaveActiveAllEqual(a)", ANY, (all) => new Set(all).size === 1, "b"],
  ["WaveReadLaneFirst(a)", ANY, (all) => all[0]],
  ["WaveReadLaneAt(a, 3 - thread)", ANY, (all, thread) => all[3 - thread]],
  ["QuadReadLaneAt(a, 2)", NUMBERS, (all) => all[2]],
  ...["X", "Y", "Diagonal"].map((name, index) => [
    `QuadReadAcross${name}(a)`,
    ANY,
    (all, thread) => all[thread ^ (index + 1)],
  ]),
  ...[["Sum", sum, 0], ["Product", product, 1]].flatMap(([name, reduce, start]) =>
    [`WavePrefix${name}(a)`, `WaveMultiPrefix${name}(a, 15)`].map((call) => [
      call,
      NUMBERS,
      (all, thread) => reduce([like(all[0], start), ...all.slice(0, thread)]),
    ])
  ),
  ...Object.entries(BITWISE).flatMap(([name, join]) => [
    [`WaveActiveBit${name}(a)`, "SIL", (all) => all.reduce(join)],
    [
      `WaveMultiPrefixBit${name}(a, 15)`,
      INTEGERS,
      (all, thread) => all.slice(0, thread).reduce(join, name === "And" ? -1n : 0n),
    ],
  ]),
  ...["ddx", "ddx_coarse"].map((name) => [`${name}(a)`, FLOATS, (all) => all[1] - all[0]]),
  ...["ddy", "ddy_coarse"].map((name) => [`${name}(a)`, FLOATS, (all) => all[2] - all[0]]),
  ["ddx_fine(a)", FLOATS, (all, thread) => all[thread | 1] - all[thread & 2]],
  ["ddy_fine(a)", FLOATS, (all, thread) => all[thread | 2] - all[thread & 1]],
  ["fwidth(a)", FLOATS, (all) => Math.abs(all[1] - all[0]) + Math.abs(all[2] - all[0])],
];

function refract([incident, normal], ratio) {
  const cosine = dot(normal, incident);
  const k = 1 - ratio * ratio * (1 - cosine * cosine);
  return incident.map((x, lane) =>
    k < 0 ? 0 : ratio * x - (ratio * cosine + Math.sqrt(k)) * normal[lane]
  );
}

const rowsOf = (matrix, rows) =>
  Array.from(
    { length: rows },
    (_, row) => matrix.filter((_, at) => row === Math.floor(at * rows / matrix.length)),
  );
const transpose = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
const determinant = ([first, ...rest]) =>
  rest.length === 0 ? first[0] : sum(
    first.map((x, at) => (at % 2 ? -x : x) * determinant(rest.map((row) => row.toSpliced(at, 1)))),
  );

export const VECTORS = ["", "1", "2", "3", "4"];
export const MATRICES = ["2x3", "4x1", "1x2", "3x2", "1x1", "2x2", "4x4"];

/** `[call, scalars, shapes, function of whole arguments and of their rows that lists the result, its scalar]` */
export const WHOLE = [
  ["all(a > b)", ANY, [...VECTORS, ...MATRICES], ([a, b]) => [a.every((x, at) => x > b[at])], "b"],
  ["any(a)", ANY, [...VECTORS, ...MATRICES], ([a]) => [a.some(Boolean)], "b"],
  ["dot(a, b)", NUMBERS, VECTORS, ([a, b]) => [dot(a, b)]],
  ["mul(a, b)", NUMBERS, VECTORS, ([a, b]) => [dot(a, b)]],
  ["length(a)", FLOATS, VECTORS, ([a]) => [length(a)]],
  ["distance(a, b)", FLOATS, VECTORS, ([a, b]) => [length(a.map((x, at) => x - b[at]))]],
  ["normalize(a)", FLOATS, VECTORS, ([a]) => a.map((x) => x / length(a))],
  ["reflect(a, b)", FLOATS, VECTORS, ([a, b]) => a.map((x, at) => x - 2 * dot(a, b) * b[at])],
  ["refract(a, b, 1.5)", "f", VECTORS, (args) => refract(args, 1.5)],
  ["faceforward(a, b, c)", FLOATS, VECTORS, ([a, b, c]) => a.map((x) => dot(b, c) < 0 ? x : -x)],
  [
    "cross(a, b)",
    FLOATS,
    ["3"],
    ([a, b]) => [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]),
  ],
  ["dst(a, b)", NUMBERS, ["4"], ([a, b]) => [1, a[1] * b[1], a[2], b[3]]],
  [
    "lit(a, b, c)",
    FLOATS,
    [""],
    ([[a], [b], [c]]) => [1, max([a, 0]), a < 0 || b < 0 ? 0 : b ** c, 1],
  ],
  [
    "D3DCOLORtoUBYTE4(a)",
    "f",
    ["4"],
    ([[r, g, b, a]]) => [b, g, r, a].map((x) => Math.trunc(x * 255.001953)),
    "i",
  ],
  ["dot2add(a, b, 1)", "h", ["2"], ([a, b]) => [dot(a, b) + 1], "f"],
  ["transpose(a)", ANY, MATRICES, ([a], rows) => transpose(rowsOf(a, rows)).flat()],
  [
    "determinant(a)",
    "f",
    ["1x1", "2x2", "3x3", "4x4"],
    ([a], rows) => [determinant(rowsOf(a, rows))],
  ],
  ["mul(a, b[0])", NUMBERS, MATRICES, ([a, b], rows) => rowsOf(a, rows).map((row) => dot(row, b))],
  [
    "mul(b[0], transpose(a))",
    NUMBERS,
    MATRICES,
    ([a, b], rows) => rowsOf(a, rows).map((row) => dot(row, b)),
  ],
  [
    "mul(a, transpose(b))",
    NUMBERS,
    MATRICES,
    ([a, b], rows) => rowsOf(a, rows).flatMap((x) => rowsOf(b, rows).map((y) => dot(x, y))),
  ],
];
