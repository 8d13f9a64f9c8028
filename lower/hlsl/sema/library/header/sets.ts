// The overloads that Clang's header declares for each function. They decide which calls
// `clang -cc1` takes, and what it says of the others. What a call does is in `library/`.

import type { MessageId } from "../../../diagnostics/reporter.ts";
import { ALL_FLOATS, ANY, FLOATS, INTEGERS, NUMBERS, UNSIGNED } from "../../../library/row.ts";

/** One declaration for each scalar and shape, as `T`, or else a single template. */
export interface Family {
  /** The parameters, after any `template <…>`. The words `E` and `boolT` are those of a {@link FunctionRow}. */
  readonly text: string;
  /** The scalars, by a row's letters. For a template, those that its `T` may be. */
  readonly elements: string;
  /** Each is 1 for a scalar, a vector's length, or "m" for every matrix. Undefined for a template. */
  readonly shapes?: string;
  /** Why HLSL 202x deprecates it. HLSL 202y lacks it. */
  readonly deprecation?: MessageId;
}

const VECTORS = "1234";
const ALL_SHAPES = "1234m";

const plain = (text: string, elements: string, shapes = VECTORS): Family => ({
  text,
  elements,
  shapes,
});

function template(params: string, elements = ""): Family {
  const names = new Set(`T ${params}`.match(/\b[TNRCK]\b/g));
  const head = [...names].map((name) => name === "T" ? "typename T" : `int ${name}`);
  return { text: `template <${head}> (${params})`, elements };
}

const V = "vector<T, N>";
const M = "matrix<T, R, C>";

/** A function of narrow floats that also takes doubles and integers, as DXC did. */
const lenient = (text: string): Family[] => [
  plain(text, FLOATS),
  { ...plain(text, "d"), deprecation: "deprecatedForDoubles" },
  { ...plain(text, "iIlL"), deprecation: "deprecatedForIntegers" },
];

/** Forms that mix vectors (V) with scalars (T). */
const mixed = (...forms: string[]): Family[] =>
  forms.map((form) => ({
    ...template([...form].map((letter) => letter === "V" ? V : "T").join(), ANY),
    deprecation: "deprecatedForShapes",
  }));

const BIT_CASTS = [template(`${M} V`), template(`${V} V`), template("T F")];

const PRODUCTS = [
  "T, T",
  `T, ${V}`,
  `T, ${M}`,
  `${V}, T`,
  `${V}, ${V}`,
  `vector<T, R>, ${M}`,
  `${M}, T`,
  `${M}, vector<T, C>`,
  `${M}, matrix<T, C, K>`,
];

const SETS: Readonly<Record<string, readonly Family[]>> = {
  "acos asin atan ceil cos cosh degrees exp exp2 floor frac log log10 log2 normalize radians round rsqrt sin sinh sqrt tan tanh trunc":
    lenient("T"),
  "atan2 pow step": lenient("T, T"),
  "fmod": lenient("T X, T Y"),
  "lerp": [...lenient("T, T, T"), ...mixed("VVT")],
  "isinf isnan": lenient("T").slice(0, 2),
  "ddx_coarse ddx_fine ddy_coarse ddy_fine": [plain("T", FLOATS)],
  "ddx ddy fwidth": [plain("T input", FLOATS)],
  "saturate rcp": [plain("T", ALL_FLOATS)],
  "abs sign": [plain("T", NUMBERS)],
  "min max": [plain("T, T", NUMBERS), ...mixed("VT", "TV")],
  "clamp": [plain("T, T, T", NUMBERS), ...mixed("VVT", "VTV", "VTT")],
  "mad": [plain("T, T, T", NUMBERS)],
  "fma": [plain("T, T, T", "d", ALL_SHAPES)],
  "dot": [plain("T, T", FLOATS + INTEGERS), plain("T, T", "d", "1")],
  "cross": [plain("T, T", FLOATS, "3")],
  "length": [plain("T X", FLOATS)],
  "distance ldexp reflect": [plain("T X, T Y", FLOATS)],
  "refract": [plain("T I, T N, E Eta", FLOATS)],
  "faceforward smoothstep": [plain("T X, T Y, T Z", FLOATS)],
  "lit": [plain("T NDotL, T NDotH, T M", FLOATS, "1")],
  "dst": [plain("T Src0, T Src1", ALL_FLOATS, "4")],
  "all any WaveActiveAllEqual": [plain("T", ANY)],
  "and or": [plain("T, T", "b", ALL_SHAPES)],
  "countbits": [plain("T x", INTEGERS)],
  "firstbitlow": [plain("T", INTEGERS)],
  "firstbithigh": [template("T X", INTEGERS), template(`${V} X`, INTEGERS)],
  "reversebits": [plain("T", UNSIGNED)],
  "asfloat asint": BIT_CASTS,
  "asuint": [
    ...BIT_CASTS,
    plain("T, out uintT, out uintT", "d"),
    template("matrix<double, R, C> D, out matrix<T, R, C> L, out matrix<T, R, C> H"),
  ],
  "asint16 asuint16": [template(`${V} V`, "hsS"), template("T F", "hsS")],
  "asdouble": [plain("T, T", "I")],
  "f16tof32": [plain("T", "I")],
  "f32tof16": [plain("T", "f")],
  "AddUint64": [plain("T, T", "I", "24")],
  "D3DCOLORtoUBYTE4": [plain("T V", "f", "4")],
  "dot2add": [plain("T A, T B, float C", "h", "2")],
  "transpose": [template(M, "h"), template(M, `bfd${INTEGERS}`)],
  "mul": PRODUCTS.flatMap((params) => [template(params, "h"), template(params, `bfd${INTEGERS}`)]),
  "WaveActiveSum WaveActiveProduct WaveActiveMin WaveActiveMax WavePrefixSum WavePrefixProduct": [
    plain("T", NUMBERS),
  ],
  "WaveReadLaneAt": [plain("T, uint", ANY)],
  "InterlockedAdd InterlockedOr": ["groupshared", "hlsl_device"].flatMap((space) =>
    ["", ", T&"].map((last) => plain(`${space} T&, T${last}`, "iIlL", "1"))
  ),
};

export const OVERLOAD_SETS: ReadonlyMap<string, readonly Family[]> = new Map(
  Object.entries(SETS).flatMap(([names, families]) =>
    names.split(" ").map((name) => [name, families] as const)
  ),
);

/** What `asfloat` and its kin call, with the result's scalar as `U`. */
export const BIT_CAST_SET: readonly Family[] = BIT_CASTS.map(({ text }) => ({
  text: text.replace("<", "<typename U, "),
  elements: "",
}));
