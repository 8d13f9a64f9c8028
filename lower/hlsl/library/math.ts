import { ALL_FLOATS, ANY, FLOATS, type FunctionRow, INTEGERS, NUMBERS, row } from "./row.ts";
import { elementOf, holdsResources, leafCount } from "../typed/shapes.ts";
import type { NumericType } from "../typed/types.ts";

/** A function that is one of LLVM's own intrinsics. */
const generic = (name: string, intrinsic: string = name, params = "T x"): FunctionRow =>
  row(`T ${name}(${params})`, FLOATS, { intrinsic }, { builtin: `elementwise_${intrinsic}` });

/** A function that is one of the DirectX target's. */
const target = (name: string, elements: string = FLOATS, result = "T"): FunctionRow =>
  row(`${result} ${name}(T x)`, elements, { intrinsic: `dx.${name}`, name: `hlsl.${name}` }, {
    builtin: `hlsl_elementwise_${name}`,
  });

const isScalar = (type: NumericType): boolean => type.kind === "scalar";

/** Expands along the first row. */
function determinant(rows: readonly number[], columns: readonly number[]): string {
  const [first, ...rest] = rows;
  if (rest.length === 0) return `x._m${first}${columns[0]}`;
  const terms = columns.map((column, at) =>
    `${at % 2 ? "-" : "+"} x._m${first}${column} * ${determinant(rest, columns.toSpliced(at, 1))}`
  );
  return `(${terms.join(" ")})`;
}

