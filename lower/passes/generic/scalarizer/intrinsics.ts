// The intrinsics that work lane by lane. An operand that is no vector goes to every piece.
// deno-fmt-ignore-file

const GENERIC: ReadonlySet<string> = new Set([
  "abs", "acos", "asin", "atan", "atan2", "bitreverse", "bswap", "canonicalize", "ceil", "copysign",
  "cos", "cosh", "ctlz", "ctpop", "cttz", "exp", "exp10", "exp2", "fabs", "floor", "fma", "fmuladd",
  "fptosi.sat", "fptoui.sat", "frexp", "fshl", "fshr", "is.fpclass", "llrint", "log", "log10",
  "log2", "lrint", "maximum", "maximumnum", "maxnum", "minimum", "minimumnum", "minnum", "modf",
  "nearbyint", "pow", "powi", "rint", "round", "roundeven", "sadd.sat", "sadd.with.overflow",
  "scmp", "sin", "sincos", "sincospi", "sinh", "smax", "smin", "smul.fix", "smul.fix.sat",
  "smul.with.overflow", "sqrt", "ssub.sat", "ssub.with.overflow", "tan", "tanh", "trunc",
  "uadd.sat", "uadd.with.overflow", "ucmp", "umax", "umin", "umul.fix", "umul.fix.sat",
  "umul.with.overflow", "usub.sat", "usub.with.overflow",
]);

const DIRECTX: ReadonlySet<string> = new Set([
  "dx.asdouble", "dx.ddx.coarse", "dx.ddx.fine", "dx.ddy.coarse", "dx.ddy.fine", "dx.firstbitlow",
  "dx.firstbitshigh", "dx.firstbituhigh", "dx.frac", "dx.imad", "dx.isinf", "dx.isnan",
  "dx.legacyf16tof32", "dx.legacyf32tof16", "dx.quad.read.across.x", "dx.quad.read.across.y",
  "dx.quad.read.across.diagonal", "dx.imul", "dx.umul",
  "dx.rsqrt", "dx.saturate", "dx.splitdouble", "dx.umad", "dx.wave.all.equal",
  "dx.wave.prefix.product", "dx.wave.prefix.sum", "dx.wave.prefix.uproduct", "dx.wave.prefix.usum",
  "dx.wave.product", "dx.wave.readlane", "dx.wave.reduce.and", "dx.wave.reduce.max",
  "dx.wave.reduce.min", "dx.wave.reduce.or", "dx.wave.reduce.sum", "dx.wave.reduce.umax",
  "dx.wave.reduce.umin", "dx.wave.reduce.usum", "dx.wave.reduce.xor", "dx.wave.uproduct",
]);

/** A target's own intrinsics count only when compiling for it. */
export function isLanewise(intrinsic: string, forDirectX: boolean): boolean {
  const name = intrinsic.slice("llvm.".length);
  return GENERIC.has(name) || (forDirectX && DIRECTX.has(name));
}
