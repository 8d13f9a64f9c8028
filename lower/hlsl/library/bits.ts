// Functions that reinterpret, pack and unpack bits.

import { type FunctionRow, row } from "./row.ts";

const reinterpret = (name: string, result: string, elements: string): FunctionRow =>
  row(`${result} ${name}(T V)`, elements, { special: "bitCast" }, { isExact: true });

const pack = (name: string, elements: string, mode: number): FunctionRow =>
  row(
    `uint ${name}(T v)`,
    elements,
    `return __dxil<uint, E>("Pack4x8", ${mode}, v.x, v.y, v.z, v.w);`,
    { shape: 4, since: 6 },
  );

const unpack = (name: string, result: string, mode: number): FunctionRow =>
  row(
    `${result} ${name}(uint packed)`,
    "",
    `return __dxil<${result}>("Unpack4x8", ${mode}, packed);`,
    { since: 6 },
  );

const dotPacked = (kind: string, sum: string): FunctionRow =>
  row(`${sum} dot4add_${kind}packed(uint a, uint b, ${sum} sum)`, "", {
    special: "dotAdd",
    operation: `dx.dot4add.${kind}packed`,
  }, { since: 4, builtin: `hlsl_dot4add_${kind}packed` });

export const BIT_FUNCTIONS: readonly FunctionRow[] = [
  reinterpret("asfloat", "floatT", "fiI"),
  reinterpret("asint", "intT", "fiI"),
  reinterpret("asuint", "uintT", "fiI"),
  reinterpret("asfloat16", "halfT", "hsS"),
  reinterpret("asint16", "int16T", "hsS"),
  reinterpret("asuint16", "uint16T", "hsS"),
  row("doubleT asdouble(T low, T high)", "I", { intrinsic: "dx.asdouble", name: "hlsl.asdouble" }, {
    builtin: "hlsl_asdouble",
  }),
  row("void asuint(T d, out uintT low, out uintT high)", "d", { special: "splitDouble" }, {
    builtin: "hlsl_elementwise_splitdouble",
  }),
  row("floatT f16tof32(T x)", "I", { intrinsic: "dx.legacyf16tof32", name: "hlsl.f16tof32" }, {
    builtin: "hlsl_elementwise_f16tof32",
  }),
  row("uintT f32tof16(T x)", "f", { intrinsic: "dx.legacyf32tof16", name: "hlsl.f32tof16" }, {
    builtin: "hlsl_elementwise_f32tof16",
  }),
  row("int4 D3DCOLORtoUBYTE4(float4 V)", "", "return V.zyxw * 255.001953f;"),
  row("T AddUint64(T a, T b)", "I", { special: "addWithCarry" }, {
    shape: "vector",
    isExact: true,
    builtin: "hlsl_adduint64",
  }),
  row(
    "uint4 msad4(uint reference, uint2 source, uint4 sums)",
    "",
    `uint4 windows = uint4(source.x, source.xxx >> uint3(8, 16, 24) | source.yyy << uint3(24, 16, 8));
     return __dxil<uint4>("Msad", reference, windows, sums);`,
  ),
  dotPacked("i8", "int"),
  dotPacked("u8", "uint"),
  row(
    "float dot2add(half2 a, half2 b, float sum)",
    "",
    `return __llvm<float>("dx.dot2add", sum, a.x, a.y, b.x, b.y);`,
    { since: 4 },
  ),
  pack("pack_s8", "sSiI", 0),
  pack("pack_u8", "sSiI", 0),
  pack("pack_clamp_u8", "si", 1),
  pack("pack_clamp_s8", "si", 2),
  unpack("unpack_u8u16", "uint16_t4", 0),
  unpack("unpack_u8u32", "uint4", 0),
  unpack("unpack_s8s16", "int16_t4", 1),
  unpack("unpack_s8s32", "int4", 1),
];