export const MATH_FUNCTIONS: readonly FunctionRow[] = [
  ..."acos asin atan ceil cos cosh exp exp2 floor log log10 log2 sin sinh sqrt tan tanh trunc"
    .split(" ").map((name) => generic(name)),
  generic("round", "roundeven"),
  generic("atan2", "atan2", "T y, T x"),
  row("T pow(T x, T y)", FLOATS, { special: "power" }, { builtin: "elementwise_pow" }),
  ...["degrees", "radians", "frac", "rsqrt"].map((name) => target(name)),
  target("saturate", ALL_FLOATS),
  row("intT sign(T x)", NUMBERS, { special: "sign" }, { builtin: "hlsl_elementwise_sign" }),
  target("isinf", FLOATS, "boolT"),
  target("isnan", FLOATS, "boolT"),
  row("boolT isfinite(T x)", FLOATS, `return __dxil<boolT>("IsFinite", x);`),
  row("boolT isnormal(T x)", FLOATS, `return __dxil<boolT>("IsNormal", x);`),
  row(
    "T abs(T x)",
    NUMBERS,
    (type) => elementOf(type).class === "unsigned" ? "return x;" : { special: "abs" },
    { builtin: "elementwise_abs" },
  ),
  row("T min(T x, T y)", NUMBERS, {
    intrinsic: "minnum",
    signed: "smin",
    unsigned: "umin",
    name: "elt.min",
  }, { builtin: "elementwise_min" }),
  row("T max(T x, T y)", NUMBERS, {
    intrinsic: "maxnum",
    signed: "smax",
    unsigned: "umax",
    name: "elt.max",
  }, { builtin: "elementwise_max" }),
  row("T clamp(T x, T low, T high)", NUMBERS, {
    intrinsic: "dx.nclamp",
    signed: "dx.sclamp",
    unsigned: "dx.uclamp",
    name: "hlsl.clamp",
  }, { builtin: "hlsl_elementwise_clamp" }),
  row("T mad(T m, T a, T b)", NUMBERS, { special: "mad" }, { builtin: "hlsl_mad" }),
  row("T fma(T a, T b, T c)", "d", { intrinsic: "fma" }, {
    isExact: true,
    builtin: "elementwise_fma",
  }),
  row("T lerp(T x, T y, T s)", FLOATS, { intrinsic: "dx.lerp", name: "hlsl.lerp" }, {
    builtin: "hlsl_lerp",
  }),
  row("T step(T y, T x)", FLOATS, { intrinsic: "dx.step", name: "hlsl.step" }, {
    builtin: "hlsl_step",
  }),
  row("T rcp(T x)", ALL_FLOATS, { special: "reciprocal" }, { builtin: "hlsl_elementwise_rcp" }),
  row(
    "T fmod(T X, T Y)",
    FLOATS,
    "T div = X / Y; boolT ge = div >= 0; T frc = frac(abs(div)); return select(ge, frc, -frc) * Y;",
  ),
  row("T ldexp(T X, T Exp)", FLOATS, "return exp2(Exp) * X;"),
  row("T modf(T x, out T whole)", FLOATS, "whole = trunc(x); return x - whole;"),
  row(
    "T frexp(T x, out T exponent)",
    "f",
    `boolT isSet = x != 0; intT bits = asint(x);
     exponent = select(isSet, (T)(((bits & 0x7F800000) - 0x3F000000) >> 23), (T)0);
     return select(isSet, asfloat(bits & 0x007FFFFF | 0x3F000000), (T)0);`,
  ),
  row("void sincos(T x, out T s, out T c)", FLOATS, "s = sin(x); c = cos(x);"),
  row(
    "T smoothstep(T Min, T Max, T X)",
    FLOATS,
    "T S = saturate((X - Min) / (Max - Min)); return ((E)3 - (E)2 * S) * S * S;",
  ),

  row("bool all(T x)", ANY, { intrinsic: "dx.all", name: "hlsl.all" }, { builtin: "hlsl_all" }),
  row("bool any(T x)", ANY, { intrinsic: "dx.any", name: "hlsl.any" }, { builtin: "hlsl_any" }),
  row("T and(T x, T y)", "b", { special: "logic", operation: "and" }, { builtin: "hlsl_and" }),
  row("T or(T x, T y)", "b", { special: "logic", operation: "or" }, { builtin: "hlsl_or" }),
  row("T select(boolT test, T ifTrue, T ifFalse)", ANY, { special: "select" }, {
    builtin: "hlsl_select",
  }),

  row("E dot(T x, T y)", NUMBERS, { special: "dot" }, { shape: "vector", builtin: "hlsl_dot" }),
  row("T cross(T x, T y)", FLOATS, { intrinsic: "dx.cross", name: "hlsl.cross" }, {
    shape: 3,
    builtin: "hlsl_cross",
  }),
  row("T normalize(T x)", FLOATS, { special: "normalize" }, {
    shape: "vector",
    builtin: "hlsl_normalize",
  }),
  row(
    "E length(T X)",
    FLOATS,
    (type) => isScalar(type) ? "return abs(X);" : "return sqrt(dot(X, X));",
    { shape: "vector" },
  ),
  row("E distance(T X, T Y)", FLOATS, "return length(X - Y);", { shape: "vector" }),
  row("T dst(T a, T b)", NUMBERS, "return T(1, a[1] * b[1], a[2], b[3]);", { shape: 4 }),
  row("T faceforward(T N, T I, T Ng)", FLOATS, "return select(dot(I, Ng) < 0, N, -N);", {
    shape: "vector",
  }),
  row(
    "T reflect(T I, T N)",
    FLOATS,
    (type) => isScalar(type) ? "return I - 2 * N * I * N;" : "return I - 2 * N * dot(I, N);",
    { shape: "vector" },
  ),
  row(
    "T refract(T I, T N, E Eta)",
    FLOATS,
    `E Mul = dot(N, I); E K = 1 - Eta * Eta * (1 - Mul * Mul);
     T Result = Eta * I - (Eta * Mul + sqrt(K)) * N; return select(K < 0, (T)0, Result);`,
    { shape: "vector" },
  ),
  row(
    "vector<E, 4> lit(T NDotL, T NDotH, T M)",
    FLOATS,
    `bool isUnlit = NDotL < 0; E Diffuse = select(isUnlit, (E)0, NDotL);
     vector<E, 4> Result = {1, Diffuse, 0, 1};
     bool isDull = or(isUnlit, NDotH < 0); E Specular = exp(log(NDotH) * M);
     Result[2] = select(isDull, (E)0, Specular); return Result;`,
    { shape: "scalar" },
  ),
  row("E determinant(T x)", FLOATS, (type) => {
    const indices = Array.from(
      { length: type.kind === "matrix" ? type.rows : 1 },
      (_, index) => index,
    );
    return `return ${determinant(indices, indices)};`;
  }, { shape: "square" }),
  row("transposedT transpose(T x)", ANY, { special: "transpose" }, {
    shape: "matrix",
    builtin: "hlsl_transpose",
  }),

  row("uintT countbits(T x)", INTEGERS, { special: "countBits" }),
  row("T reversebits(T x)", INTEGERS, { intrinsic: "bitreverse", name: "elt.bitreverse" }, {
    builtin: "elementwise_bitreverse",
  }),
  row(
    "uintT firstbitlow(T x)",
    INTEGERS,
    { intrinsic: "dx.firstbitlow", name: "hlsl.firstbitlow" },
    { builtin: "hlsl_elementwise_firstbitlow" },
  ),
  // The op counts from the top bit, and the function from the bottom one.
  row(
    "uintT firstbithigh(T X)",
    INTEGERS,
    "uintT Ret = __firstbithigh(X); return select(Ret == -1u, Ret, (sizeof(E) * 8 - 1) - Ret);",
  ),
  row("uintT __firstbithigh(T x)", INTEGERS, {
    intrinsic: "dx.firstbitshigh",
    unsigned: "dx.firstbituhigh",
    name: "hlsl.firstbithigh",
  }, { builtin: "hlsl_elementwise_firstbithigh" }),
];

/** `select` of structs, arrays and resources. A small object is chosen in registers, as Clang does. */
export const SELECT_OBJECT: FunctionRow = row(
  "T select(bool test, T a, T b)",
  "",
  (type) =>
    holdsResources(type) || leafCount(type) > 16
      ? "return test ? a : b;"
      : { special: "selectObject" },
);
