// Functions through which threads work together: waves, quads, barriers and atomics.

import type { Lowering } from "../typed/tree.ts";
import type { NumericType, ScalarType } from "../typed/types.ts";
import { elementOf, isInteger, laneCount } from "../typed/shapes.ts";
import { ANY, FLOATS, type FunctionRow, INTEGERS, NUMBERS, row } from "./row.ts";

/** The words of a name such as `WaveActiveSum`, in lower case. */
const lowerWords = (name: string, separator: string): string =>
  name.replace(/(?<=.)[A-Z]/g, `${separator}$&`).toLowerCase();

/** By intrinsic, where Clang does not name the result after the function. */
const RESULT_NAMES: Readonly<Record<string, string>> = {
  "wave.any": "",
  "wave.all": "",
  "wave.all.equal": "",
  "wave.active.countbits": "",
  "wave.prefix.bit.count": "hlsl.wave.prefix.bit.count",
  "wave.readlane": "hlsl.wave.readlane",
};

/** @param intrinsics After `dx.`. A second is for unsigned integers. */
function acrossLanes(
  signature: string,
  elements: string,
  ...[intrinsic, unsigned]: string[]
): FunctionRow {
  const name = lowerWords(/(\w+)\(/.exec(signature)![1], "_");
  const does = {
    intrinsic: `dx.${intrinsic}`,
    unsigned: unsigned && `dx.${unsigned}`,
    name: RESULT_NAMES[intrinsic] ?? `hlsl.${name.replaceAll("_", ".")}`,
  };
  return row(signature, elements, does, { builtin: `hlsl_${name}` });
}

/** @param kind DXIL's `WaveMultiPrefixOpKind`. */
function multiPrefix(name: string, elements: string, kind: number): FunctionRow {
  const body = (type: NumericType): string => {
    const isUnsigned = Number(elementOf(type).class === "unsigned");
    return `return __dxil<T>("WaveMultiPrefixOp", value, mask, ${kind}, ${isUnsigned});`;
  };
  return row(`T WaveMultiPrefix${name}(T value, uint4 mask)`, elements, body, { since: 5 });
}

/** Lanes match when all their elements do. */
function waveMatch(type: NumericType): string {
  const elements = Array.from(
    { length: laneCount(type) },
    (_, index) => `__dxil<uint4, E>("WaveMatch", parts[${index}])`,
  );
  return `E parts[] = {value}; return ${elements.join(" & ")};`;
}

const barrier = (name: string): FunctionRow =>
  row(`void ${name}()`, "", { intrinsic: `dx.${lowerWords(name, ".")}` }, {
    builtin: `hlsl_${lowerWords(name, "_")}`,
  });

/** LLVM lowers its intrinsics only for pixel shaders, though shader model 6.6 has the ops in compute shaders too. */
function derivative(form: string): FunctionRow {
  const dotted = form.replace("_", ".");
  const op = `Deriv${form.endsWith("fine") ? "Fine" : "Coarse"}${form[2].toUpperCase()}`;
  return row(
    `T ${form}(T x)`,
    FLOATS,
    (_, stage) =>
      stage === "compute"
        ? `return __dxil<T>("${op}", x);`
        : { intrinsic: `dx.${dotted}`, name: `hlsl.${dotted}` },
    { builtin: `hlsl_elementwise_${form}` },
  );
}

/** For the scalars that LLVM cannot lower an intrinsic for, a compute shader uses `body`. */
function except(
  base: FunctionRow,
  isLacking: (element: ScalarType) => boolean,
  body: string,
): FunctionRow {
  return {
    ...base,
    does: (type, stage) =>
      stage === "compute" && isLacking(elementOf(type)) ? body : base.does as Lowering,
  };
}

/** The intrinsic marks one word. So any other value is marked by a choice that depends on one. */
function nonUniform(type: NumericType): string | Lowering {
  const isWord = type.kind === "scalar" && type.bits === 32 && isInteger(type);
  return isWord
    ? { intrinsic: "dx.resource.nonuniformindex" }
    : "return select(NonUniformResourceIndex(1u) != 0, Index, (T)0);";
}

const WORDS = "iIlL";

function interlocked(name: string, elements: string = WORDS): FunctionRow[] {
  const does = { special: "atomic", operation: name.toLowerCase() };
  const extras = {
    shape: "scalar",
    isExact: true,
    builtin: `hlsl_interlocked_${does.operation}`,
  } as const;
  return ["", ", out T original"].map((last) =>
    row(`void Interlocked${name}(T& dest, T value${last})`, elements, does, extras)
  );
}

function compareAndSwap(suffix: string, elements: string): FunctionRow[] {
  return [
    `Store${suffix}(T& dest, T expected, T value)`,
    `Exchange${suffix}(T& dest, T expected, T value, out T original)`,
  ]
    .map((rest) =>
      row(`void InterlockedCompare${rest}`, elements, { special: "compareExchange" }, {
        shape: "scalar",
        isExact: true,
      })
    );
}

export const THREAD_FUNCTIONS: readonly FunctionRow[] = [
  row("bool WaveIsFirstLane()", "", { intrinsic: "dx.wave.is.first.lane" }, {
    builtin: "hlsl_wave_is_first_lane",
  }),
  row("uint WaveGetLaneIndex()", "", { intrinsic: "dx.wave.getlaneindex" }, {
    builtin: "hlsl_wave_get_lane_index",
  }),
  row("uint WaveGetLaneCount()", "", { intrinsic: "dx.wave.get.lane.count" }, {
    builtin: "hlsl_wave_get_lane_count",
  }),
  acrossLanes("bool WaveActiveAnyTrue(bool test)", "", "wave.any"),
  acrossLanes("bool WaveActiveAllTrue(bool test)", "", "wave.all"),
  acrossLanes("boolT WaveActiveAllEqual(T value)", ANY, "wave.all.equal"),
  acrossLanes("uint WaveActiveCountBits(bool bit)", "", "wave.active.countbits"),
  acrossLanes("uint WavePrefixCountBits(bool bit)", "", "wave.prefix.bit.count"),
  row("uint4 WaveActiveBallot(bool test)", "", { special: "ballot" }, {
    builtin: "hlsl_wave_active_ballot",
  }),
  acrossLanes("T WaveReadLaneAt(T value, uint lane)", ANY, "wave.readlane"),
  row("T WaveReadLaneFirst(T value)", ANY, `return __dxil<T>("WaveReadLaneFirst", value);`),
  acrossLanes("T WaveActiveSum(T value)", NUMBERS, "wave.reduce.sum", "wave.reduce.usum"),
  acrossLanes("T WaveActiveProduct(T value)", NUMBERS, "wave.product", "wave.uproduct"),
  acrossLanes("T WaveActiveMin(T value)", NUMBERS, "wave.reduce.min", "wave.reduce.umin"),
  acrossLanes("T WaveActiveMax(T value)", NUMBERS, "wave.reduce.max", "wave.reduce.umax"),
  ...["And", "Or", "Xor"].map((name, index) =>
    except(
      acrossLanes(`T WaveActiveBit${name}(T value)`, INTEGERS, `wave.reduce.${name.toLowerCase()}`),
      ({ bits }) => bits === 16,
      `return __dxil<T>("WaveActiveBit", value, ${index});`,
    )
  ),
  acrossLanes("T WavePrefixSum(T value)", NUMBERS, "wave.prefix.sum", "wave.prefix.usum"),
  acrossLanes(
    "T WavePrefixProduct(T value)",
    NUMBERS,
    "wave.prefix.product",
    "wave.prefix.uproduct",
  ),
  row("uint4 WaveMatch(T value)", NUMBERS, waveMatch, { since: 5 }),
  multiPrefix("Sum", NUMBERS, 0),
  multiPrefix("BitAnd", INTEGERS, 1),
  multiPrefix("BitOr", INTEGERS, 2),
  multiPrefix("BitXor", INTEGERS, 3),
  multiPrefix("Product", NUMBERS, 4),
  row(
    "uint WaveMultiPrefixCountBits(bool bit, uint4 mask)",
    "",
    `return __dxil<uint>("WaveMultiPrefixBitCount", bit, mask);`,
    { since: 5 },
  ),
  ...["Index", "Count"].map((part) =>
    row(`uint GetGroupWave${part}()`, "", { special: "groupWave", operation: part.toLowerCase() }, {
      since: 10,
    })
  ),
  // It does nothing where no debugger is attached.
  row("void DebugBreak()", "", "", { since: 10 }),
  row("bool IsHelperLane()", "", `return __dxil<bool>("IsHelperLane");`, { since: 6 }),

  ...["X", "Y", "Diagonal"].map((name) =>
    except(
      acrossLanes(
        `T QuadReadAcross${name}(T value)`,
        ANY,
        `quad.read.across.${name.toLowerCase()}`,
      ),
      (element) => element.class === "bool",
      `return QuadReadAcross${name}((uintT)value);`,
    )
  ),
  row(
    "T QuadReadLaneAt(T value, uint lane)",
    ANY,
    `return __dxil<T>("QuadReadLaneAt", value, lane);`,
  ),
  // Spelled out, these need no more than shader model 6.0, where the op needs 6.7.
  row(
    "bool QuadAny(bool test)",
    "",
    "uint bit = test; return bit | QuadReadAcrossX(bit) | QuadReadAcrossY(bit) | QuadReadAcrossDiagonal(bit);",
  ),
  row(
    "bool QuadAll(bool test)",
    "",
    "uint bit = test; return bit & QuadReadAcrossX(bit) & QuadReadAcrossY(bit) & QuadReadAcrossDiagonal(bit);",
  ),
  ...["ddx_coarse", "ddx_fine", "ddy_coarse", "ddy_fine"].map(derivative),
  ...["ddx", "ddy"].map((name) => row(`T ${name}(T x)`, FLOATS, `return ${name}_coarse(x);`)),
  row("void clip(T x)", FLOATS, { special: "clip" }, { builtin: "hlsl_elementwise_clip" }),
  row("T fwidth(T x)", FLOATS, "return abs(ddx_coarse(x)) + abs(ddy_coarse(x));"),

  ...["All", "Device", "Group"].flatMap((
    memory,
  ) => [barrier(`${memory}MemoryBarrier`), barrier(`${memory}MemoryBarrierWithGroupSync`)]),
  row("void Barrier(uint memory, uint semantics)", "", {
    special: "op",
    operation: "BarrierByMemoryType",
  }, { since: 8 }),
  ...["Add", "Min", "Max", "And", "Or", "Xor"].flatMap((name) => interlocked(name)),
  ...interlocked("Exchange", `${WORDS}f`),
  ...compareAndSwap("", WORDS),
  ...compareAndSwap("FloatBitwise", "f"),

  row("T NonUniformResourceIndex(T Index)", ANY, nonUniform, {
    builtin: "hlsl_resource_nonuniformindex",
  }),
  // A load has already put its status through the op, as in Clang.
  row("bool CheckAccessFullyMapped(uint Status)", "", "return Status;"),
];

/** `Barrier` for the memory of one resource. */
export const RESOURCE_BARRIER: FunctionRow = row(
  "void Barrier(T object, uint semantics)",
  "",
  `__dxil<void>("BarrierByMemoryHandle", object.__handle, semantics);`,
  { since: 8 },
);
